from engine.games.common.reflexes.rules import PaidPenalty
from engine.games.common.stacks import Flipped
from engine.games.snap.rules import LostPile, Restacked
from tests.engine.suite.layout import last_showing, stacks


def layout(moment, viewer):
    piles = {("piles", seat): last_showing(pile) for seat, pile in enumerate(moment.game.piles)}
    return stacks(moment.game.stacks) | piles


def moved(event):
    match event:
        case Flipped(seat):
            return [(1, seat, ("piles", seat))]
        case Restacked(seat, count):
            return [(count, ("piles", seat), seat)]
        case LostPile(seat, count=count):
            return [(count, ("piles", seat), "pile")]
        case PaidPenalty(seat, target):
            return [(1, seat, target)]
