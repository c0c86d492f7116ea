"""Memory: turn over two cards of the grid, and keep them if they match."""

from engine.games.memory.bot import MemoryStrategy
from engine.games.memory.places import PLACES, transfers
from engine.games.memory.rules import MemoryRules
from engine.games.memory.scene import MemoryPresenter
from engine.games.memory.tracker import MemoryTracker


class Memory(MemoryRules):
    places = PLACES
    transfers = staticmethod(transfers)
    strategy = MemoryStrategy
    tracker = MemoryTracker
    presenter = MemoryPresenter
