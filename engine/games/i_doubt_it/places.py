"""Where the cards of I Doubt It lie, and how its events move them."""

from engine.authoring import HAND, KIDS, Context, Event, GameEnded, Place, Transfer
from engine.games.common.dealing import PutDown
from engine.games.common.places import SET_ASIDE, common_transfers
from engine.games.common.showing import Revealed
from engine.games.i_doubt_it.rules import CARDS_A_PLAY, ClaimStood, TookPile

CLAIM = Place("claim", takes="any")
CENTER = Place("pile", takes="any")
PLACES = (HAND, CLAIM, CENTER, SET_ASIDE)


def transfers(event: Event, context: Context) -> list[Transfer]:
    match event:
        case PutDown(seat, count, cards):
            return [Transfer(HAND[seat], CLAIM, count, cards or ())]
        case ClaimStood():
            return [Transfer(CLAIM, CENTER, _cards_claimed(event, context))]
        case Revealed(_, cards):
            return [Transfer.of(CLAIM, CENTER, *cards)]
        case TookPile(seat, count, cards):
            return [Transfer(CENTER, HAND[seat], count, cards or ())]
    return common_transfers(event, context)


def _cards_claimed(stood: ClaimStood, context: Context) -> int:
    """The event does not say. Only a last card is played alone, and if that stands the game ends.

    Any other play is a pair, and a last card that is caught goes back to its seat with a pile of
    pairs. So a seat ends on one card exactly if it was dealt an odd number.
    """
    match context.events[-2:]:
        case [before, GameEnded(reason="hand_empty")] if before is stood:
            return len(KIDS.cards) // len(context.seats) % CARDS_A_PLAY or CARDS_A_PLAY
    return CARDS_A_PLAY
