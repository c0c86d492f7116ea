from cardtable.testing import Holding
from engine.games.common.showing import Revealed
from engine.games.i_doubt_it.rules import Doubt, TookPile
from tests.engine.suite.layout import face_down, hands


def layout(moment, viewer):
    game = moment.game
    own_play = game.played if game.played and viewer == _last_play(moment).seat else []
    return hands(game.hands, viewer) | {
        "pile": Holding(game.pile + game.played, own_play),
        "set_aside": face_down(game.set_aside),
    }


def shown_in_passing(moment, viewer):
    """A doubt turns up the last play, and no more of the pile."""
    return _last_play(moment).move.cards if moment.move == Doubt() else []


def _last_play(moment):
    return next(m.action for m in moment.looking_back() if m.move and m.move.type == "play")


def moved(event):
    match event:
        case TookPile(seat, count):
            return [(count, "pile", seat)]


def lacked(moment, event):
    """The cards that are turned up are in the pile, and nowhere else."""
    elsewhere = [*moment.game.seats, "set_aside"] if isinstance(event, Revealed) else []
    return [(place, event.cards) for place in elsewhere]
