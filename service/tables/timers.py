"""Setting a table's timers: the turn clock, and when each bot will move."""

from collections.abc import Collection

from engine import referee
from engine.fields import Instant, Seat
from engine.moves import QUESTIONS, Question
from service.tables.model import DEFAULT_LEVEL, BotTimer, SeatKind, Status, Table

_AFTER_ALL_CALLS = 10**6
_WATCHABLE_DELAY_MS = 250


def cancel(table: Table, closed: Collection[Question]) -> None:
    """Cancel the timers of questions that have closed."""
    table.bot_timers = [timer for timer in table.bot_timers if timer.question not in closed]
    if Question.TURN in closed:
        table.turn_deadline, table.turn_was_extended = None, False


def update(table: Table, now: Instant) -> None:
    """Start the timers that are missing and drop those not needed. `now` is in play time."""
    if table.break_deadline is not None:
        return
    timeout = table.config.turn_timeout_ms
    if timeout and players_on_turn(table):
        table.turn_deadline = table.turn_deadline or now + timeout
    else:
        table.turn_deadline, table.turn_was_extended = None, False
    players = table.active_players()
    if len(players) < len(table.seats):
        running = {(timer.seat, timer.question): timer for timer in table.bot_timers}
        table.bot_timers = [
            running.get((seat, question)) or _bot_timer(table, seat, question, now)
            for question in QUESTIONS
            for seat in referee.asked(table.match, question)
            if seat not in players
        ]


def next_due(table: Table) -> Instant | None:
    """When the first timer is due, by the store's time."""
    if table.status is Status.WAITING:
        return start_deadline(table)
    if table.is_over or table.paused_at is not None:
        return None
    deadlines = table.match.deadline, table.turn_deadline, table.break_deadline
    times = [time for time in deadlines if time is not None]
    times += [timer.due for timer in table.bot_timers]
    return min(times) + table.paused_ms if times else None


def start_deadline(table: Table) -> Instant | None:
    wait_ms = table.config.start_after_ms
    if not wait_ms or table.status is not Status.WAITING:
        return None
    return table.created_at + table.paused_ms + wait_ms


def players_on_turn(table: Table) -> list[Seat]:
    players = table.active_players()
    return [seat for seat in referee.asked(table.match, Question.TURN) if seat in players]


def players_still_in(table: Table) -> list[Seat]:
    return [seat for seat in table.active_players() if not referee.is_out(table.match, seat)]


def is_bots_only(table: Table) -> bool:
    """Whether bots play on with no person in the game, or following it at a human pace."""
    if not table.is_in_play:
        return False
    if table.bot_delay_ms >= _WATCHABLE_DELAY_MS:
        return not table.seats_of(SeatKind.PLAYER)
    return not players_still_in(table)


def _bot_timer(table: Table, seat: Seat, question: Question, now: Instant) -> BotTimer:
    if question is Question.TURN:
        return BotTimer(now + table.bot_delay_ms, _AFTER_ALL_CALLS, seat, question)
    state = table.bot_in(seat)
    reaction = table.bots.reaction_ms(seat, state.level or DEFAULT_LEVEL, state.reaction_ms)
    # Among themselves bots need not wait, but the quicker one still goes first.
    is_instant = not table.bot_delay_ms and not players_still_in(table)
    due = now if is_instant else now + reaction
    if state.reaction_ms and table.match.deadline is not None:
        # Bots that were slower than the window would win no race, and their game might never end.
        due = min(due, table.match.deadline - 1)
    return BotTimer(due, reaction, seat, question)
