"""Go Fish: a seat that says no lacks the character, and so does a catch that is not shown."""

from engine.authoring import ALL_FOUR, DRAW_PILE, HAND, Event, Game, Layout, View, table_of
from engine.games.common.asking.tracker import AskingTracker
from engine.games.common.dealing import Drew
from engine.games.common.sets import Asked, HandedOver
from engine.games.go_fish.rules import GoFishView, WentFishing


class GoFishTracker(AskingTracker):
    def follow(self, event: Event) -> None:
        super().follow(event)
        match event, self.previous:
            case HandedOver(seat), Asked(character=character):
                self.known.lacks(HAND[seat], ALL_FOUR[character])
            case WentFishing(_, target, character), _:
                self.known.lacks(HAND[target], ALL_FOUR[character])
            case Drew(seat, None), WentFishing(character=character):
                # The card that was asked for would have been shown.
                self.known.narrow(HAND[seat], self.known.copies.keys() - ALL_FOUR[character])

    def state(self, view: View, layout: Layout) -> Game:
        return self.build(
            hands=self.by_seat(layout),
            pile=layout[DRAW_PILE],
            sets=list(table_of(GoFishView, view).sets),
            turn=self.turn(view),
        )
