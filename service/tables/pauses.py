"""When play rests: in a pause, which stops the table's clock, and in a break between rounds."""

from collections.abc import Iterable

from engine.fields import Instant, Seat
from engine.moves import Question
from service.tables import play, timers
from service.tables.change import Change
from service.tables.events import BreakEnded, Paused, Ready, Resumed
from service.tables.model import Status, Table


def pause(change: Change) -> None:
    table = change.table
    play.require_playing(table)
    if table.paused_at is None:
        change.require_room_in_log()
        stop_clocks(change)


def stop_clocks(change: Change) -> None:
    change.table.paused_at = change.now
    change.add_version(Paused())


def resume(change: Change) -> None:
    table = change.table
    play.require_playing(table)
    if table.paused_at is not None:
        table.paused_ms += change.now - table.paused_at
        table.paused_at = None
        change.add_version(Resumed())
        play.notify_turns(change)


def sit_out(change: Change, suspensions: Iterable[tuple[Instant, Instant]]) -> None:
    """Log each suspension since the table's last change as a pause, so that it costs no time."""
    table, now = change.table, change.now
    for start, end in suspensions:
        if table.is_over or table.paused_at is not None or not table.updated_at < end <= now:
            continue
        change.now = max(start, table.updated_at)
        if table.status is Status.PLAYING:
            stop_clocks(change)
            change.now = end
            resume(change)
        elif table.config.start_after_ms:
            table.paused_ms, change.now = table.paused_ms + end - change.now, end
            change.add_version(Resumed())
    change.now = now


def mark_ready(change: Change, seat: Seat) -> None:
    table = change.table
    play.require_playing(table)
    is_asked = table.break_deadline is not None or not timers.players_still_in(table)
    if not is_asked or seat in table.ready or seat not in table.active_players():
        return
    table.ready = sorted([*table.ready, seat])
    change.add_version(Ready(seat))
    if is_everyone_ready(table):
        end_break(change)
    elif table.is_skipping_to_result:
        timers.cancel(table, [Question.TURN])
        timers.update(table, change.play_time)


def is_everyone_ready(table: Table) -> bool:
    """A player who is out may have put their phone down, so the others do not wait for them."""
    awaited = timers.players_still_in(table) or table.active_players()
    return table.break_deadline is not None and set(awaited) <= set(table.ready)


def end_break(change: Change) -> None:
    """As part of the version that brought it about."""
    table = change.table
    table.break_deadline, table.ready = None, []
    change.add_event(BreakEnded())
    timers.update(table, change.play_time)
    play.notify_turns(change)
