"""Snap: each seat has a pile of its own."""

from collections.abc import Iterator

from engine.authoring import Context, Event, Say, SceneZone
from engine.games.common.reflexes.scene import ReflexPresenter
from engine.games.snap.rules import LostPile, Snap, SnapView


class SnapPresenter(ReflexPresenter[SnapView]):
    call = Snap()

    @classmethod
    def narrate(cls, event: Event, context: Context, say: Say) -> str:
        if isinstance(event, LostPile) and event.seat == event.target:
            return say("event-kept_pile", seat=event.seat)
        return super().narrate(event, context, say)

    def zones(self) -> Iterator[SceneZone]:
        yield from self.other_seats()
        for pile in self.table.piles:
            if not self.view.seats[seat := pile.seat].out:
                label = self.say("zone-own_pile", seat=seat)
                active = (self.table.race_open and seat in self.table.at_stake) or None
                yield self.pile(
                    f"pile-{seat}", pile.count, pile.top_card, label=label, seat=seat, active=active
                )
