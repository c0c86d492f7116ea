"""Go Fish and Authors: every ask tells what one seat holds, and its answer what another lacks."""

from engine.authoring import HAND, Card, Character, Event, Layout, Tracker
from engine.games.common.sets import Asked, cards_of, complete_sets


class AskingTracker(Tracker):
    move_events = (Asked,)

    def follow(self, event: Event) -> None:
        super().follow(event)
        if isinstance(event, Asked):
            self.known.holds_one_of(HAND[event.seat], self._all_four(event.character))

    def forbidden(self, layout: Layout) -> list[Card]:
        """A complete set would have been laid down."""
        sets = (character for seat in self.seats for character in complete_sets(layout[HAND[seat]]))
        return [card for character in sets for card in self._all_four(character)]

    def _all_four(self, character: Character) -> list[Card]:
        return cards_of(character, self.undealt.cards())
