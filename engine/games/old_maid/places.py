"""Where the cards of Old Maid lie, and how its events move them."""

from engine.authoring import HAND, Context, Event, Transfer
from engine.games.common.places import PAIRS, common_transfers
from engine.games.common.sets import LaidDown
from engine.games.old_maid.rules import Picked

PLACES = (HAND, PAIRS)


def transfers(event: Event, context: Context) -> list[Transfer]:
    match event:
        case Picked(seat, giver, _, card):
            return [Transfer.of(HAND[giver], HAND[seat], card)]
        case LaidDown(seat, _, cards):
            return [Transfer.of(HAND[seat], PAIRS[seat], *cards)]
    return common_transfers(event, context)
