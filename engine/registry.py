"""A game listed here is in the catalog, the contract and the shared tests."""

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
from engine.games.snap import Snap
from engine.games.spoons import Spoons
from engine.games.stealing_bundles import StealingBundles
from engine.games.war import War

_BUILT_IN: tuple[type[Game], ...] = (
    GoFish,
    OldMaid,
    CrazyCows,
    Rummy,
    Memory,
    IDoubtIt,
    Spoons,
    Pig,
    War,
    SlapSloth,
    Snap,
    StealingBundles,
    Authors,
    Kings,
)

GAMES = {game.id: game for game in _BUILT_IN}
