from engine.games.memory.rules import FoundPair, LaidOut
from tests.engine.suite.layout import Uncounted, laid_out

IN_ORDER = True


def layout(moment, viewer):
    game = moment.game
    showing = [card for position in _flips_of_the_turn(moment) if (card := game.grid[position])]
    return {
        "grid": Uncounted([card for card in game.grid if card], showing),
        "pairs": laid_out(game.pairs),
    }


def _flips_of_the_turn(moment):
    """The first flip, or both until the next one."""
    flips = [moment] if moment.match.moves_made % 2 else [moment, moment.previous]
    return [flip.move.position for flip in flips] if moment.previous else []


def moved(event):
    match event:
        case LaidOut(count):
            return [(count, "draw_pile", "grid")]
        case FoundPair():
            return [(2, "grid", "pairs")]
