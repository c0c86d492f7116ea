"""Old Maid: pick from your neighbor, lay down pairs, and do not keep the odd Granny."""

from engine.games.old_maid.places import PLACES, transfers
from engine.games.old_maid.rules import OldMaidRules
from engine.games.old_maid.scene import OldMaidPresenter
from engine.games.old_maid.tracker import OldMaidTracker


class OldMaid(OldMaidRules):
    places = PLACES
    transfers = staticmethod(transfers)
    tracker = OldMaidTracker
    presenter = OldMaidPresenter
