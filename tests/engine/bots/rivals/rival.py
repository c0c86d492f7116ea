"""Rivals are bots written to beat `hard`. `arena` seeds `random`, so their games repeat."""

import random
from collections import Counter

from engine.cards import character_of
from engine.moves import Call


class Rival:
    def __init__(self, seat):
        self.seat = seat

    def observe(self, events):
        for event in events:
            self.note(event)

    def note(self, event):
        pass


class FirstMove(Rival):
    """Always makes the first move that is listed."""

    def choose(self, view):
        return view.legal_moves[0]


class LastMove(Rival):
    """Always makes the last move that is listed."""

    def choose(self, view):
        return view.legal_moves[-1]


def best(choices, merit):
    return max(choices, key=lambda choice: (merit(choice), random.random()))


def characters(cards):
    return Counter(map(character_of, cards))


class NewestCard(Rival):
    """Gets rid of the card that has just come, if it can."""

    def choose(self, view):
        newest = (view.hand or ["no card"])[-1]
        with_it = (move for move in view.legal_moves if newest in move.id or move.id == "discard")
        return next(with_it, view.legal_moves[0])


class AlwaysCalls(Rival):
    """Doubts, slaps or grabs whenever it can, and else plays anything."""

    def choose(self, view):
        calls = [m for m in view.legal_moves if isinstance(m, Call) and m.type != "accept"]
        return random.choice(calls or view.legal_moves)


HABITS = (FirstMove, LastMove, NewestCard, AlwaysCalls)
