"""Where the cards of Crazy Cows lie, and how its events move them."""

from engine.authoring import DRAW_PILE, HAND, Context, Event, Transfer
from engine.games.common.places import DISCARDS, common_transfers
from engine.games.crazy_cows.rules import Played

PLACES = (HAND, DRAW_PILE, DISCARDS)


def transfers(event: Event, context: Context) -> list[Transfer]:
    match event:
        case Played(seat, card):
            return [Transfer.of(HAND[seat], DISCARDS, card)]
    return common_transfers(event, context)
