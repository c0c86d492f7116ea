"""Slap Sloth and Snap: one button to flip, and one to call."""

from typing import TypeVar

from engine.authoring import Presenter
from engine.games.common.reflexes.rules import ReflexTable

T = TypeVar("T", bound=ReflexTable)


class ReflexPresenter(Presenter[T]):
    def task(self) -> str | None:
        # A false call can be legal, but nobody should be told to make one.
        if self.view.you not in self.view.waiting_for:
            return None
        return self.say("prompt-race" if self.table.race_open else "prompt-flip")
