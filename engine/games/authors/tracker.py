"""Authors: neither the seat that asks for a card holds it, nor one that says no."""

from engine.authoring import HAND, Event, Game, Layout, View, table_of
from engine.games.authors.rules import AuthorsView, Missed
from engine.games.common.asking.tracker import AskingTracker
from engine.games.common.sets import Asked


class AuthorsTracker(AskingTracker):
    def follow(self, event: Event) -> None:
        match event:
            case Asked(seat, card=str(card)) | Missed(_, seat, card):
                self.known.lacks(HAND[seat], [card])
        super().follow(event)

    def state(self, view: View, layout: Layout) -> Game:
        sets = list(table_of(AuthorsView, view).sets)
        return self.build(hands=self.by_seat(layout), sets=sets, turn=self.turn(view))
