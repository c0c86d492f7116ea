"""A viewer's look at a table as a response. Every card that leaves the service passes here.

Each field is picked from the engine's view for this one seat; the stored state is never copied.
"""

from functools import cache
from typing import Any

import msgspec
from msgspec import Raw

from engine import Move
from engine.chance import commitment
from engine.moves import as_json
from engine.setup import find_game, read_options
from engine.views import Standing
from service.api.schemas.responses import RematchView, SeatView, TableView, Update
from service.tables.access import Role
from service.tables.model import Status, Table
from service.tables.readings import Look
from service.tables.times import rfc3339

_UNDEALT = Standing(card_count=0, score=0, out=False)


def update(look: Look) -> Update:
    reading = look.reading
    events = [
        event
        for version, entry in enumerate(reading.entries, start=reading.after + 1)
        for event in entry.seen_by(look.viewer.seat, version)
    ]
    more = reading.upto if reading.is_page and reading.upto < look.table.version else None
    return Update(table_view(look), events, rfc3339(reading.now), more)


def table_view(look: Look, *, in_lobby: bool = False) -> TableView:
    table, role = look.table, look.viewer.role
    if table.status is Status.WAITING:
        standings = [_UNDEALT] * len(table.chairs)
        may_invite = in_lobby or role is not Role.SPECTATOR
        of_the_game = _before_the_deal(table, may_invite)
    else:
        standings, of_the_game = _at_play(table, look.viewer.seat)
    is_host = role is Role.HOST
    view: TableView = _view_type(table.terms.game)(
        id=table.id,
        game=table.terms.game,
        status=table.status,
        version=table.version,
        you=look.viewer.seat,
        rigged=table.rigged,
        seed_commitment=commitment(table.seed),
        seats=[
            SeatView(
                seat,
                chair.kind,
                standing.card_count,
                standing.score,
                standing.out,
                chair.name,
                chair.level,
                chair.metadata if is_host else None,
            )
            for seat, (chair, standing) in enumerate(zip(table.chairs, standings, strict=True))
        ],
        rematch=table.rematch and RematchView(table.rematch.table_id, table.rematch.claimed),
        turn_timeout_ms=table.terms.turn_timeout_ms,
        metadata=table.terms.metadata if is_host else None,
        **of_the_game,
    )
    return view


@cache
def move(listed: Move) -> Raw:
    """Encoded once for each move that exists, since a view can list hundreds."""
    return Raw(msgspec.json.encode(as_json(listed)))


def _before_the_deal(table: Table, may_invite: bool) -> dict[str, Any]:
    options = msgspec.to_builtins(read_options(find_game(table.terms.game), table.terms.options))
    return {
        "options": {name: value for name, value in options.items() if value is not None},
        "waiting_for": [],
        "legal_moves": [],
        "join_code": table.join_code if may_invite else None,
    }


def _at_play(table: Table, seat: int | None) -> tuple[list[Standing], dict[str, Any]]:
    view = table.match.view(seat)
    is_live = table.status is Status.PLAYING
    return view.seats, {
        "options": view.options,
        "waiting_for": view.waiting_for if is_live else [],
        "deadline": table.turn_deadline and rfc3339(table.turn_deadline),
        "window_deadline": rfc3339(view.deadline) if is_live and view.deadline else None,
        "hand": view.hand,
        "legal_moves": list(map(move, view.legal_moves)) if is_live else [],
        "outcome": view.outcome,
        table.terms.game: view.table,
    }


@cache
def _view_type(game: str) -> Any:
    """A TableView with one more field, named after the game."""
    return msgspec.defstruct("TableView", [(game, Any, None)], bases=(TableView,), kw_only=True)
