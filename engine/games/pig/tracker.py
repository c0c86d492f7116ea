"""Pig: a sample keeps each seat's letters."""

from engine.authoring import Game, Layout, View
from engine.games.common.passing.tracker import PassingTracker


class PigTracker(PassingTracker):
    def state(self, view: View, layout: Layout) -> Game:
        letters = [standing.score for standing in view.seats]
        return self.build(**self.shared_fields(view, layout), letters=letters)
