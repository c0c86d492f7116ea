"""I Doubt It: play two cards face down, say what they are, and hope to be believed."""

from engine.games.i_doubt_it.bot import IDoubtItStrategy
from engine.games.i_doubt_it.places import PLACES, transfers
from engine.games.i_doubt_it.rules import IDoubtItRules
from engine.games.i_doubt_it.scene import IDoubtItPresenter
from engine.games.i_doubt_it.tracker import IDoubtItTracker


class IDoubtIt(IDoubtItRules):
    places = PLACES
    transfers = staticmethod(transfers)
    strategy = IDoubtItStrategy
    tracker = IDoubtItTracker
    presenter = IDoubtItPresenter
