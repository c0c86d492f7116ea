"""Pig: each seat shows its letters."""

from typing import Any

from engine.authoring import Seat
from engine.games.common.passing.scene import PassingPresenter
from engine.games.pig.rules import PigView, TouchNose


class PigPresenter(PassingPresenter[PigView]):
    aim = "fewest_letters"
    call = TouchNose()

    def ending(self) -> dict[str, Any]:
        return {**super().ending(), "letters": max(self.table.letters, key=len)}

    def standing(self, seat: Seat) -> dict[str, Any]:
        return {**super().standing(seat), "letters": self.table.letters[seat]}
