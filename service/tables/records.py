"""The record of a game that is over: all that a replay needs."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from engine import Outcome
from engine.bots.strategy import Level
from engine.cards import Card
from engine.chance import commitment
from engine.fields import Instant, Seat, doc
from engine.migrations import FORMAT, PREVIOUS_FORMAT, needs_format_3, without_old_rules
from engine.options import Options
from engine.records import RecordedMove
from engine.views import Shown
from service.tables import play
from service.tables.dates import CreatedAt, EndedAt, UpdatedAt, dates_of
from service.tables.log import Entry, MatchInput
from service.tables.model import SeatKind, SeatState, Status, Table

StandInMoves = Annotated[int | None, doc("How many moves the server made in its player's place.")]
HasLeft = Annotated[bool | None, doc("True if its player left.")]
RematchOf = Annotated[str | None, doc("The id of the table whose rematch this is.")]


class RecordedSeat(Shown, frozen=True):
    """Who was in a seat at the end."""

    seat: Seat
    kind: SeatKind
    name: str | None = None
    level: Level | None = None
    stand_in_moves: StandInMoves = None
    left: HasLeft = None
    returned: Annotated[bool | None, doc("True if its player left, and came back.")] = None


class GameRecord(Shown, frozen=True, kw_only=True):
    """A whole game, which `cardtable verify` can replay offline."""

    format: Annotated[int, doc("The version of this layout.")]
    table_id: str
    game: str
    status: Status
    options: Annotated[dict[str, Any], Options]
    seats: list[RecordedSeat]
    rigged: bool
    seed: Annotated[str, doc("Its SHA-256 is the `seed_commitment` that every view carried.")]
    seed_commitment: str
    stacked_deck: list[Card]
    moves: list[RecordedMove]
    outcome: Annotated[Outcome | None, doc("Left out if the game was abandoned.")] = None
    rematch_of: RematchOf = None
    created_at: CreatedAt = None
    updated_at: UpdatedAt = None
    ended_at: EndedAt = None


def record_of(table: Table, log: Iterable[Entry]) -> GameRecord:
    moves = [_recorded(entry.input, table.started_at) for entry in log if entry.input]
    options = msgspec.to_builtins(play.settled_options(table.config, len(table.seats)))
    stood_in = Counter(move.seat for move in moves if move.move and move.by != "player")
    game = table.config.game
    is_new = needs_format_3(game, options) or any(move.tied_with or move.above for move in moves)
    is_new = is_new or any(state.has_returned for state in table.seats)
    return GameRecord(
        format=FORMAT if is_new else PREVIOUS_FORMAT,
        table_id=table.id,
        game=game,
        status=table.status,
        options=options if is_new else without_old_rules(game, options),
        seats=[
            _recorded_seat(seat, state, stood_in[seat]) for seat, state in enumerate(table.seats)
        ],
        rigged=table.rigged,
        seed=table.seed,
        seed_commitment=commitment(table.seed),
        stacked_deck=table.stacked_deck,
        moves=moves,
        outcome=table.match.outcome if table.is_dealt else None,
        rematch_of=table.rematch_of,
        # What happens at the table after the end must not change the record.
        **dates_of(replace(table, updated_at=table.ended_at or 0)),
    )


def _recorded_seat(seat: Seat, state: SeatState, servers_moves: int) -> RecordedSeat:
    stand_in_moves = servers_moves if state.had_a_player else 0
    # Whoever leaves after the end keeps the kind `player`, and must not change the record.
    left = (state.has_left and state.kind is SeatKind.BOT) or None
    who = (seat, state.kind, state.name, state.level)
    return RecordedSeat(*who, stand_in_moves or None, left, state.has_returned or None)


def _recorded(input: MatchInput, started_at: Instant) -> RecordedMove:
    at_ms = input.at - started_at
    if input.forfeits:
        forfeit = RecordedMove(at_ms, input.seat, by=input.by, forfeited=True)
        return replace(forfeit, tied_with=input.tied_with or None, above=input.above or None)
    if input.move is None:
        return RecordedMove(at_ms, expired=True)
    return RecordedMove(at_ms, input.seat, dict(input.move), input.reaction_ms, input.by)
