"""Following a seat's new name into copies of its table's seats: webhooks and rematches."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.fields import Seat


class Renaming(NamedTuple):
    seat: Seat
    seat_count: int
    old: str
    new: str | None

    def seats_among(self, names: Sequence[str | None]) -> list[Seat]:
        """Where a copy has the old name. A namesake keeps theirs, if the two can be told apart."""
        found = [seat for seat, name in enumerate(names) if name == self.old]
        # An early start drops seats, and so renumbers the rest.
        return [self.seat] if self.seat in found and len(names) == self.seat_count else found
