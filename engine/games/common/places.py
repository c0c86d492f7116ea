"""The places that several games have, and the events that mean the same in all of them."""

from engine.authoring import DRAW_PILE, HAND, Context, Event, Place, Transfer
from engine.games.common.dealing import Dealt, Drew, SetAside, TurnedUp
from engine.games.common.discards import Discarded, Reshuffled, TookDiscard
from engine.games.common.sets import HandedOver, LaidDown

DISCARDS = Place("discards", takes="last")
PILE = Place("pile")
STACK = Place("stack", zone="seat-{}")
SETS = Place("sets")
PAIRS = Place("pairs")
SET_ASIDE = Place("set_aside")


def common_transfers(event: Event, context: Context) -> list[Transfer]:
    match event:
        case Dealt(seat, count, cards):
            return [Transfer(DRAW_PILE, HAND[seat], count, cards or ())]
        case SetAside(count):
            return [Transfer(DRAW_PILE, SET_ASIDE, count)]
        case Drew(seat, card):
            return [Transfer.of(DRAW_PILE, HAND[seat], card)]
        case TurnedUp(card):
            return [Transfer.of(DRAW_PILE, DISCARDS, card)]
        case TookDiscard(seat, card):
            return [Transfer.of(DISCARDS, HAND[seat], card)]
        case Discarded(seat, card):
            return [Transfer.of(HAND[seat], DISCARDS, card)]
        case Reshuffled(count):
            return [Transfer(DISCARDS, DRAW_PILE, count, source_index=0, shuffled=True)]
        case HandedOver(seat, target, cards):
            return [Transfer.of(HAND[seat], HAND[target], *cards)]
        case LaidDown(seat, _, cards):
            return [Transfer.of(HAND[seat], SETS[seat], *cards)]
    return []
