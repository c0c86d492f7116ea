"""Stealing Bundles: every card that is played stays in the open."""

from engine.authoring import DRAW_PILE, Game, Layout, Tracker, View
from engine.games.stealing_bundles.places import BUNDLE, CENTER
from engine.games.stealing_bundles.rules import Captured, Stole, Trailed


class StealingBundlesTracker(Tracker):
    move_events = (Captured, Stole, Trailed)

    def state(self, view: View, layout: Layout) -> Game:
        return self.build(
            hands=self.by_seat(layout),
            center=layout[CENTER],
            bundles=self.by_seat(layout, BUNDLE),
            pile=layout[DRAW_PILE],
            turn=self.turn(view),
        )
