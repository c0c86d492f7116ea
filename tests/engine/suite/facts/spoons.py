from collections import Counter

from engine.cards import character_of
from engine.games.common.passing.rules import PassedCard
from tests.engine.suite.layout import face_down, hands


def layout(moment, viewer):
    game = moment.game
    return hands(game.hands, viewer) | {
        "draw_pile": face_down(game.pile),
        "discard_pile": face_down(game.discards),
    }


def shown_in_passing(moment, viewer):
    """When a round ends, the four that were held at its first call."""
    if moment.game.last_round == moment.previous.game.last_round:
        return []
    first_call = next(m for m in moment.looking_back() if not m.previous.game.race)
    hand = first_call.previous.game.hands[first_call.action.seat]
    counts = Counter(map(character_of, hand))
    return [card for card in hand if counts[character_of(card)] == 4]


def moved(event):
    match event:
        case PassedCard(seat, target):
            return [(1, seat, "discard_pile" if target is None else target)]
