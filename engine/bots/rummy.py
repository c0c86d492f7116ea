"""Rummy: keep the cards that build sets. All that matters lies in the hand or on the table."""

from collections.abc import Sequence

from engine.bots.choosing import best, offered, one_in, table_of
from engine.bots.strategy import Strategy
from engine.cards import Card, character_of, color_of
from engine.chance import Chance
from engine.fields import Seat
from engine.games.common.discards import Draw, TakeDiscard
from engine.games.rummy import Discard, Extend, Meld, RummyView
from engine.games.rummy_sets import SET_SIZES, is_set, sets_in
from engine.moves import Move
from engine.views import View

# What a card is worth. A color has 12 cards to finish a set with, and a character only 4.
SAME_COLOR = 3
SAME_CHARACTER = 1
EXTENDS_A_SET = 4


class RummyStrategy(Strategy):
    def easy(self, view: View, chance: Chance) -> Move:
        """Lay down whatever can be, and overlook half of the useful discards."""
        table, hand = table_of(RummyView, view), view.hand or []
        if layable := [*offered(Meld, view), *offered(Extend, view)]:
            return chance.pick(layable)
        if not table.has_drawn:
            return self._take(table, hand) if one_in(2, chance) else Draw()
        return best(offered(Discard, view), lambda move: -_kinship(move.card, hand), chance)

    def hard(self, view: View, chance: Chance) -> Move:
        """Meld in threes and extend only to go out, since a set of three has room for luck."""
        table, hand = table_of(RummyView, view), view.hand or []
        extensions = offered(Extend, view)
        placeable = min(len({e.card for e in extensions}), len({e.meld for e in extensions}))
        discardable = 1 if table.has_drawn else 0
        if extensions and placeable + discardable >= len(hand):
            return chance.pick(extensions)
        if not table.has_drawn:
            return self._take(table, hand)
        mine = _sets_of(self.seat, table)
        if threes := [meld for meld in offered(Meld, view) if len(meld.cards) == min(SET_SIZES)]:
            return best(threes, lambda m: _worth_left(hand, m.cards, [*mine, m.cards]), chance)
        return self._discard(view, table, hand, chance)

    def _discard(self, view: View, table: RummyView, hand: list[Card], chance: Chance) -> Move:
        """Keep the best hand, but never hand the next seat the card that it goes out with."""
        mine = _sets_of(self.seat, table)
        neighbor = (self.seat + 1) % len(view.seats)
        finishing = _sets_of(neighbor, table) if view.seats[neighbor].card_count == 1 else []

        def promise(discard: Discard) -> tuple[bool, int]:
            return not _extends(discard.card, finishing), _worth_left(hand, [discard.card], mine)

        return best(offered(Discard, view), promise, chance)

    def _take(self, table: RummyView, hand: list[Card]) -> Move:
        """Take the discard only to use it at once, so that no card can go round for ever."""
        card = table.top_discard
        assert card
        melds = any(card in cards for cards in sets_in([*hand, card]))
        goes_out = len(hand) == 1 and _extends(card, _sets_of(self.seat, table))
        return TakeDiscard() if melds or goes_out else Draw()


def _worth_left(hand: list[Card], leaving: Sequence[Card], sets: list[Sequence[Card]]) -> int:
    rest = [card for card in hand if card not in leaving]
    return sum(_kinship(card, rest) + EXTENDS_A_SET * _extends(card, sets) for card in rest)


def _kinship(card: Card, hand: list[Card]) -> int:
    return sum(
        SAME_COLOR * (color_of(other) == color_of(card))
        + SAME_CHARACTER * (character_of(other) == character_of(card))
        for other in hand
        if other != card
    )


def _sets_of(seat: Seat, table: RummyView) -> list[Sequence[Card]]:
    return [meld.cards for meld in table.melds if meld.seat == seat]


def _extends(card: Card, sets: list[Sequence[Card]]) -> bool:
    return any(is_set([*cards, card]) for cards in sets)
