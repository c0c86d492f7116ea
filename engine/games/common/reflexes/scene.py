"""Slap Sloth and Snap: one button to flip, and one to call."""

from typing import Any, TypeVar

from msgspec.structs import replace

from engine.authoring import Move, View
from engine.games.common.race_scene import RacePresenter
from engine.games.common.races import Called
from engine.games.common.reflexes.rules import PaidPenalty, ReflexTable
from engine.games.common.stacks import Flip, Flipped, WonCards

T = TypeVar("T", bound=ReflexTable)


class ReflexPresenter(RacePresenter[T]):
    aim = "most_cards"
    openers = (Flipped, Called)
    verdicts = (WonCards, PaidPenalty)

    @classmethod
    def without_race(cls, view: View) -> View:
        table: Any = view.table
        if not table.race_open:
            return view
        calm = replace(table, race_open=False)
        return replace(view, table=calm, waiting_for=[table.next_flipper])

    def steady_moves(self) -> list[Move]:
        return [Flip(), self.call] if self.view.you in self.view.waiting_for else [self.call]

    def task(self) -> str | None:
        # A false call can be legal, but nobody should be told to make one.
        if self.view.you not in self.view.waiting_for:
            return None
        return self.say("prompt-race" if self.table.race_open else "prompt-flip")
