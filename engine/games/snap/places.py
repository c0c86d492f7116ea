"""Where the cards of Snap lie, and how its events move them."""

from engine.authoring import DRAW_PILE, Context, Event, Place, Transfer
from engine.games.common.dealing import Dealt
from engine.games.common.places import PILE, STACK
from engine.games.common.reflexes.rules import PaidPenalty
from engine.games.common.stacks import Flipped, WonCards
from engine.games.snap.rules import LostPile, Restacked

WON = Place("won", zone="seat-{}")  # until both piles are shuffled together
PLACES = (STACK, PILE, WON)


def transfers(event: Event, context: Context) -> list[Transfer]:
    match event:
        case Dealt(seat, count):
            return [Transfer(DRAW_PILE, STACK[seat], count)]
        case Flipped(seat, card):
            return [Transfer.of(STACK[seat], PILE[seat], card)]
        case Restacked(seat, count):
            return [Transfer(PILE[seat], STACK[seat], count, shuffled=True)]
        case PaidPenalty(seat, int(target)):
            return [Transfer(STACK[seat], STACK[target])]
        case LostPile(seat, winner, count):
            return [Transfer(PILE[seat], WON[winner], count)]
        case WonCards(seat, count):
            return [Transfer(WON[seat], STACK[seat], count, shuffled=True)]
    return []
