"""Where the cards of Spoons and Pig lie, and how its events move them."""

from engine.authoring import DRAW_PILE, HAND, Context, Event, Transfer
from engine.games.common.passing.rules import PassedCard
from engine.games.common.places import DISCARDS, common_transfers

PLACES = (HAND, DRAW_PILE, DISCARDS)


def transfers(event: Event, context: Context) -> list[Transfer]:
    match event:
        case PassedCard(seat, target, card):
            return [Transfer.of(HAND[seat], DISCARDS if target is None else HAND[target], card)]
    return common_transfers(event, context)
