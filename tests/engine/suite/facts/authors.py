from engine.games.authors.rules import Missed
from tests.engine.suite.layout import hands, laid_sets


def layout(moment, viewer):
    return hands(moment.game.hands, viewer) | {
        "sets": laid_sets(moment.game.sets, moment.game.options)
    }


def shown_in_passing(moment, viewer):
    """The card that was asked for aloud."""
    return [moment.move.card]


def lacked(moment, event):
    """Nobody may ask for a card of their own."""
    match event:
        case Missed(seat, target, card):
            return [(seat, [card]), (target, [card])]
    return []
