"""What a table does when a timer is due: a bot moves, or a turn, a window or a wait runs out."""

from engine.bots.strategy import Level
from engine.fields import Instant
from engine.moves import Question
from service.tables import forfeits, pauses, play, seating, timers
from service.tables.change import Change
from service.tables.events import ClockExtended
from service.tables.model import DEFAULT_LEVEL, SeatKind, Status

# More than the calls of one race, so that a change never stops short of an overdue window.
TIMERS_PER_CHANGE = 16
TIMEOUTS_TO_ABANDON = 3
OUTAGE_MS = 2_000  # a timer that is this late shows that nobody could reach the table
LONGEST_EXTENSION_MS = 60_000


def run_due_timers(change: Change) -> None:
    """Act on the timers that are due, unless the table is left to the background job."""
    due = timers.next_due(change.table)
    if due is None or due > change.now or timers.is_bots_only(change.table):
        return
    change.timer_lateness_ms = change.now - due
    for _ in range(TIMERS_PER_CHANGE):
        if not run_next_timer(change):
            return


def run_next_timer(change: Change) -> bool:
    """Act on the timer that came due first, and say whether there was one."""
    table = change.table
    due = timers.next_due(table)
    if due is None or due > change.now:
        return False
    if table.status is Status.WAITING:
        _stop_waiting(change)
        return True
    due, now = due - table.paused_ms, change.play_time
    # In a race the move is dated to when it was due, so that a late server changes no result.
    # Any other is dated now, so that a window that it opens has its full length.
    at = now if table.match.deadline is None else due
    if due == table.break_deadline:
        time_out_break(change)
    elif due == table.match.deadline:
        play.expire_window(change)
    elif due != table.turn_deadline:
        _move_bot(change, at)
    elif now - due > OUTAGE_MS and not table.turn_was_extended:
        extend_turn(change)
    elif table.config.on_timeout == "forfeit":
        forfeits.time_out(change, timers.players_on_turn(table))
    else:
        _stand_in(change, at)
    return True


def time_out_break(change: Change) -> None:
    change.add_version()
    pauses.end_break(change)


def extend_turn(change: Change) -> None:
    """Give a turn its time again, since its player could not reach the table. Only once."""
    table = change.table
    if table.turn_deadline and table.config.turn_timeout_ms and not table.turn_was_extended:
        extension_ms = min(table.config.turn_timeout_ms, LONGEST_EXTENSION_MS)
        table.turn_deadline = max(table.turn_deadline, change.play_time) + extension_ms
        table.turn_was_extended = True
        change.add_version(ClockExtended())


def _stop_waiting(change: Change) -> None:
    if change.table.seats_of(SeatKind.PLAYER):
        seating.start_early(change, fill_with_bots=True)
    else:
        play.abandon(change)


def _move_bot(change: Change, at: Instant) -> None:
    table = change.table
    timer = min(table.bot_timers, key=lambda timer: (timer.due, timer.order))
    level = table.bot_in(timer.seat).level or DEFAULT_LEVEL
    move = table.bots.choose(timer.seat, level, timer.question)
    play.make_move(change, timer.seat, move, at=at, by="bot")


def _stand_in(change: Change, at: Instant) -> None:
    table = change.table
    # Where there are no hints, letting the clock run out must not be a way to get one.
    level: Level = "hard" if table.config.hints else "easy"
    for seat in timers.players_on_turn(table):
        table.seats[seat].timeouts += 1
        move = table.bots.choose(seat, level, Question.TURN)
        play.make_move(change, seat, move, at=at, by="timeout")
        if table.status is not Status.PLAYING:
            return
    timeouts = [table.seats[seat].timeouts for seat in timers.players_still_in(table)]
    if timeouts and min(timeouts) >= TIMEOUTS_TO_ABANDON:
        play.abandon(change)
