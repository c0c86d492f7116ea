"""Where each card may be for one seat, by the suite's facts and not by the code under test.

`Belief` works out which cards each slot may hold. This works out which places may hold each card,
and knows less, but what it knows every sample must respect.
"""

from collections import Counter

from cardtable.testing.facts import cards_named
from engine.events import RoundStarted
from tests.engine.suite.games import facts
from tests.engine.suite.onlooker import cards_moved


class Whereabouts:
    def __init__(self, game, seat):
        self.facts, self.seat = facts(game.id), seat
        self.copies = Counter(game.cards())
        self._gather()

    def _gather(self):
        self.counts = Counter(draw_pile=self.copies.total())
        self.places = {card: {"draw_pile"} for card in self.copies}
        self.seen = set()  # since the last shuffle of all cards

    def follow(self, moment):
        for event in moment.match.events(self.seat):
            if isinstance(event, RoundStarted):
                self._gather()
            named = cards_named(event)
            self.seen |= named
            if hasattr(self.facts, "lacked"):
                for place, cards in self.facts.lacked(moment, event):
                    for card in self.copies.keys() & cards:
                        self.places[card].discard(place)
            for count, source, destination in cards_moved(self.facts, event):
                self._move(count, source, destination, named)

    def _move(self, count, source, destination, named):
        if len(named) < count:
            for places in self.places.values():
                if source in places:
                    places.add(destination)
                    if count == self.counts[source]:
                        places.remove(source)
        self.places |= {card: {destination} for card in named}
        self.counts[source] -= count
        self.counts[destination] += count
        if destination == "draw_pile":
            self.seen.clear()

    def misplaced(self, sample, moment):
        """The cards that lie in `sample` where the seat knows that they are not."""
        found = locations(sample)
        if getattr(self.facts, "IN_ORDER", False):
            true = locations(moment)
            return {c for c in self.seen if self.copies[c] == 1 and found[c] != true[c]}
        return {card for card, [(place, _)] in found.items() if place not in self.places[card]}


def locations(moment):
    """For each card, the place and the position of each copy."""
    found = {}
    for name, place in moment.layout(None).items():
        for position, card in enumerate(place.cards):
            found.setdefault(card, []).append((name, position))
    return found
