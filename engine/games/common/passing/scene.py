"""Spoons and Pig: tap a card to pass it, and a button to call."""

from collections.abc import Iterator
from typing import Any, TypeVar

from msgspec.structs import replace

from engine.authoring import Move, SceneZone, Seat, View, table_of
from engine.games.common.passing.rules import Pass, PassedCard, PassingView
from engine.games.common.race_scene import RacePresenter
from engine.games.common.races import Called, RaceExpired
from engine.games.common.sets import complete_sets
from engine.games.common.showing import Revealed

T = TypeVar("T", bound=PassingView)


class PassingPresenter(RacePresenter[T]):
    openers = (PassedCard, Called, RaceExpired)
    verdicts = (Revealed,)

    @classmethod
    def without_race(cls, view: View) -> View:
        table = replace(table_of(PassingView, view), race_open=False)
        has_four = complete_sets(view.hand or [])
        moves = [move for move in view.legal_moves if has_four or isinstance(move, Pass)]
        return replace(view, table=table, waiting_for=[table.passer], legal_moves=moves)

    @classmethod
    def picks(cls, move: Move) -> list[str]:
        return [f"card:{move.card}" if isinstance(move, Pass) else move.type]

    def task(self) -> str | None:
        if any(not isinstance(move, Pass) for move in self.view.legal_moves):
            return self.say("prompt-race" if self.table.race_open else "prompt-four")
        return self.say("prompt-pass", seat=self.table.receiver) if self.view.legal_moves else None

    def ending(self) -> dict[str, Any]:
        return {"seat": self.table.last_round and self.table.last_round.loser}

    def standing(self, seat: Seat) -> dict[str, Any]:
        return {**super().standing(seat), "called": seat in self.table.called}

    def center(self) -> Iterator[SceneZone]:
        yield self.pile("draw", self.table.draw_pile)
        yield self.pile("discards", self.table.discard_pile)

    def zones(self) -> Iterator[SceneZone]:
        yield from self.other_seats()
        if not self.view.outcome:
            yield from self.center()
        yield from self.hand()
        if last := self.table.last_round:
            label = self.say("zone-last_four", seat=last.opener, target=last.loser)
            is_past = None if self.view.outcome else True  # at the end it is the news
            yield self.row("last-round", label, last.cards, seat=last.opener, past=is_past)
