"""Rummy: a discard that was taken is known, and a seat that must meld ends its turn with no set."""

from engine.authoring import (
    DRAW_PILE,
    HAND,
    Card,
    Event,
    Game,
    Layout,
    RoundStarted,
    Seat,
    Tracker,
    View,
    detached,
    table_of,
)
from engine.games.common.dealing import Drew
from engine.games.common.discards import Discarded, TookDiscard
from engine.games.common.places import DISCARDS
from engine.games.rummy.rules import Extended, Melded, RummyOptions, RummyView
from engine.games.rummy.sets import sets_in


class RummyTracker(Tracker):
    move_events = (Drew, TookDiscard, Melded, Extended, Discarded)

    def __init__(self, undealt: Game) -> None:
        super().__init__(undealt)
        assert isinstance(undealt.options, RummyOptions)
        self.must_meld = undealt.options.must_meld
        self.without_sets: set[Seat] = set()

    def follow(self, event: Event) -> None:
        super().follow(event)
        match event:
            case RoundStarted():
                self.without_sets.clear()
            case Drew(seat) | TookDiscard(seat):
                self.without_sets.discard(seat)
            case Discarded(seat) if self.must_meld:
                self.without_sets.add(seat)

    def forbidden(self, layout: Layout) -> list[Card]:
        hands = (layout[HAND[seat]] for seat in sorted(self.without_sets))
        return [card for hand in hands for cards in sets_in(hand) for card in cards]

    def state(self, view: View, layout: Layout) -> Game:
        table = table_of(RummyView, view)
        return self.build(
            round=table.round,
            hands=self.by_seat(layout),
            melds=[[list(m.cards) for m in table.melds if m.seat == seat] for seat in self.seats],
            pile=layout[DRAW_PILE],
            discards=layout[DISCARDS],
            turn=self.turn(view),
            has_drawn=table.has_drawn,
            reshuffles_left=table.reshuffles_left,
            rounds_won=[standing.score for standing in view.seats],
            last_round=detached(table.last_round),
        )
