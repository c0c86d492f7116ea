"""Spoons: a sample keeps who is out."""

from engine.authoring import Game, Layout, View
from engine.games.common.passing.tracker import PassingTracker


class SpoonsTracker(PassingTracker):
    def state(self, view: View, layout: Layout) -> Game:
        return self.build(**self.shared_fields(view, layout), knockouts=self.knockouts())
