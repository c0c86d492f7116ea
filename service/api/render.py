"""A viewer's look at a table as a response. Every card that leaves the service passes here.

A view starts as a spectator's, and gains what its viewer alone may know. Each field is picked from
one of the engine's views; the stored state is never copied.
"""

from functools import cache, lru_cache
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from engine import Move, referee
from engine.chance import commitment
from engine.moves import as_json
from engine.setup import find_game, read_options
from engine.views import Standing
from service.api.schemas.responses import RematchView, SeatView, TableView, Update
from service.tables import log
from service.tables.access import Role, Viewer
from service.tables.model import Status, Table
from service.tables.readings import Look, Reading
from service.times import rfc3339

_UNDEALT = Standing(card_count=0, score=0, out=False)
_commitment = lru_cache(maxsize=1_024)(commitment)


def update(look: Look) -> Update:
    reading = look.reading
    upto = reading.upto
    more = upto if reading.is_page and upto < reading.table.version else None
    events = log.seen_by(reading.entries, look.viewer.seat)
    return Update(table_view(look), events, rfc3339(reading.now), more)


def updates(reading: Reading, viewers: list[Viewer]) -> list[Update]:
    return [update(Look(reading, viewer)) for viewer in viewers]


def table_view(look: Look, *, in_lobby: bool = False) -> TableView:
    reading, viewer = look.reading, look.viewer
    table = reading.table
    if reading.public_view is None:
        reading.public_view = _public_view(table)
    view: TableView = reading.public_view
    if table.status is Status.WAITING:
        may_invite = in_lobby or viewer.role is not Role.SPECTATOR
        view = replace(view, you=viewer.seat, join_code=table.join_code if may_invite else None)
    elif viewer.seat is not None:
        hand, legal_moves, on_the_table = referee.own_part(table.match, viewer.seat)
        moves = [] if table.is_over else list(map(move, legal_moves))
        return replace(view, you=viewer.seat, hand=hand, legal_moves=moves, game_view=on_the_table)
    return _with_metadata(view, table) if viewer.role is Role.HOST else view


@cache
def move(listed: Move) -> Raw:
    """Encoded once for each move that exists, since a view can list hundreds."""
    return Raw(msgspec.json.encode(as_json(listed)))


def _public_view(table: Table) -> TableView:
    if table.status is Status.WAITING:
        standings, of_the_game = [_UNDEALT] * len(table.chairs), _before_the_deal(table)
    else:
        standings, of_the_game = _at_play(table)
    view: TableView = _view_type(table.terms.game)(
        id=table.id,
        game=table.terms.game,
        status=table.status,
        version=table.version,
        rigged=table.rigged,
        seed_commitment=_commitment(table.seed),
        seats=[
            SeatView(seat, chair.kind, has.card_count, has.score, has.out, chair.name, chair.level)
            for seat, (chair, has) in enumerate(zip(table.chairs, standings, strict=True))
        ],
        legal_moves=[],
        rematch=table.rematch and RematchView(table.rematch.table_id, table.rematch.claimed),
        turn_timeout_ms=table.terms.turn_timeout_ms,
        **of_the_game,
    )
    return view


def _before_the_deal(table: Table) -> dict[str, Any]:
    options = msgspec.to_builtins(read_options(find_game(table.terms.game), table.terms.options))
    return {
        "options": {name: value for name, value in options.items() if value is not None},
        "waiting_for": [],
    }


def _at_play(table: Table) -> tuple[list[Standing], dict[str, Any]]:
    view = table.match.view()
    is_live = not table.is_over
    return view.seats, {
        "options": view.options,
        "waiting_for": view.waiting_for if is_live else [],
        "deadline": table.turn_deadline and rfc3339(table.turn_deadline),
        "window_deadline": rfc3339(view.deadline) if is_live and view.deadline else None,
        "outcome": view.outcome,
        "game_view": view.table,
    }


def _with_metadata(view: TableView, table: Table) -> TableView:
    seats = [replace(each, metadata=table.chairs[each.seat].metadata) for each in view.seats]
    return replace(view, seats=seats, metadata=table.terms.metadata)


@cache
def _view_type(game: str) -> Any:
    """A TableView with one more field, which in JSON is named after the game."""
    game_view = ("game_view", Any, msgspec.field(default=None, name=game))
    return msgspec.defstruct("TableView", [game_view], bases=(TableView,), kw_only=True)
