"""Spoons: pass for four of a character, and never be the one without a spoon."""

from engine.games.common.passing.bot import PassingStrategy
from engine.games.common.passing.places import PLACES, transfers
from engine.games.spoons.rules import SpoonsRules
from engine.games.spoons.scene import SpoonsPresenter
from engine.games.spoons.tracker import SpoonsTracker


class Spoons(SpoonsRules):
    places = PLACES
    transfers = staticmethod(transfers)
    strategy = PassingStrategy
    tracker = SpoonsTracker
    presenter = SpoonsPresenter
