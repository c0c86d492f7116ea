from engine.games.common.dealing import TurnedUp
from engine.games.stealing_bundles.rules import Captured, Stole, Trailed
from tests.engine.suite.layout import face_down, face_up, hands, last_showing


def layout(moment, viewer):
    game = moment.game
    return {
        **hands(game.hands, viewer),
        **{("bundles", seat): last_showing(bundle) for seat, bundle in enumerate(game.bundles)},
        "center": face_up(game.center),
        "draw_pile": face_down(game.pile),
    }


def moved(event):
    match event:
        case TurnedUp():
            return [(1, "draw_pile", "center")]
        case Trailed(seat):
            return [(1, seat, "center")]
        case Captured(seat):
            return [(1, "center", ("bundles", seat)), (1, seat, ("bundles", seat))]
        case Stole(seat, target, count=count):
            return [(count, ("bundles", target), ("bundles", seat)), (1, seat, ("bundles", seat))]
