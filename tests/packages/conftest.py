import pytest

from engine.registry import GAMES
from tests.packages.woods import Foxes


@pytest.fixture
def foxes():
    with GAMES.including(Foxes):
        yield
