"""Where the cards of Stealing Bundles lie, and how its events move them."""

from engine.authoring import DRAW_PILE, HAND, Context, Event, Place, Transfer
from engine.games.common.dealing import TurnedUp
from engine.games.common.places import common_transfers
from engine.games.stealing_bundles.rules import Captured, Stole, Trailed

CENTER = Place("center", takes="any")
BUNDLE = Place("bundle")
PLACES = (HAND, DRAW_PILE, CENTER, BUNDLE)


def transfers(event: Event, context: Context) -> list[Transfer]:
    match event:
        case TurnedUp(card):
            return [Transfer.of(DRAW_PILE, CENTER, card)]
        case Trailed(seat, card):
            return [Transfer.of(HAND[seat], CENTER, card)]
        case Captured(seat, card, (taken, _)):
            return [
                Transfer.of(CENTER, BUNDLE[seat], taken),
                Transfer.of(HAND[seat], BUNDLE[seat], card),
            ]
        case Stole(seat, target, card, count):
            return [
                Transfer(BUNDLE[target], BUNDLE[seat], count),
                Transfer.of(HAND[seat], BUNDLE[seat], card),
            ]
    return common_transfers(event, context)
