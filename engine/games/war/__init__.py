"""War: everyone flips, the best character takes the cards, and a tie is fought out."""

from engine.games.war.places import PLACES, transfers
from engine.games.war.rules import WarRules
from engine.games.war.scene import WarPresenter
from engine.games.war.tracker import WarTracker


class War(WarRules):
    places = PLACES
    transfers = staticmethod(transfers)
    tracker = WarTracker
    presenter = WarPresenter
