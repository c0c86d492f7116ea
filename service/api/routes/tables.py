"""A table's life, from its creation to the rematch."""

from typing import Any

from engine.fields import Seat
from service.access.roles import SPECTATOR
from service.actions import controls, listings, lobby, rematches, seats
from service.actions.transaction import Result
from service.api import callers
from service.api.call import Call
from service.api.callers import Who
from service.api.operations import Blueprint
from service.api.schemas.requests import EmptyRequest, ListingQuery
from service.api.schemas.tables import JoinRequest, StartRequest, TableRequest, TokenRequest
from service.errors import Code, invalid
from service.limits import Load
from service.tables.model import SeatKind, SeatState, TableConfig
from service.views import render
from service.views.responses import CreatedTable, SeatToken, TablePage, TableView, TakenSeat

blueprint = Blueprint("Tables", "Creating, finding, joining, leaving and deleting tables.")


@blueprint.operation(
    "POST /v1/tables",
    Who.CREATOR,
    Load.COUNTED,
    body=TableRequest,
    returns=CreatedTable,
    status=201,
)
def create_table(call: Call, body: lobby.NewTable) -> CreatedTable:
    """Create a table

    The game starts as soon as no seat is open, so `"seats": [{}, {}]` is a whole two-player table.
    If the operator has set API keys, creating needs one.
    """
    _check_against_caller(call, body)
    key = call.secret_key("create", body)
    snapshot, tokens = lobby.create(call.store, body, call.caller, key, call.account.name_for_table)
    return CreatedTable(
        table=call.view(Result(snapshot, SPECTATOR)),
        join_code=snapshot.table.join_code,
        host_token=tokens.host,
        spectator_token=tokens.spectator,
        seat_tokens=[SeatToken(seat, token) for seat, token in tokens.seats.items()],
    )


@blueprint.operation(
    "GET /v1/tables",
    Who.ANYONE_OR_KEY,
    Load.COUNTED,
    query=ListingQuery,
    headers=["CardtablePlayer"],
    returns=TablePage,
)
def list_tables(call: Call, limit: int, cursor: str | None = None, **query: Any) -> TablePage:
    """List tables

    With no API key: the `listed` tables that have an open seat, each with its join code. With one:
    all tables that this key created, or one player's, as their host sees them. `Cardtable-Player`
    in place of `player_id` gives that player's own views. A page can be short or empty when it is
    filtered by `updated_before`, or by a player and more, so follow `cursor`.
    """
    query["player_id"] = callers.player_id(call.caller, query.get("player_id"))
    callers.require_key_for(call.caller, query, "group")
    for name in ("my_turn", "include_left"):
        if query.get(name) and not query["player_id"]:
            raise invalid((name, "Needs a `player_id`."))
    wanted = listings.Filter(**query)
    results, cursor = listings.list_tables(call.store, call.caller, wanted, limit, cursor)
    return TablePage([render.listed_view(each, call.language) for each in results], cursor)


@blueprint.operation(
    "POST /v1/join",
    Who.ANYONE_OR_KEY,
    Load.COUNTED,
    body=JoinRequest,
    returns=TakenSeat,
    errors=[
        Code.FORBIDDEN,
        Code.NOT_FOUND,
        Code.TABLE_FULL,
        Code.LIMIT_REACHED,
        Code.TABLE_UNREADABLE,
    ],
)
def join_table(call: Call, body: dict[str, Any]) -> TakenSeat:
    """Join a table by its code

    You get the lowest open seat, and the game starts if it was the last. Wrong codes are limited
    for each address, unless an API key is sent. A key cannot join the table of another. A player
    who joins again by `player_id` gets their own seat back with a further token, at any time.
    So does one who has left a game that goes on, unless they forfeited or were removed.
    """
    key = call.secret_key("join", body)
    player = SeatState(
        SeatKind.PLAYER, body.get("name") or None, metadata=body.get("metadata") or None
    )
    player.player_id = callers.player_id(call.caller, body.get("player_id"))
    code, wanted, count_code = body["code"], body.get("seat"), call.account.count_join_code
    return taken_seat(
        call, *lobby.join(call.store, code, call.caller, player, wanted, key, count_code)
    )


@blueprint.operation(
    "POST /v1/tables/<table_id>/start", Who.VIEWER, body=StartRequest, returns=TableView
)
def start_table(call: Call, table_id: str, body: dict[str, Any]) -> TableView:
    """Start without waiting for more players

    For the host, or with `shared_controls` for any seat. Open seats are filled with bots, or
    dropped and the rest renumbered. Too few seats left is 422. On a table that has started, this
    does nothing.
    """
    key = call.key("start", body)
    return call.view(controls.start(call.store, table_id, call.caller, key, **body))


@blueprint.operation(
    "POST /v1/tables/<table_id>/seats/<int:seat>/token",
    Who.HOST,
    Load.COUNTED,
    body=TokenRequest,
    returns=SeatToken,
    errors=[Code.LIMIT_REACHED],
)
def replace_seat_token(call: Call, table_id: str, seat: int, body: dict[str, Any]) -> SeatToken:
    """Replace a seat's lost token, or add one for a further device

    For the host. The old tokens die, with their tickets and streams, unless they are kept: a seat
    can have five. Every seat sees an event, so a host cannot look at a hand unnoticed.
    """
    keep_others = body.get("keep_others", False)
    key = call.key("more tokens" if keep_others else "token", str(seat))
    token = seats.issue_token(call.store, table_id, call.caller, seat, key, keep_others=keep_others)
    return SeatToken(seat, token)


@blueprint.operation(
    "POST /v1/tables/<table_id>/leave", Who.SEAT, body=EmptyRequest, returns=TableView
)
def leave_table(call: Call, table_id: str) -> TableView:
    """Leave a table

    Your token dies, and you get a spectator's last look. Before the start the seat reopens, and
    after it a bot takes over. At a competitive table that is a forfeit. A game with no player
    left is abandoned.
    """
    key = call.key("leave")
    return call.view(seats.leave(call.store, table_id, call.caller, key))


@blueprint.operation(
    "POST /v1/tables/<table_id>/rematch",
    Who.SEAT,
    Load.COUNTED,
    body=EmptyRequest,
    returns=TakenSeat,
    errors=[Code.GAME_NOT_OVER, Code.TABLE_FULL],
)
def claim_rematch(call: Call, table_id: str) -> TakenSeat:
    """Take your seat at the follow-up table

    The first to ask creates it, with the same game, options and bots, and a new seed. It starts
    once every player has asked, or when the host starts it. The host's and the spectator's tokens
    carry over.
    """
    key = call.key("rematch")
    platforms = call.services.platforms
    return taken_seat(call, *rematches.claim(call.store, platforms, table_id, call.caller, key))


@blueprint.operation("DELETE /v1/tables/<table_id>", Who.HOST, returns=None, status=204)
def delete_table(call: Call, table_id: str) -> None:
    """Delete a table

    For the host. No trace of it stays in the store. Waiting polls get 404, and streams close.
    """
    lobby.delete(call.store, table_id, call.caller)


def taken_seat(call: Call, result: Result, seat: Seat, token: str) -> TakenSeat:
    if result.viewer.seat is not None:
        call.services.feeds.presence.touch(result.snapshot.table.id, result.viewer.token_digest)
    return TakenSeat(call.view(result), seat, token)


def check_keep_ms(call: Call, config: TableConfig, field: str = "keep_ms") -> None:
    most_ms = call.services.settings.keep_idle_ms
    if config.keep_ms and config.keep_ms > most_ms:
        raise invalid((field, f"This server keeps no table for more than {most_ms}."))


def _check_against_caller(call: Call, new: lobby.NewTable) -> None:
    config, settings = new.config, call.services.settings
    check_keep_ms(call, config)
    if call.caller.platform:
        return
    if config.competitive and (config.keep_ms or 0) < settings.keep_finished_ms:
        config.keep_ms = None  # or a host could have a lost game vanish before its winner looks
    for seat, state in enumerate(new.seats):
        if state.player_id:
            raise invalid((f"seats.{seat}.player_id", callers.NEEDS_A_KEY))
    if config.group:
        raise invalid(("group", callers.NEEDS_A_KEY))
    if config.join == "key":
        raise invalid(("join", callers.NEEDS_A_KEY))
    if config.competitive and sum(state.kind is SeatKind.PLAYER for state in new.seats) > 1:
        advice = "You would hold your opponents' tokens. At a competitive table, leave them open."
        raise invalid(("seats", advice))
