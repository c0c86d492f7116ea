"""Old Maid: no hand has a character twice."""

from engine.authoring import (
    ALL_FOUR,
    HAND,
    Card,
    Event,
    Game,
    Layout,
    Tracker,
    View,
    character_of,
    table_of,
)
from engine.games.common.dealing import SetAside
from engine.games.common.places import SET_ASIDE
from engine.games.common.sets import LaidDown
from engine.games.old_maid.rules import OldMaidView, Picked


class OldMaidTracker(Tracker):
    move_events = (Picked,)

    last_pick: Picked | None = None

    def follow(self, event: Event) -> None:
        known = self.known
        if isinstance(event, LaidDown) and self.last_pick:
            known.narrow(HAND[event.seat], event.cards)  # the card that it has just picked
        super().follow(event)
        match event:
            case SetAside():
                known.narrow(SET_ASIDE, ALL_FOUR["granny"])
            case Picked(_, giver, _, card):
                if card:
                    known.lacks(HAND[giver], ALL_FOUR[character_of(card)])
                self.last_pick = event
            case LaidDown(seat, character) if self.last_pick:
                known.lacks(HAND[seat], ALL_FOUR[character])
                known.lacks(HAND[self.last_pick.target], ALL_FOUR[character])

    def forbidden(self, layout: Layout) -> list[Card]:
        paired = []
        for hand in self.by_seat(layout):
            held = list(map(character_of, hand))
            paired += [card for card in hand if held.count(character_of(card)) > 1]
        return paired

    def state(self, view: View, layout: Layout) -> Game:
        return self.build(
            hands=self.by_seat(layout),
            set_aside=layout[SET_ASIDE],
            pairs=list(table_of(OldMaidView, view).pairs),
            last_picker=self.last_pick.seat if self.last_pick else self.undealt.first_dealer,
        )
