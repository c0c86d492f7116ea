from engine.games.crazy_cows import Played
from tests.engine.suite.layout import face_down, hands, last_showing


def layout(moment, viewer):
    game = moment.game
    return hands(game.hands, viewer) | {
        "draw_pile": face_down(game.pile),
        "discard_pile": last_showing(game.discards),
    }


def moved(event):
    match event:
        case Played(seat):
            return [(1, seat, "discard_pile")]
