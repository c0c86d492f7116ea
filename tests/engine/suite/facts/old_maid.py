from engine.games.old_maid import Picked
from tests.engine.suite.layout import Place, hands, laid_out


def layout(moment, viewer):
    game = moment.game
    return hands(game.hands, viewer) | {
        "set_aside": Place(game.set_aside, [], counted=False),
        "sets": laid_out(game.pairs),
    }


def moved(event):
    match event:
        case Picked(seat, target):
            return [(1, target, seat)]
