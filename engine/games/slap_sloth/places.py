"""Where the cards of Slap Sloth lie, and how its events move them."""

from engine.authoring import DRAW_PILE, Context, Event, Transfer
from engine.games.common.dealing import Dealt
from engine.games.common.places import PILE, STACK
from engine.games.common.reflexes.rules import PaidPenalty
from engine.games.common.stacks import Flipped, WonCards
from engine.games.slap_sloth.rules import PileGathered

PLACES = (STACK, PILE)


def transfers(event: Event, context: Context) -> list[Transfer]:
    match event:
        case Dealt(seat, count):
            return [Transfer(DRAW_PILE, STACK[seat], count)]
        case Flipped(seat, card):
            return [Transfer.of(STACK[seat], PILE, card)]
        case PaidPenalty(seat):
            return [Transfer(STACK[seat], PILE, target_index=0)]
        case WonCards(seat, count):
            return [Transfer(PILE, STACK[seat], count)]
        case PileGathered(count):
            return [Transfer(PILE, DRAW_PILE, count, shuffled=True)]
    return []
