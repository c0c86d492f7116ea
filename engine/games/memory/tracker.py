"""Memory: a card stays where it was seen."""

from engine.authoring import Event, Game, Layout, Position, Tracker, View, table_of
from engine.games.memory.places import GRID
from engine.games.memory.rules import MemoryView, TurnedOver


class MemoryTracker(Tracker):
    move_events = (TurnedOver,)

    last_flip: Position = 0

    def follow(self, event: Event) -> None:
        super().follow(event)
        if isinstance(event, TurnedOver):
            self.last_flip = event.position

    def state(self, view: View, layout: Layout) -> Game:
        table = table_of(MemoryView, view)
        cards = layout[GRID][::-1]
        return self.build(
            grid=[None if place.taken else cards.pop() for place in table.grid],
            first=self.last_flip if self.moves_made % 2 else None,
            missed=list(table.missed),
            pairs=list(table.pairs),
            turn=self.turn(view),
        )
