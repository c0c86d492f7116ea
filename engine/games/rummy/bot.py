"""Rummy: plan the whole turn. All that matters lies in the hand or on the table."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from msgspec import Struct

from engine.authoring import (
    Card,
    Chance,
    Character,
    Color,
    Move,
    Seat,
    Strategy,
    View,
    best,
    character_of,
    color_of,
    offered,
    one_in,
    table_of,
)
from engine.games.common.discards import Draw, TakeDiscard
from engine.games.common.sets import cards_of
from engine.games.rummy.odds import OUT, after_blind_draw, after_draw, before_draw, shape_of
from engine.games.rummy.rules import Discard, Extend, Meld, RummyView
from engine.games.rummy.sets import SET_SIZES, sets_in

# To the easy bot. A color has 12 cards to finish a set with, and a character only 4.
SAME_COLOR = 3
SAME_CHARACTER = 1

FEEDING = 0.3  # what is left of a hand's worth if its discard would put the next seat out


class RummyStrategy(Strategy):
    def easy(self, view: View, chance: Chance) -> Move:
        """Lay down whatever can be, and overlook half of the useful discards."""
        table, hand = table_of(RummyView, view), view.hand or []
        if layable := [*offered(Meld, view), *offered(Extend, view)]:
            return chance.pick(layable)
        if not table.has_drawn:
            # Only a discard that is used at once is taken, so that none can go round for ever.
            card, open_sets = _top_discard(table), _open_sets(self.seat, table)
            melds = any(card in cards for cards in sets_in([*hand, card]))
            goes_out = len(hand) == 1 and _extends(card, open_sets)
            return TakeDiscard() if one_in(2, chance) and (melds or goes_out) else Draw()
        return best(offered(Discard, view), lambda move: -_kinship(move.card, hand), chance)

    def hard(self, view: View, chance: Chance) -> Move:
        """Leave the hand that goes out soonest, but do not hand the next seat its last card."""
        table = table_of(RummyView, view)
        mine = Holding(view.hand or [], _open_sets(self.seat, table))
        if not table.has_drawn:
            return TakeDiscard() if mine.gains_by(_top_discard(table)) else Draw()
        neighbor = (self.seat + 1) % len(view.seats)
        finishing = _open_sets(neighbor, table) if view.seats[neighbor].card_count == 1 else []

        def promise(move: Move) -> tuple[float, int]:
            match move:
                case Meld(cards):
                    left = mine.melded(cards)
                case Extend(card, meld):
                    sets = [laid.cards for laid in table.melds if laid.seat == self.seat]
                    left = mine.extended(card, _trait(sets[meld]))
                case Discard(card):
                    left = mine.without([card])
                    feeds = bool(left.hand) and _extends(card, finishing)
                    return left.worth_between_turns() * (FEEDING if feeds else 1), left.twins()
            return left.worth(), left.twins()

        return best(view.legal_moves, promise, chance)


class Holding(Struct, frozen=True):
    """A seat's hand, and the color or character of each of its sets of three."""

    hand: list[Card]
    open_sets: list[Color | Character]

    def without(self, cards: Sequence[Card]) -> "Holding":
        return Holding([card for card in self.hand if card not in cards], self.open_sets)

    def melded(self, cards: Sequence[Card]) -> "Holding":
        opened = [_trait(cards)] if len(cards) < max(SET_SIZES) else []
        return Holding(self.without(cards).hand, self.open_sets + opened)

    def extended(self, card: Card, trait: Color | Character) -> "Holding":
        still_open = list(self.open_sets)
        still_open.remove(trait)
        return Holding(self.without([card]).hand, still_open)

    def twins(self) -> int:
        """Cards that share a character with another, which settle a tie between two plans."""
        return len(self.hand) - len(set(map(character_of, self.hand)))

    def worth_between_turns(self) -> float:
        return before_draw(shape_of(self.hand, self.open_sets))

    def worth(self) -> float:
        """By the best rest of the turn. Cards laid down by character are tried one by one."""
        by_color = after_draw(shape_of(self.hand, self.open_sets))
        return max([by_color, *(left.worth() for left in self._laid_by_character())])

    def gains_by(self, card: Card) -> bool:
        """Only a card that improves the hand is taken, so that none can go round for ever."""
        taking = Holding([*self.hand, card], self.open_sets).worth()
        drawing = after_blind_draw(shape_of(self.hand, self.open_sets))
        return taking == OUT or taking > max(drawing, self.worth())

    def _laid_by_character(self) -> Iterator["Holding"]:
        characters = list(map(character_of, self.hand))
        for character in set(characters):
            if character in self.open_sets:
                (fourth,) = cards_of(character, self.hand)
                yield self.extended(fourth, character)
            elif characters.count(character) >= min(SET_SIZES):
                for cards in combinations(cards_of(character, self.hand), min(SET_SIZES)):
                    yield self.melded(cards)


def _top_discard(table: RummyView) -> Card:
    assert table.top_discard
    return table.top_discard


def _trait(cards: Sequence[Card]) -> Color | Character:
    """What the cards of a set have in common."""
    first, second = cards[:2]
    return color_of(first) if color_of(first) == color_of(second) else character_of(first)


def _open_sets(seat: Seat, table: RummyView) -> list[Color | Character]:
    sets = [laid.cards for laid in table.melds if laid.seat == seat]
    return [_trait(cards) for cards in sets if len(cards) < max(SET_SIZES)]


def _extends(card: Card, open_sets: list[Color | Character]) -> bool:
    return color_of(card) in open_sets or character_of(card) in open_sets


def _kinship(card: Card, hand: list[Card]) -> int:
    return sum(
        SAME_COLOR * (color_of(other) == color_of(card))
        + SAME_CHARACTER * (character_of(other) == character_of(card))
        for other in hand
        if other != card
    )
