"""Old Maid: the offered hand lies fanned out, face down."""

from collections.abc import Iterator
from typing import Any

from engine.authoring import Context, Event, GameEnded, Move, Presenter, Say, SceneZone
from engine.games.old_maid.rules import OldMaidView, Pick


class OldMaidPresenter(Presenter[OldMaidView]):
    @classmethod
    def picks(cls, move: Move) -> list[str]:
        assert isinstance(move, Pick)
        return [f"position:{move.position}"]

    @classmethod
    def narrate(cls, event: Event, context: Context, say: Say) -> str:
        if isinstance(event, GameEnded) and event.reason == "odd_granny":
            losers = [seat for seat in context.seats if seat not in event.winners]
            if len(losers) == 1:  # any other has forfeited, and the events do not say which
                return say("ending-odd_granny", seat=losers[0])
        return super().narrate(event, context, say)

    def task(self) -> str | None:
        if not self.view.legal_moves:
            return None
        return self.say("prompt-pick", seat=self.table.offered_by)

    def ending(self) -> dict[str, Any]:
        return {"seat": self.table.loser}

    def zones(self) -> Iterator[SceneZone]:
        yield from self.other_seats()
        giver = self.table.offered_by
        if giver is not None and self.table.picker == self.view.you:
            cards = [self.numbered_card(None, n) for n in range(self.view.seats[giver].card_count)]
            yield self.zone(
                "offered", "row", self.say("zone-offered", seat=giver), cards, active=True
            )
        yield from self.hand()
        yield from self.laid_down("pairs", ((pair.seat, pair.cards) for pair in self.table.pairs))
