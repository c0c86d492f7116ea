import pytest

from engine.registry import GAMES
from tests.engine.suite.moments import record, varied
from tests.engine.tiny.color_match import ColorMatch
from tests.engine.tiny.registration import register_color_match


@pytest.fixture(autouse=True)
def _color_match(monkeypatch):
    register_color_match(monkeypatch)


@pytest.fixture(scope="session", params=[*GAMES.values(), ColorMatch], ids=lambda game: game.id)
def game(request):
    return request.param


@pytest.fixture(scope="session")
def moments(game):
    # This fixture outlives the suite, and tests elsewhere must not meet Color Match.
    with pytest.MonkeyPatch.context() as monkeypatch:
        register_color_match(monkeypatch)
        return record(game)


@pytest.fixture(scope="session")
def sample(moments):
    return varied(moments)
