"""Go Fish: tap a character in your hand, and then whom to ask."""

from collections.abc import Iterator

from engine.authoring import Context, Event, Move, Say, SceneZone, character_of, details_of
from engine.games.common.asking.scene import AskingPresenter
from engine.games.common.dealing import Drew
from engine.games.common.sets import Asked
from engine.games.go_fish.rules import Ask, GoFishView, WentFishing


class GoFishPresenter(AskingPresenter[GoFishView]):
    openers = (Asked,)

    @classmethod
    def picks(cls, move: Move) -> list[str]:
        assert isinstance(move, Ask)
        return [f"character:{move.character}", f"seat:{move.target}"]

    @classmethod
    def narrate(cls, event: Event, context: Context, say: Say) -> str:
        if isinstance(event, WentFishing) and not context.all(Drew):
            return say("event-nothing_to_fish", **details_of(event))
        if isinstance(event, Drew) and event.card:
            wishes = [(miss.seat, miss.character) for miss in context.all(WentFishing)]
            if (event.seat, character_of(event.card)) in wishes:
                return say("event-lucky_catch", seat=event.seat, card=event.card)
        return super().narrate(event, context, say)

    def zones(self) -> Iterator[SceneZone]:
        yield from self.other_seats()
        yield self.pile("draw", self.table.draw_pile)
        yield from self.hand()
        yield from self.sets(self.table.sets)
