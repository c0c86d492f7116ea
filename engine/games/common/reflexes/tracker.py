"""Slap Sloth and Snap: flipped cards come round again, in order unless they were shuffled."""

from typing import Any

from engine.authoring import Event, Game, View
from engine.games.common.dealing import Dealt
from engine.games.common.races import Called, RaceOpened
from engine.games.common.reflexes.rules import ReflexTable
from engine.games.common.stacks import Flipped
from engine.games.common.tracking import RaceTracker


class ReflexTracker(RaceTracker):
    move_events = (Flipped, Called)

    def __init__(self, undealt: Game) -> None:
        super().__init__(undealt)
        self.last_flipper = undealt.first_dealer
        self.calls_are_false = False

    def follow(self, event: Event) -> None:
        super().follow(event)
        match event:
            case Flipped(seat):
                self.last_flipper, self.calls_are_false = seat, True
            case RaceOpened() | Dealt():
                self.calls_are_false = False

    def shared_fields(self, view: View, table: ReflexTable) -> dict[str, Any]:
        knockouts = self.knockouts()
        entrants = knockouts.survivors(self.seats)
        return {
            "last_flipper": self.last_flipper,
            "race": self.race(view, entrants, 1, table.called) if table.race_open else None,
            "false_callers": list(table.called) if self.calls_are_false else None,
            "knockouts": knockouts,
        }
