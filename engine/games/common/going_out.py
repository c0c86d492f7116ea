"""Seats that stop playing."""

from collections.abc import Sequence
from itertools import chain

from msgspec import Struct

from engine.authoring import Event, Seat, Step


class WentOut(Event, frozen=True):
    """`seat` has no cards left and stops playing, which is no defeat."""

    seat: Seat


class KnockedOut(Event, frozen=True):
    """`seat` is out of the game."""

    seat: Seat
    cues = {"seat": "loss"}


class Knockouts(Struct, forbid_unknown_fields=True):
    """Who is out, in order. Seats that went out together share a place."""

    waves: list[list[Seat]] = []

    def __contains__(self, seat: Seat) -> bool:
        return seat in chain(*self.waves)

    def add(self, seats: list[Seat], step: Step) -> None:
        if seats:
            self.waves.append(seats)
        for seat in seats:
            step.announce(KnockedOut(seat))

    def survivors(self, seats: Sequence[Seat]) -> list[Seat]:
        out = set(chain(*self.waves))
        return [seat for seat in seats if seat not in out]

    def lasted(self, seat: Seat) -> int:
        """How many waves the seat survived."""
        return next((n for n, wave in enumerate(self.waves) if seat in wave), len(self.waves))
