"""A table's life, from its creation to the rematch."""

from functools import partial
from typing import Any

from flask import Response

from service.api import callers, render
from service.api.callers import runtime
from service.api.operations import Blueprint, Who
from service.api.schemas.requests import (
    EmptyRequest,
    JoinRequest,
    ListingQuery,
    StartRequest,
    TableRequest,
)
from service.api.schemas.responses import CreatedTable, SeatToken, TablePage, TableView, TakenSeat
from service.tables.access import ONLOOKER
from service.tables.errors import Code, Refused
from service.tables.model import Chair, Kind
from service.tables.readings import Look, Seated
from service.tables.requests import browsing, lobby, rematches
from service.tables.requests.lobby import Invitation
from service.tables.seating import DEFAULT_LEVEL

blueprint = Blueprint("Tables", "Creating, finding, joining, leaving and deleting tables.")


@blueprint.operation(
    "POST /v1/tables", Who.STRANGER_OR_KEY, body=TableRequest, answers=CreatedTable, status=201
)
def create_table(body: Invitation) -> CreatedTable:
    """Create a table

    The game starts as soon as no seat is open, so `"seats": [{}, {}]` is a whole two-player table.
    If the operator has set API keys, creating needs one.
    """
    caller = callers.in_lobby()
    if runtime().settings.platforms and not caller.platform:
        raise Refused(Code.UNAUTHORIZED, "Creating a table here needs an API key, as `X-API-Key`.")
    once = callers.once_in_secret(caller, "create", body)
    runtime().limits.admit(caller, callers.address())
    founded = lobby.create(runtime().keeper, body, caller, once)
    return CreatedTable(
        table=render.table_view(Look(founded.reading, ONLOOKER)),
        join_code=founded.reading.table.join_code,
        host_token=founded.host_token,
        spectator_token=founded.spectator_token,
        seat_tokens=[SeatToken(seat, token) for seat, token in founded.seat_tokens.items()],
    )


@blueprint.operation("GET /v1/tables", Who.STRANGER_OR_KEY, query=ListingQuery, answers=TablePage)
def list_tables(query: dict[str, Any]) -> TablePage:
    """List tables

    With no API key: the `listed` tables that have an open seat, each with its join code. With one:
    all tables that this key created, as their host sees them.
    """
    caller = callers.in_lobby()
    runtime().limits.admit(caller, callers.address())
    looks, cursor = browsing.page(runtime().keeper, caller, **query)
    return TablePage([render.table_view(look, in_lobby=True) for look in looks], cursor)


@blueprint.operation(
    "POST /v1/join",
    Who.STRANGER_OR_KEY,
    body=JoinRequest,
    answers=TakenSeat,
    errors=[Code.NOT_FOUND, Code.TABLE_FULL, Code.TABLE_UNREADABLE],
)
def join_table(body: dict[str, Any]) -> TakenSeat:
    """Join a table by its code

    You get the lowest open seat, and the game starts if it was the last. Wrong codes are limited
    for each address, unless an API key is sent.
    """
    caller = callers.in_lobby()
    once = callers.once_in_secret(caller, "join", body)
    chair = Chair(Kind.PLAYER, body.get("name") or None, metadata=body.get("metadata") or None)
    admit_guess = partial(runtime().limits.admit_guess, caller, callers.address())
    return _taken(lobby.join(runtime().keeper, body["code"], chair, once, admit_guess))


@blueprint.operation(
    "POST /v1/tables/<table_id>/start", Who.HOST, body=StartRequest, answers=TableView
)
def start_table(table_id: str, body: dict[str, Any]) -> TableView:
    """Start without waiting for more players

    Open seats are filled with bots, or dropped and the rest renumbered. Too few seats left is 422.
    On a table that has started, this does nothing.
    """
    caller = callers.at_table()
    level = body.get("level", DEFAULT_LEVEL) if body.get("fill_with_bots") else None
    once = callers.once(caller, "start", body)
    return render.table_view(lobby.start(runtime().keeper, table_id, caller, level, once))


@blueprint.operation(
    "POST /v1/tables/<table_id>/seats/<int:seat>/token",
    Who.HOST,
    body=EmptyRequest,
    answers=SeatToken,
)
def replace_seat_token(table_id: str, seat: int, body: object) -> SeatToken:
    """Replace a seat's lost token

    The old token dies, with its tickets and streams. Every seat sees a `token_replaced` event, so
    a host cannot look at a hand unnoticed.
    """
    caller = callers.at_table()
    once = callers.once(caller, "token", str(seat))
    return SeatToken(seat, lobby.replace_token(runtime().keeper, table_id, caller, seat, once))


@blueprint.operation(
    "POST /v1/tables/<table_id>/leave", Who.SEAT, body=EmptyRequest, answers=TableView
)
def leave_table(table_id: str, body: object) -> TableView:
    """Leave a table

    Your token dies, and you get a spectator's last look. Before the start the seat reopens, and
    after it a bot takes over. A game with no player left is abandoned.
    """
    caller = callers.at_table()
    once = callers.once(caller, "leave")
    return render.table_view(lobby.leave(runtime().keeper, table_id, caller, once))


@blueprint.operation(
    "POST /v1/tables/<table_id>/rematch",
    Who.SEAT,
    body=EmptyRequest,
    answers=TakenSeat,
    errors=[Code.GAME_NOT_OVER, Code.TABLE_FULL],
)
def claim_rematch(table_id: str, body: object) -> TakenSeat:
    """Take your seat at the follow-up table

    The first to ask creates it, with the same game, options and bots, and a new seed. It starts
    once every player has asked, or when the host starts it. The host's and the spectator's tokens
    carry over.
    """
    caller = callers.at_table()
    once = callers.once(caller, "rematch")
    return _taken(rematches.claim(runtime().keeper, table_id, caller, once))


@blueprint.operation("DELETE /v1/tables/<table_id>", Who.HOST, answers=None, status=204)
def delete_table(table_id: str) -> Response:
    """Delete a table

    No trace of it stays in the store. Waiting polls get 404, and streams close.
    """
    lobby.delete(runtime().keeper, table_id, callers.at_table())
    return Response(status=204)


def _taken(seated: Seated) -> TakenSeat:
    return TakenSeat(render.table_view(seated.look), seated.seat, seated.token)
