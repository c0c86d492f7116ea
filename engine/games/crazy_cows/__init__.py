"""Crazy Cows: match the top card's color or character, and empty your hand first."""

from engine.games.crazy_cows.bot import CrazyCowsStrategy
from engine.games.crazy_cows.places import PLACES, transfers
from engine.games.crazy_cows.rules import CrazyCowsRules
from engine.games.crazy_cows.scene import CrazyCowsPresenter
from engine.games.crazy_cows.tracker import CrazyCowsTracker


class CrazyCows(CrazyCowsRules):
    places = PLACES
    transfers = staticmethod(transfers)
    strategy = CrazyCowsStrategy
    tracker = CrazyCowsTracker
    presenter = CrazyCowsPresenter
