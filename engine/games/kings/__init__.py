"""Kings: swap your square of four cards down to the lowest total."""

from engine.games.kings.bot import KingsStrategy
from engine.games.kings.places import PLACES, transfers
from engine.games.kings.rules import KingsRules
from engine.games.kings.scene import KingsPresenter
from engine.games.kings.tracker import KingsTracker


class Kings(KingsRules):
    places = PLACES
    transfers = staticmethod(transfers)
    strategy = KingsStrategy
    tracker = KingsTracker
    presenter = KingsPresenter
