"""Snap: a game that goes on can still come to a match."""

from engine.authoring import Card, Event, Game, GameEnded, Layout, Seat, View, table_of
from engine.games.common.places import PILE, STACK
from engine.games.common.reflexes.tracker import ReflexTracker
from engine.games.common.stacks import Flipped, WonCards
from engine.games.snap.rules import SnapView, can_ever_match


class SnapTracker(ReflexTracker):
    in_a_row: tuple[Seat, ...] = ()

    def follow(self, event: Event) -> None:
        super().follow(event)
        match event:
            case Flipped(seat):
                self.in_a_row = (*self.in_a_row[-1:], seat)
            case WonCards():
                self.in_a_row = ()

    def forbidden(self, layout: Layout) -> list[Card]:
        """A game that goes on has two neighbors with a character in common."""
        owned = [cards for s in self.seats if (cards := layout[STACK[s]] + layout[PILE[s]])]
        is_possible = isinstance(self.previous, GameEnded) or can_ever_match(owned)
        return [] if is_possible else list(self.undealt.cards())

    def state(self, view: View, layout: Layout) -> Game:
        return self.build(
            **self.shared_fields(view, table_of(SnapView, view)),
            stacks=self.by_seat(layout, STACK),
            piles=self.by_seat(layout, PILE),
            in_a_row=list(self.in_a_row),
        )
