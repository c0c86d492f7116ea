"""Slap Sloth: a pile that is won comes round again in order."""

from engine.authoring import Game, Layout, View, table_of
from engine.games.common.places import PILE, STACK
from engine.games.common.reflexes.tracker import ReflexTracker
from engine.games.slap_sloth.rules import SlapSlothView


class SlapSlothTracker(ReflexTracker):
    def state(self, view: View, layout: Layout) -> Game:
        shared = self.shared_fields(view, table_of(SlapSlothView, view))
        return self.build(**shared, stacks=self.by_seat(layout, STACK), pile=layout[PILE])
