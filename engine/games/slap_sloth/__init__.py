"""Slap Sloth: flip cards onto a pile, and be the first to slap a Sloth."""

from engine.games.slap_sloth.places import PLACES, transfers
from engine.games.slap_sloth.rules import SlapSlothRules
from engine.games.slap_sloth.scene import SlapSlothPresenter
from engine.games.slap_sloth.tracker import SlapSlothTracker


class SlapSloth(SlapSlothRules):
    places = PLACES
    transfers = staticmethod(transfers)
    tracker = SlapSlothTracker
    presenter = SlapSlothPresenter
