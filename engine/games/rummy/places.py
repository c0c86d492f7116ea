"""Where the cards of Rummy lie, and how its events move them."""

from engine.authoring import DRAW_PILE, HAND, Context, Event, Place, Transfer
from engine.games.common.places import DISCARDS, common_transfers
from engine.games.rummy.rules import Extended, Melded

MELD = Place("set")
PLACES = (HAND, DRAW_PILE, DISCARDS, MELD)


def transfers(event: Event, context: Context) -> list[Transfer]:
    match event:
        case Melded(seat, meld, cards):
            return [Transfer.of(HAND[seat], MELD[seat][meld], *cards)]
        case Extended(seat, meld, card):
            return [Transfer.of(HAND[seat], MELD[seat][meld], card)]
    return common_transfers(event, context)
