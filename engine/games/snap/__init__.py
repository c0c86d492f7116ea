"""Snap: flip onto your own pile, and call first when two flips in a row match."""

from engine.games.snap.places import PLACES, transfers
from engine.games.snap.rules import SnapRules
from engine.games.snap.scene import SnapPresenter
from engine.games.snap.tracker import SnapTracker


class Snap(SnapRules):
    places = PLACES
    transfers = staticmethod(transfers)
    tracker = SnapTracker
    presenter = SnapPresenter
