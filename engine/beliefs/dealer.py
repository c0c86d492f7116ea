"""Giving each slot a card that it could be, at random."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import TypeVar

from engine.beliefs.whereabouts import Contradiction, Slot, Whereabouts
from engine.cards import Card
from engine.chance import Chance
from engine.places import Place

T = TypeVar("T")

Layout = defaultdict[Place, list[Card]]

MOST_REPAIRS = 20_000
_EMPTY = ""


class Dealer:
    """Random layouts of `whereabouts`, in which `forbidden` finds nothing amiss.

    The slots with the fewest choices are filled first. That is nearly always enough, and is then
    close to uniform. Any card that is left over or forbidden pushes another out of its slot.
    """

    def __init__(
        self, whereabouts: Whereabouts, forbidden: Callable[[Layout], Sequence[Card]]
    ) -> None:
        self._forbidden = forbidden
        self._slots: list[Slot] = []
        self._spans: dict[Place, slice] = {}
        for place, slots in whereabouts.slots.items():
            self._spans[place] = slice(len(self._slots), len(self._slots) + len(slots))
            self._slots += slots

        self._known = [min(slot) if len(slot) == 1 else _EMPTY for slot in self._slots]
        self._hidden = list((whereabouts.copies - Counter(self._known)).elements())
        alike: defaultdict[Slot, list[int]] = defaultdict(list)
        for index, slot in enumerate(self._slots):
            if not self._known[index]:
                alike[slot].append(index)
        self._groups = sorted(alike.items(), key=lambda group: len(group[0]))
        if len(self._hidden) != self._known.count(_EMPTY):
            raise Contradiction

    def deal(self, dice: Chance) -> Layout:
        cards, left, empty = list(self._known), list(self._hidden), []
        for slot, indexes in self._groups:
            chosen = dice.shuffled(card for card in left if card in slot)
            for index, card in zip(indexes, chosen, strict=False):
                cards[index] = card
                left.remove(card)
            empty += indexes[len(chosen) :]
        return self._repaired(cards, left, empty, dice)

    def _repaired(
        self, cards: list[Card], left: list[Card], empty: list[int], dice: Chance
    ) -> Layout:
        for _ in range(MOST_REPAIRS):
            if left:
                card = left.pop()
                choices = [index for index in empty if card in self._slots[index]]
            else:
                layout = defaultdict(list, {place: cards[s] for place, s in self._spans.items()})
                if not (forbidden := self._forbidden(layout)):
                    return layout
                card, choices = _pick([c for c in forbidden if c in self._hidden], dice), []
                empty.append(cards.index(card))
                cards[empty[-1]] = _EMPTY
            index = _pick(choices or self._slots_for(card), dice)
            if cards[index]:
                left.append(cards[index])
            else:
                empty.remove(index)
            cards[index] = card
        raise Contradiction

    def _slots_for(self, card: Card) -> list[int]:
        return [index for slot, indexes in self._groups if card in slot for index in indexes]


def _pick(choices: Sequence[T], dice: Chance) -> T:
    if not choices:
        raise Contradiction
    return dice.pick(choices)
