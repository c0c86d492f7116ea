"""Spoons: the spoons lie in the center."""

from collections.abc import Iterator
from typing import Any

from engine.authoring import SceneZone, Seat
from engine.games.common.passing.scene import PassingPresenter
from engine.games.spoons.rules import Grab, SpoonsView


class SpoonsPresenter(PassingPresenter[SpoonsView]):
    call = Grab()

    def standing(self, seat: Seat) -> dict[str, Any]:
        is_on_the_sly = self.is_quiet and seat != self.view.you
        return super().standing(seat) | ({"called": False} if is_on_the_sly else {})

    def center(self) -> Iterator[SceneZone]:
        label, active = self.say("zone-spoons"), self.table.race_open or None
        yield SceneZone(
            "spoons", "tokens", label, self.table.spoons, [], active=active, symbol="🥄"
        )
        yield from super().center()
