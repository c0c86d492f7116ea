from engine.cards import ALL_FOUR
from engine.games.common.sets import LaidDown
from engine.games.old_maid.rules import Picked
from tests.engine.suite.layout import Uncounted, hands, laid_out


def layout(moment, viewer):
    game = moment.game
    return hands(game.hands, viewer) | {
        "set_aside": Uncounted(game.set_aside, []),
        "sets": laid_out(game.pairs),
    }


def shown_in_passing(moment, viewer):
    """The picked card, to the two seats involved."""
    before, giver = moment.previous.game, moment.previous.game.offered_by
    picked = set(before.hands[giver]) - set(moment.game.hands[giver])
    return picked if viewer in (moment.action.seat, giver) else []


def moved(event):
    match event:
        case Picked(seat, target):
            return [(1, target, seat)]


def lacked(moment, event):
    """Only a Granny is set aside. Both cards of a picked pair were the only ones in their hands."""
    if moment.move and isinstance(event, LaidDown):
        hands = (event.seat, moment.previous.game.offered_by)
        return [(seat, ALL_FOUR[event.character]) for seat in hands]
    return [("set_aside", set(moment.game.cards()) - set(ALL_FOUR["granny"]))]
