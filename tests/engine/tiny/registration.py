"""Color Match, the example of docs/adding-a-game.md, exists only while a test asks for it."""

from engine.registry import GAMES
from tests.engine.tiny.color_match import ColorMatch


def register_color_match(monkeypatch):
    monkeypatch.setitem(GAMES, ColorMatch.id, ColorMatch)
