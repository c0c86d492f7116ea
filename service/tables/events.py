"""The events that are about a table itself, and not about its game."""

from typing import Annotated

from engine.events import Event, Forfeited
from engine.fields import Seat, doc


class Opened(Event, frozen=True):
    """The table was created, and waits for players."""


class Joined(Event, frozen=True):
    """A player took `seat`."""

    seat: Seat


class BotSeated(Event, frozen=True):
    """A bot took `seat`."""

    seat: Seat


class Left(Event, frozen=True):
    """The player in `seat` left."""

    seat: Seat


class SeatDropped(Event, frozen=True):
    """The open `seat` was removed, and every seat above it moved down by one."""

    seat: Seat


class Started(Event, frozen=True):
    """The game began. The deal follows."""


class TokenReplaced(Event, frozen=True):
    """The host gave `seat` a new token."""

    seat: Seat


class TokenAdded(Event, frozen=True):
    """`seat` was given one more token, for another device."""

    seat: Seat


class Renamed(Event, frozen=True):
    """The name of `seat` changed."""

    seat: Seat


class TermsChanged(Event, frozen=True):
    """The host changed the table's terms. It has the new value of each that changed."""

    turn_timeout_ms: Annotated[int | None, doc("The length of the turn clock.")] = None
    on_timeout: Annotated[str | None, doc("`play` or `forfeit`.")] = None
    bot_delay_ms: Annotated[int | None, doc("How long a bot waits before its turn.")] = None
    listed: Annotated[bool | None, doc("Whether the lobby shows the table.")] = None


class Paused(Event, frozen=True):
    """The game and all its clocks were stopped."""


class Resumed(Event, frozen=True):
    """The game goes on, and every clock has the time that it had left."""


class BreakStarted(Event, frozen=True):
    """The next round is dealt, but play rests until all are ready, or until `break_deadline`."""


class Ready(Event, frozen=True):
    """`seat` is ready for the next round or, when every player is out, for the result."""

    seat: Seat


class BreakEnded(Event, frozen=True):
    """The round begins."""


class TimedOut(Event, frozen=True):
    """The turn clock ran out, so the server made this version's move for `seat`, or it forfeits."""

    seat: Seat


class ClockExtended(Event, frozen=True):
    """The service was down, or refused the move for load, so the turn has a new `deadline`."""


class Abandoned(Event, frozen=True):
    """Nobody plays any more, or the host ended it, so the game stopped with no outcome."""


class RematchClaimed(Event, frozen=True):
    """`seat` took its place at the follow-up table `table_id`."""

    seat: Seat
    table_id: Annotated[str, doc("A table's id.")]


TABLE_EVENTS: tuple[type[Event], ...] = (
    *(Opened, Joined, BotSeated, Left, SeatDropped),
    *(Started, TokenReplaced, TimedOut, ClockExtended, Abandoned, RematchClaimed),
    *(TokenAdded, Renamed, Paused, Resumed, BreakStarted, Ready, BreakEnded, Forfeited),
    TermsChanged,
)
