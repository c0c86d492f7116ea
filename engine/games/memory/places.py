"""Where the cards of Memory lie, and how its events move them."""

from engine.authoring import DRAW_PILE, Context, Event, Place, Transfer
from engine.games.common.places import PAIRS
from engine.games.memory.rules import FoundPair, LaidOut, TurnedBack, TurnedOver

GRID = Place("grid", takes="position")
PLACES = (GRID, PAIRS)


def transfers(event: Event, context: Context) -> list[Transfer]:
    match event:
        case LaidOut(count):
            return [Transfer(DRAW_PILE, GRID, count)]
        case TurnedOver(_, position, card):
            return [Transfer.turn_over(GRID, position, card)]
        case TurnedBack(_, positions):
            return [Transfer.turn_over(GRID, position) for position in positions]
        case FoundPair(seat, positions, cards):
            return [
                Transfer.of(GRID, PAIRS[seat], card, source_index=position)
                for position, card in zip(positions, cards, strict=True)
            ]
    return []
