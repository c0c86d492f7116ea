"""Rummy: draw, meld and discard until all your cards are in sets."""

from engine.games.rummy.bot import RummyStrategy
from engine.games.rummy.places import PLACES, transfers
from engine.games.rummy.rules import RummyRules
from engine.games.rummy.scene import RummyPresenter
from engine.games.rummy.tracker import RummyTracker


class Rummy(RummyRules):
    places = PLACES
    transfers = staticmethod(transfers)
    strategy = RummyStrategy
    tracker = RummyTracker
    presenter = RummyPresenter
