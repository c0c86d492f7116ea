import random

from msgspec.structs import replace

from cardtable import Bot
from engine.games.kings.rules import Knock
from engine.games.kings.scoring import value_of
from tests.engine.bots.rivals.rival import Rival


class NeverKnocker(Rival):
    """Swaps as `hard` does, and leaves the risk of knocking to the others."""

    def __init__(self, seat):
        super().__init__(seat)
        self.hard = Bot("kings", seat, seed=str(random.random()))

    def observe(self, events):
        self.hard.observe(events)

    def choose(self, view):
        if Knock() in view.legal_moves and self.knocks(view.table):
            return Knock()
        others = [move for move in view.legal_moves if move != Knock()]
        return self.hard.choose(replace(view, legal_moves=others))

    def knocks(self, table):
        return False


class EarlyKnocker(NeverKnocker):
    """Knocks as soon as its face-up cards are six points lower than any other seat's."""

    def knocks(self, table):
        totals = [sum(value_of(p.card) for p in square.places[:2]) for square in table.squares]
        return totals.pop(self.seat) + 6 <= min(totals)
