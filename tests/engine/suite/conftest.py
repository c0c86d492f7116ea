import gc
from contextlib import contextmanager

import pytest

from cardtable.testing.recording import record, varied
from engine.registry import GAMES
from tests.engine.suite.games import FACTS


@contextmanager
def no_garbage_collection():
    """Moments have no cycles, and looking for some takes a third as long as playing does."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@pytest.fixture(autouse=True)
def _no_garbage_collection():
    with no_garbage_collection():
        yield


@pytest.fixture(scope="session", params=list(GAMES.values()), ids=lambda game: game.id)
def game(request):
    return request.param


@pytest.fixture(scope="session")
def moments(game):
    with no_garbage_collection():
        return record(game, FACTS)


@pytest.fixture(scope="session")
def sample(moments):
    return varied(moments)
