"""Asking for cards, and laying down sets and pairs of a character."""

from collections import Counter
from collections.abc import Iterable

from engine.authoring import Card, Character, Event, Seat, Shown, Step, View, character_of


class Asked(Event, frozen=True):
    """`seat` asked `target` for `character`: for every card of it, or for one exact `card`."""

    seat: Seat
    target: Seat
    character: Character
    card: Card | None = None


class HandedOver(Event, frozen=True):
    """`seat` gave `cards` to `target`, in view of everyone."""

    seat: Seat
    target: Seat
    cards: tuple[Card, ...]
    cues = {"target": "gain", "seat": "loss"}


class LaidDown(Event, frozen=True):
    """`seat` put `cards`, all of one `character`, face up in front of it."""

    seat: Seat
    character: Character
    cards: tuple[Card, ...]
    cues = {"seat": "gain"}


class LaidSet(Shown, frozen=True, forbid_unknown_fields=True):
    """All four cards of a character, face up in front of a seat."""

    seat: Seat
    character: Character


class LaidPair(Shown, frozen=True, forbid_unknown_fields=True):
    """Two cards of one character, face up in front of a seat."""

    seat: Seat
    cards: tuple[Card, ...]


def characters_in(hand: Iterable[Card]) -> list[Character]:
    return sorted(set(map(character_of, hand)))


def cards_of(character: Character, hand: Iterable[Card]) -> list[Card]:
    # Sorted, because the order in a hand would tell when each card arrived.
    return sorted([card for card in hand if character_of(card) == character])


def complete_sets(hand: list[Card]) -> list[Character]:
    held = list(map(character_of, hand))
    kinds = set(held)
    if len(held) - len(kinds) < 3:  # which is nearly every hand, and quick to see
        return []
    return sorted([character for character in kinds if held.count(character) == 4])


def hand_over(
    cards: list[Card], hands: list[list[Card]], giver: Seat, taker: Seat, step: Step
) -> None:
    hands[giver] = [card for card in hands[giver] if card not in cards]
    hands[taker] += cards
    step.announce(HandedOver(giver, taker, tuple(cards)))


def lay_down_sets(hand: list[Card], seat: Seat, step: Step) -> list[LaidSet]:
    """Take every complete set out of `hand`."""
    laid = []
    for character in complete_sets(hand):
        cards = cards_of(character, hand)
        hand[:] = [card for card in hand if card not in cards]
        step.announce(LaidDown(seat, character, tuple(cards)))
        laid.append(LaidSet(seat, character))
    return laid


def characters_held(view: View) -> Counter[Character]:
    return Counter(map(character_of, view.hand or ()))
