"""Pig: pass for four of a character, and never be the last to touch your nose."""

from engine.games.common.passing.bot import PassingStrategy
from engine.games.common.passing.places import PLACES, transfers
from engine.games.pig.rules import PigRules
from engine.games.pig.scene import PigPresenter
from engine.games.pig.tracker import PigTracker


class Pig(PigRules):
    places = PLACES
    transfers = staticmethod(transfers)
    strategy = PassingStrategy
    tracker = PigTracker
    presenter = PigPresenter
