"""Going round the table."""

from collections.abc import Callable

from engine.fields import Seat


def round_from(seat: Seat, seats: range) -> list[Seat]:
    """Every seat, starting on the left of `seat` and ending with it."""
    return [*seats[seat + 1 :], *seats[: seat + 1]]


def left_of(seat: Seat, seats: range, eligible: Callable[[Seat], object] | None = None) -> Seat:
    """The next eligible seat, which is `seat` itself when no other is."""
    other = (seat + 1) % len(seats)
    while eligible and other != seat and not eligible(other):
        other = (other + 1) % len(seats)
    return other


def right_of(seat: Seat, seats: range, eligible: Callable[[Seat], object]) -> Seat:
    """The nearest eligible seat the other way round, which is `seat` itself when no other is."""
    other = (seat - 1) % len(seats)
    while other != seat and not eligible(other):
        other = (other - 1) % len(seats)
    return other
