"""Slap Sloth: one pile in the center."""

from collections.abc import Iterator
from typing import Any

from engine.authoring import SceneZone, Seat
from engine.games.common.reflexes.scene import ReflexPresenter
from engine.games.slap_sloth.rules import Slap, SlapSlothView


class SlapSlothPresenter(ReflexPresenter[SlapSlothView]):
    call = Slap()

    def standing(self, seat: Seat) -> dict[str, Any]:
        return {**super().standing(seat), "last_chance": seat in self.table.last_chance}

    def zones(self) -> Iterator[SceneZone]:
        table = self.table
        yield from self.other_seats()
        yield self.pile("pile", table.pile, table.top_card, active=table.race_open or None)
