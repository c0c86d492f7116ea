"""Kings: a card that went into a square in the open is known until it is swapped out."""

from engine.authoring import (
    DRAW_PILE,
    Event,
    Game,
    Layout,
    Position,
    RoundStarted,
    Tracker,
    View,
    detached,
    table_of,
)
from engine.games.common.dealing import Drew
from engine.games.common.discards import Discarded, TookDiscard
from engine.games.common.places import DISCARDS
from engine.games.kings.places import HELD, SQUARE
from engine.games.kings.rules import KingsView, Knocked, Swapped


class KingsTracker(Tracker):
    move_events = (Drew, TookDiscard, Knocked, Discarded)

    held_openly = False

    def __init__(self, undealt: Game) -> None:
        super().__init__(undealt)
        self.placed: list[set[Position]] = [set() for _ in self.seats]

    def follow(self, event: Event) -> None:
        super().follow(event)
        match event:
            case RoundStarted():
                self.placed = [set() for _ in self.seats]
            case Drew() | TookDiscard():
                self.held_openly = isinstance(event, TookDiscard)
            case Swapped(seat, position):
                self.placed[seat].add(position)

    def state(self, view: View, layout: Layout) -> Game:
        table = table_of(KingsView, view)
        return self.build(
            round=table.round,
            squares=self.by_seat(layout, SQUARE),
            placed=list(map(sorted, self.placed)),
            pile=layout[DRAW_PILE],
            discards=layout[DISCARDS],
            turn=self.turn(view) if table.holder is None else table.holder,
            held=layout[HELD][0] if layout[HELD] else None,
            held_openly=self.held_openly,
            knocker=table.knocker,
            scores=[standing.score for standing in view.seats],
            last_round=detached(table.last_round),
        )
