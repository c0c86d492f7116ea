"""A game listed here is in the catalog, the contract and the shared tests."""

from engine.bots.authors import AuthorsStrategy
from engine.bots.crazy_cows import CrazyCowsStrategy
from engine.bots.go_fish import GoFishStrategy
from engine.bots.i_doubt_it import IDoubtItStrategy
from engine.bots.kings import KingsStrategy
from engine.bots.memory import MemoryStrategy
from engine.bots.passing import PassingStrategy
from engine.bots.rummy import RummyStrategy
from engine.bots.stealing_bundles import StealingBundlesStrategy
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


register(GoFish, GoFishStrategy)
register(OldMaid, Strategy)
register(CrazyCows, CrazyCowsStrategy)
register(Rummy, RummyStrategy)
register(Memory, MemoryStrategy)
register(IDoubtIt, IDoubtItStrategy)
register(Spoons, PassingStrategy)
register(Pig, PassingStrategy)
register(War, Strategy)
register(SlapSloth, Strategy)
register(SnapGame, Strategy)
register(StealingBundles, StealingBundlesStrategy)
register(Authors, AuthorsStrategy)
register(Kings, KingsStrategy)
