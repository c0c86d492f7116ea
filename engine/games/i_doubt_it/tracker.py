"""I Doubt It: claims tell nothing, but a doubt shows two cards and where the pile goes."""

from engine.authoring import Event, Game, Layout, View, detached, table_of
from engine.games.common.dealing import PutDown
from engine.games.common.places import SET_ASIDE
from engine.games.common.tracking import WindowTracker
from engine.games.i_doubt_it.places import CENTER, CLAIM
from engine.games.i_doubt_it.rules import (
    Accepted,
    Claimed,
    ClaimStood,
    Doubted,
    DoubtWindow,
    IDoubtItView,
)


class IDoubtItTracker(WindowTracker):
    move_events = (PutDown, Claimed, Accepted, Doubted)

    doubts_in_a_row = 0

    def follow(self, event: Event) -> None:
        super().follow(event)
        if isinstance(event, Doubted):
            self.doubts_in_a_row += 1
        elif isinstance(event, ClaimStood):
            self.doubts_in_a_row = 0

    def state(self, view: View, layout: Layout) -> Game:
        table = table_of(IDoubtItView, view)
        play, window = table.play, None
        if play and play.claim:
            window = DoubtWindow(play.claim, self.deadline(view), list(play.accepted))
        return self.build(
            hands=self.by_seat(layout),
            set_aside=layout[SET_ASIDE],
            pile=layout[CENTER],
            played=sorted(layout[CLAIM]),
            turn=play.seat if play else self.turn(view),
            window=window,
            last_doubt=detached(table.last_doubt),
            doubts_in_a_row=self.doubts_in_a_row,
        )
