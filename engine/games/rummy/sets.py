"""What makes a set in Rummy: three or four cards of one character, or of one color."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from engine.authoring import Card, character_of, color_of

SET_SIZES = (3, 4)


def is_set(cards: Sequence[Card]) -> bool:
    return len(cards) in SET_SIZES and (
        len(set(map(color_of, cards))) == 1 or len(set(map(character_of, cards))) == 1
    )


def sets_in(hand: Sequence[Card]) -> list[tuple[Card, ...]]:
    """Every set that could be made from `hand`, each once and with its cards sorted."""
    alike: defaultdict[str, list[Card]] = defaultdict(list)
    for card in sorted(hand):
        alike[character_of(card)].append(card)
        alike[color_of(card)].append(card)
    return [
        cards
        for group in alike.values()
        if len(group) >= SET_SIZES[0]
        for size in SET_SIZES
        for cards in combinations(group, size)
    ]
