"""A game listed here is in the catalog, the contract and the shared tests."""

from engine.bots.strategy import Strategy
from engine.game import Game
from engine.games.go_fish import GoFish
from engine.games.kings import Kings
from engine.games.slap_sloth import SlapSloth

GAMES: dict[str, type[Game]] = {}
STRATEGIES: dict[str, type[Strategy]] = {}


def register(game: type[Game], strategy: type[Strategy]) -> None:
    GAMES[game.id] = game
    STRATEGIES[game.id] = strategy


register(GoFish, Strategy)
register(SlapSloth, Strategy)
register(Kings, Strategy)
