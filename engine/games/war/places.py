"""Where the cards of War lie, and how its events move them."""

from engine.authoring import DRAW_PILE, Context, Event, Place, Transfer
from engine.games.common.dealing import Dealt, PutDown
from engine.games.common.places import PILE, STACK
from engine.games.common.stacks import Flipped, WonCards
from engine.games.war.rules import Surrendered

PUT_DOWN = Place("put_down", zone="pile")  # until all have put theirs down
PLACES = (STACK, PUT_DOWN, PILE)


def transfers(event: Event, context: Context) -> list[Transfer]:
    match event:
        case Dealt(seat, count):
            return [Transfer(DRAW_PILE, STACK[seat], count)]
        case PutDown(seat, count):
            return [Transfer(STACK[seat], PUT_DOWN[seat], count)]
        case Flipped(seat, card):
            return [
                Transfer.turn_over(PUT_DOWN[seat], -1, card),
                Transfer(PUT_DOWN[seat], PILE, count=None),
            ]
        case Surrendered(seat, count):
            return [Transfer(STACK[seat], PILE, count)]
        case WonCards(seat, count):
            return [Transfer(PILE, STACK[seat], count, shuffled=True)]
    return []
