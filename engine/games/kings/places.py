"""Where the cards of Kings lie, and how its events move them."""

from engine.authoring import DRAW_PILE, Context, Event, Place, Transfer
from engine.games.common.dealing import Dealt, Drew
from engine.games.common.discards import Discarded, TookDiscard
from engine.games.common.places import DISCARDS, common_transfers
from engine.games.common.showing import Revealed
from engine.games.kings.rules import SquareDealt, Swapped

SQUARE = Place("square", takes="position")
HELD = Place("held")
PLACES = (SQUARE, HELD, DRAW_PILE, DISCARDS)


def transfers(event: Event, context: Context) -> list[Transfer]:
    match event:
        case Dealt(seat, count):
            return [Transfer(DRAW_PILE, SQUARE[seat], count)]
        case SquareDealt(seat, cards) | Revealed(seat, cards):
            return [Transfer.turn_over(SQUARE[seat], at, card) for at, card in enumerate(cards)]
        case Drew(_, card):
            return [Transfer.of(DRAW_PILE, HELD, card)]
        case TookDiscard(_, card):
            return [Transfer.of(DISCARDS, HELD, card)]
        case Swapped(seat, position, card):
            return [
                Transfer(SQUARE[seat], HELD, source_index=position),
                Transfer.of(HELD, SQUARE[seat], card, target_index=position),
            ]
        case Discarded(_, card):
            return [Transfer.of(HELD, DISCARDS, card)]
    return common_transfers(event, context)
