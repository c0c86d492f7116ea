"""Kings: replace the worst card, and knock when the hand is very likely the lowest."""

from math import erf, prod

from engine.authoring import (
    Chance,
    Event,
    Move,
    Position,
    RoundStarted,
    Seat,
    Strategy,
    View,
    best,
    one_in,
    table_of,
)
from engine.games.common.discards import Draw, TakeDiscard
from engine.games.kings.rules import FACE_UP, POSITIONS, Discard, KingsView, Knock, Swap, Swapped
from engine.games.kings.scoring import value_of

# Guesses, in points.
UNSEEN_CARD = 6
CHOSEN_CARD = 3  # one that its owner looked at and kept
LAST_TURN_GAIN = 2
ERROR = 6  # of a guess at the gap between two hands

GOOD_CARD = 4
GOOD_FACE_UP_TOTAL = 10
ODDS_TO_KNOCK = 0.8


class KingsStrategy(Strategy):
    # A guess at each face-down card that has been replaced this hand.
    face_down: dict[Seat, dict[Position, int]] = {}

    def observe(self, event: Event) -> None:
        match event:
            case RoundStarted():
                self.face_down = {}
            case Swapped(seat, position, card) if position not in FACE_UP:
                guess = value_of(card) if card else CHOSEN_CARD
                self.face_down.setdefault(seat, {})[position] = guess

    def easy(self, view: View, chance: Chance) -> Move:
        """Mind only the face-up cards, and knock on a whim when they look good."""
        table = table_of(KingsView, view)
        mine = self._values(self.seat, table)[: len(FACE_UP)]
        if table.held:
            better = [Swap(p) for p in FACE_UP if value_of(table.held) < mine[p]]
            return chance.pick(better) if better else Discard()
        if Knock() in view.legal_moves and sum(mine) <= GOOD_FACE_UP_TOTAL and one_in(3, chance):
            return Knock()
        return _take(table, max(mine))

    def hard(self, view: View, chance: Chance) -> Move:
        table = table_of(KingsView, view)
        mine = self._values(self.seat, table)
        if table.held:
            worst = best(POSITIONS, mine.__getitem__, chance)
            return Swap(worst) if value_of(table.held) < mine[worst] else Discard()
        if Knock() in view.legal_moves and self._odds_of_lowest(table) > ODDS_TO_KNOCK:
            return Knock()
        return _take(table, max(mine))

    def _odds_of_lowest(self, table: KingsView) -> float:
        """Each gap to another hand is a guess, whose error is taken to be normal."""
        others = [sum(self._values(square.seat, table)) for square in table.squares]
        mine = others.pop(self.seat)
        return prod((1 + erf((other - LAST_TURN_GAIN - mine) / ERROR)) / 2 for other in others)

    def _values(self, seat: Seat, table: KingsView) -> list[int]:
        guesses = self.face_down.get(seat, {})
        return [
            value_of(place.card) if place.card else guesses.get(position, UNSEEN_CARD)
            for position, place in enumerate(table.squares[seat].places)
        ]


def _take(table: KingsView, worst: int) -> Move:
    """Take the discard only if it helps, so that the draw pile runs down and the hand ends."""
    assert table.top_discard
    offer = value_of(table.top_discard)
    tempting = offer <= GOOD_CARD and offer < worst
    return TakeDiscard() if tempting or not table.draw_pile else Draw()
