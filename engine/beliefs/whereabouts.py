"""Where the cards may be, as far as one seat can tell.

A place is a list of slots, one for each card that lies there, and a slot is the set of cards that
it could be. Every operation may forget something, but none ever rules out the truth.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from itertools import pairwise
from typing import Self

from engine.cards import Card
from engine.fields import Position
from engine.places import DRAW_PILE, Place, Transfer

Slot = frozenset[Card]


class Contradiction(Exception):
    """No way to lay out the cards agrees with all that was seen."""


class Whereabouts:
    """At first every card is in the shuffled draw pile."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.copies = Counter(cards)
        self.slots: defaultdict[Place, list[Slot]] = defaultdict(list)
        self.slots[DRAW_PILE] = [frozenset(cards)] * len(cards)
        self._gaps: frozenset[tuple[Place, Position]] = frozenset()  # left in grids

    def copy(self) -> Self:
        twin = copy(self)
        twin.slots = defaultdict(list, {place: list(slots) for place, slots in self.slots.items()})
        return twin

    # Cards move

    def carry_out(self, transfer: Transfer) -> None:
        source, target = transfer.source, transfer.target
        if source == target:
            for card in transfer.cards:
                self.show(source, card, at=self._index(source, transfer.source_index or 0))
        elif transfer.cards:
            for card in transfer.cards:
                self._move_one(transfer, card)
        else:
            self._move_unseen(transfer)

    def _move_unseen(self, transfer: Transfer) -> None:
        source, target = self.slots[transfer.source], self.slots[transfer.target]
        count = len(source) if transfer.count is None else transfer.count
        if count == len(source) and transfer.source_index is transfer.target_index is None:
            target += source
            source.clear()
        else:
            for _ in range(count):
                self._move_one(transfer, None)
        if transfer.shuffled and count:
            target[-count:] = [frozenset[Card]().union(*target[-count:])] * count

    def _move_one(self, transfer: Transfer, card: Card | None) -> None:
        slot = self._remove(transfer.source, transfer.source_index, card)
        target, position = transfer.target, transfer.target_index
        at = len(self.slots[target])
        if position is not None:
            self._gaps -= {(target, position)}
            at = self._index(target, position)
        self.slots[target].insert(at, slot)
        if card:
            self.show(target, card, at=at)

    def _remove(self, place: Place, position: Position | None, card: Card | None) -> Slot:
        if position is not None:
            slot = self.slots[place].pop(self._index(place, position))
            if place.takes == "position":
                self._gaps |= {(place, position)}
            return slot
        if place.takes != "any":
            return self.slots[place].pop(-1 if place.takes == "last" else 0)
        if card:
            return self._take(place, frozenset([card]))
        self._spread_known_cards(place)
        return self._take(place, frozenset(self.copies))

    def _index(self, place: Place, position: Position) -> int:
        """A gap has no slot."""
        return position - sum(gap < position for where, gap in self._gaps if where == place)

    # Something is learned

    def show(self, place: Place, card: Card, *, at: int = -1) -> None:
        self.narrow(place, [card], at=at)
        if self.copies[card] == 1:
            for slots in self.slots.values():
                _change(slots, lambda slot: slot - {card} if card in slot else slot)
            self.slots[place][at] = frozenset([card])

    def narrow(self, place: Place, cards: Iterable[Card], *, at: int = -1) -> None:
        """The card `at` a known position is one of `cards`."""
        self.slots[place][at] = self.slots[place][at].intersection(cards)
        if not self.slots[place][at]:
            raise Contradiction

    def lacks(self, place: Place, cards: Iterable[Card]) -> None:
        lacked = frozenset(cards)
        _change(self.slots[place], lambda slot: slot - lacked)

    def holds(self, place: Place, card: Card) -> None:
        if frozenset([card]) not in self.slots[place]:
            self.slots[place].append(self._take(place, frozenset([card])))
            self.show(place, card)

    def holds_one_of(self, place: Place, cards: Iterable[Card]) -> None:
        wanted = frozenset(cards)
        if not any(slot <= wanted for slot in self.slots[place]):
            self.slots[place].insert(0, self._take(place, wanted))

    def _spread_known_cards(self, place: Place) -> None:
        """Let them be in any slot, so that each is as likely to stay as any other card.

        That forgets nothing, since no slot of another place can hold them.
        """
        singles = (card for slot in self.slots[place] if len(slot) == 1 for card in slot)
        if known := {card for card in singles if self.copies[card] == 1}:
            _change(self.slots[place], lambda slot: slot | known)

    def _take(self, place: Place, cards: Slot) -> Slot:
        """Remove one of `cards`, though it may be unknown which slot it is in.

        Of the slots that it could be in, the first goes, and each of the others may now be what
        the one before it could. So a hand that lacked Lions and then drew a card has one at most.
        """
        slots = self.slots[place]
        could = [index for index, slot in enumerate(slots) if not slot.isdisjoint(cards)]
        if not could:
            raise Contradiction
        taken = cards & frozenset[Card]().union(*slots)
        if len(taken) == 1 and taken in slots:
            slots.remove(taken)
            return taken
        for later, earlier in pairwise(reversed(could)):
            slots[later] |= slots[earlier]
        del slots[could[0]]
        return taken


def _change(slots: list[Slot], change: Callable[[Slot], Slot]) -> None:
    # Most slots of a place are alike, and each kind is worked out once.
    changed = {slot: change(slot) for slot in set(slots)}
    slots[:] = map(changed.__getitem__, slots)
