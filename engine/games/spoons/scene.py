"""Spoons: the spoons lie in the center."""

from collections.abc import Iterator

from engine.authoring import SceneZone
from engine.games.common.passing.scene import PassingPresenter
from engine.games.spoons.rules import SpoonsView


class SpoonsPresenter(PassingPresenter[SpoonsView]):
    def center(self) -> Iterator[SceneZone]:
        label, active = self.say("zone-spoons"), self.table.race_open or None
        yield SceneZone(
            "spoons", "tokens", label, self.table.spoons, [], active=active, symbol="🥄"
        )
        yield from super().center()
