"""Crazy Cows: a seat that draws or passes has nothing that it could play."""

from engine.authoring import (
    DRAW_PILE,
    HAND,
    Card,
    Color,
    Event,
    Game,
    Layout,
    Tracker,
    View,
    character_of,
    color_of,
)
from engine.games.common.dealing import Drew, TurnedUp
from engine.games.common.places import DISCARDS
from engine.games.crazy_cows.rules import WILD, PassedTurn, Played


class CrazyCowsTracker(Tracker):
    move_events = (Played, Drew, PassedTurn)

    top: Card = ""
    named_color: Color | None = None

    def follow(self, event: Event) -> None:
        match event:
            case TurnedUp(card):
                self.top = card
            case Played(_, card, color):
                self.top, self.named_color = card, color
            case Drew(seat) | PassedTurn(seat):
                self.known.lacks(HAND[seat], filter(self._is_playable, self.undealt.cards()))
        super().follow(event)

    def _is_playable(self, card: Card) -> bool:
        color = self.named_color or color_of(self.top)
        return color_of(card) == color or character_of(card) in (WILD, character_of(self.top))

    def state(self, view: View, layout: Layout) -> Game:
        return self.build(
            hands=self.by_seat(layout),
            pile=layout[DRAW_PILE],
            discards=layout[DISCARDS],
            named_color=self.named_color,
            turn=self.turn(view),
        )
