"""A game at a table: its start, its moves and its end."""

from collections.abc import Collection

from engine import IllegalMove, InvalidInput, Match, Move, NotYourTurn, referee
from engine.bots.match_bots import MatchBots
from engine.events import Event, RoundStarted
from engine.fields import Instant, Seat
from engine.moves import QUESTIONS, Question, Request, as_json
from engine.options import Options
from engine.records import Mover
from engine.setup import undealt_game
from service.errors import ApiError, Code, invalid
from service.tables import matching, timers
from service.tables.change import Change
from service.tables.events import Abandoned, BreakStarted, Started, TimedOut
from service.tables.log import MatchInput
from service.tables.model import Status, Table, TableConfig


def deal(table: Table, now: Instant) -> Match:
    """The match that this table would begin with, or a refusal that says why there is none."""
    try:
        return Match(
            table.config.game,
            len(table.seats),
            options=table.config.options,
            seed=table.seed,
            stacked_deck=table.stacked_deck,
            now=now,
        )
    except InvalidInput as error:
        raise invalid((error.field, error.message)) from None


def settled_options(config: TableConfig, seats: int) -> Options:
    """With every default filled in, so that two ways to ask for one game are equal."""
    try:
        return undealt_game(config.game, seats, config.options).options
    except InvalidInput as error:
        raise invalid(
            ("players" if error.field == "seats" else error.field, error.message)
        ) from None


def start(change: Change, *before: Event) -> None:
    table = change.table
    match = deal(table, change.now)
    table.set_match(match, MatchBots.for_match(match))
    table.status = Status.PLAYING
    matching.forget_wishes(table)
    table.started_at, table.paused_ms = change.now, 0
    change.add_version(*before, Started(), *referee.last_step(match).notices)
    change.notify("table.started")
    _after_step(change)


def submit(
    change: Change, seat: Seat, move: Request, version: int | None, reaction_ms: int | None
) -> None:
    """A player's move, refused for the first reason that applies."""
    table = change.table
    _require_seat_in_play(table, seat)
    question = referee.question_answered(table.match, move)
    if version is None:
        if question is Question.CALL and referee.punishes_false_calls(table.match):
            raise invalid(("version", "A call must carry it when false calls are punished."))
    elif version > table.version:
        advice = "Get its view, and go on from there."
        raise ApiError(Code.STALE_MOVE, f"The table is only at version {table.version}. {advice}")
    elif version < table.closed_in.get(question, 0):
        detail = f"The game has moved on since version {version}. Get the view, and choose again."
        raise ApiError(Code.STALE_MOVE, detail)
    try:
        make_move(change, seat, move, at=change.play_time, reaction_ms=reaction_ms)
    except NotYourTurn:
        raise _not_your_turn() from None
    except IllegalMove as error:
        raise ApiError(Code.ILLEGAL_MOVE, str(error)) from None
    table.seats[seat].timeouts = 0


def hint(table: Table, seat: Seat) -> Move:
    _require_seat_in_play(table, seat)
    if move := table.bots.hint(seat):
        return move
    raise _not_your_turn()


def make_move(
    change: Change,
    seat: Seat,
    move: Request,
    *,
    at: Instant,
    reaction_ms: int | None = None,
    by: Mover = "player",
) -> None:
    match = change.table.match
    was_waiting_for = match.waiting_for if change.table.platform else []
    listed = match.play(seat, move, now=at, reaction_ms=reaction_ms)
    state = change.table.seats[seat]
    if by != "player" and state.had_a_player:
        state.stand_in_moves += 1
    played = MatchInput(at, seat, as_json(listed), reaction_ms, by)
    closed = _log_step(change, played, *([TimedOut(seat)] if by == "timeout" else []))
    # No `seat.turn` goes to the player who has just moved, or to one who was being asked already.
    still_asked = [] if len(closed) == len(QUESTIONS) else was_waiting_for
    _after_step(change, already_know=[*still_asked, seat] if by == "player" else still_asked)


def expire_window(change: Change) -> None:
    change.table.match.expire(now=change.play_time)
    _log_step(change, MatchInput(change.play_time))
    _after_step(change)


def abandon(change: Change, *before: Event) -> None:
    change.table.never_started = change.table.status is Status.WAITING
    matching.forget_wishes(change.table)
    change.add_version(*before, Abandoned())
    _end(change, Status.ABANDONED)


def finish(change: Change) -> None:
    _end(change, Status.FINISHED)


def notify_turns(change: Change, already_know: Collection[Seat] = ()) -> None:
    table = change.table
    if table.platform:
        players = table.active_players()
        for seat in table.waiting_for():
            if seat in players and seat not in already_know:
                change.notify("seat.turn", seat)


def require_playing(table: Table) -> None:
    if table.status is Status.WAITING:
        detail = "The game starts when no seat is open, or the host starts it."
        raise ApiError(Code.NOT_STARTED, detail)
    if table.is_over:
        raise game_over()


def game_over() -> ApiError:
    return ApiError(Code.GAME_OVER, "The game is over. Ask for a rematch, or create a new table.")


def _log_step(change: Change, input: MatchInput, *before: Event) -> list[Question]:
    """Log the match's last step, and return the questions that it closed."""
    table = change.table
    step = referee.last_step(table.match)
    table.bots.observe()
    change.add_version(*before, *step.notices, input=input)
    closed = [question for question in QUESTIONS if question not in step.left_open]
    for question in closed:
        table.closed_in[question] = table.version
    timers.cancel(table, closed)
    return closed


def _after_step(change: Change, already_know: Collection[Seat] = ()) -> None:
    """End the game, begin a break, or set its timers and notify those whose turn has come."""
    table = change.table
    if table.match.outcome:
        finish(change)
    elif _needs_break(table):
        table.break_deadline = change.play_time + table.config.round_break_ms
        timers.cancel(table, QUESTIONS)
        change.add_event(BreakStarted())
    else:
        timers.update(table, change.play_time)
        notify_turns(change, already_know)


def _needs_break(table: Table) -> bool:
    if not table.config.round_break_ms or not table.active_players() or table.is_skipping_to_result:
        return False
    events = (notice.public for notice in referee.last_step(table.match).notices)
    return any(isinstance(event, RoundStarted) and event.round > 1 for event in events)


def _end(change: Change, status: Status) -> None:
    table = change.table
    table.status, table.paused_at, table.break_deadline, table.ready = status, None, None, []
    table.ended_at = change.now
    timers.cancel(table, QUESTIONS)
    change.notify("table.ended")


def _require_seat_in_play(table: Table, seat: Seat) -> None:
    require_playing(table)
    if table.paused_at is not None:
        raise ApiError(Code.PAUSED, "The game is paused. Wait until it is resumed.")
    if seat in table.forfeited:
        raise ApiError(Code.NOT_YOUR_TURN, "You have forfeited, so a bot plays your cards.")
    if table.break_deadline is not None:
        raise ApiError(Code.NOT_YOUR_TURN, "Play rests between rounds. Say that you are `ready`.")


def _not_your_turn() -> ApiError:
    return ApiError(Code.NOT_YOUR_TURN, "Nothing is asked of you now. Wait for your turn.")
