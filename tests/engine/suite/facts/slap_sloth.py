from engine.games.common.reflexes.rules import PaidPenalty
from engine.games.common.stacks import Flip, Flipped
from engine.games.slap_sloth.rules import PileGathered
from tests.engine.suite.layout import last_showing, stacks

IN_ORDER = True


def layout(moment, viewer):
    return stacks(moment.game.stacks) | {"pile": last_showing(moment.game.pile)}


def shown_in_passing(moment, viewer):
    """The flipped card, even if the pile is then dealt again."""
    return moment.previous.game.stacks[moment.action.seat][:1] if moment.move == Flip() else []


def moved(event):
    match event:
        case Flipped(seat) | PaidPenalty(seat):
            return [(1, seat, "pile")]
        case PileGathered(count):
            return [(count, "pile", "draw_pile")]
