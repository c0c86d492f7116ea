from itertools import takewhile

from cardtable.testing import Holding
from engine.games.common.dealing import Drew
from engine.games.common.discards import Discarded, TakeDiscard, TookDiscard
from engine.games.kings.rules import Swap
from tests.engine.suite.layout import Uncounted, face_down, last_showing

IN_ORDER = True


def layout(moment, viewer):
    game = moment.game
    held = [game.held] if game.held else []
    sees_held = held and (moment.move == TakeDiscard() or viewer == moment.action.seat)
    return {
        **{seat: _square(moment, seat, viewer) for seat in game.seats},
        "held": Uncounted(held, held if sees_held else []),
        "draw_pile": face_down(game.pile),
        "discard_pile": last_showing(game.discards),
    }


def _square(moment, seat, viewer):
    square = moment.game.squares[seat]
    if _game_is_played_out(moment):
        return Holding(square, square)
    known = {0, 1, *(_swapped_this_hand(moment, seat) if seat == viewer else ())}
    return Holding(square, [square[position] for position in sorted(known)])


def _swapped_this_hand(moment, seat):
    this_hand = takewhile(
        lambda m: m.previous and m.previous.game.round == moment.game.round, moment.looking_back()
    )
    return [m.move.position for m in this_hand if m.action.seat == seat and type(m.move) is Swap]


def _game_is_played_out(moment):
    return moment.match.outcome and moment.match.outcome.reason == "hands_played"


def shown_in_passing(moment, viewer):
    """When a hand ends, every square and the last card taken."""
    before = moment.previous.game
    if moment.game.round == before.round and not _game_is_played_out(moment):
        return []
    return [before.held, *(card for square in before.squares for card in square)]


def moved(event):
    match event:
        case Drew():
            return [(1, "draw_pile", "held")]
        case TookDiscard():
            return [(1, "discard_pile", "held")]
        case Discarded():
            return [(1, "held", "discard_pile")]
