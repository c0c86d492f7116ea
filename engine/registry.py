"""A game listed here is in the catalog, the contract and the shared tests."""

from engine.bots.strategy import Strategy
from engine.game import Game
from engine.games.authors import Authors
from engine.games.crazy_cows import CrazyCows
from engine.games.go_fish import GoFish
from engine.games.i_doubt_it import IDoubtIt
from engine.games.kings import Kings
from engine.games.memory import Memory
from engine.games.old_maid import OldMaid
from engine.games.pig import Pig
from engine.games.rummy import Rummy
from engine.games.slap_sloth import SlapSloth
from engine.games.snap import SnapGame
from engine.games.spoons import Spoons
from engine.games.stealing_bundles import StealingBundles
from engine.games.war import War

GAMES: dict[str, type[Game]] = {}
STRATEGIES: dict[str, type[Strategy]] = {}


def register(game: type[Game], strategy: type[Strategy]) -> None:
    GAMES[game.id] = game
    STRATEGIES[game.id] = strategy


register(GoFish, Strategy)
register(OldMaid, Strategy)
register(CrazyCows, Strategy)
register(Rummy, Strategy)
register(Memory, Strategy)
register(IDoubtIt, Strategy)
register(Spoons, Strategy)
register(Pig, Strategy)
register(War, Strategy)
register(SlapSloth, Strategy)
register(SnapGame, Strategy)
register(StealingBundles, Strategy)
register(Authors, Strategy)
register(Kings, Strategy)
