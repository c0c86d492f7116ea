from tests.engine.suite.layout import face_down, hands, last_showing
from tests.engine.tiny.color_match import Laid


def layout(moment, viewer):
    game = moment.game
    return hands(game.hands, viewer) | {
        "draw_pile": face_down(game.pile),
        "discard_pile": last_showing(game.discards),
    }


def moved(event):
    match event:
        case Laid(seat):
            return [(1, seat, "discard_pile")]
