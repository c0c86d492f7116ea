"""The people at a table: finding them a game, moderating their seats, and erasing them."""

from typing import Any

from service.actions import quick_matches, seats
from service.api import callers
from service.api.call import Call
from service.api.callers import Who
from service.api.operations import Blueprint
from service.api.routes.tables import taken_seat
from service.api.schemas.tables import QuickMatchRequest, RenameRequest
from service.errors import Code
from service.limits import Cost, Load
from service.tables.model import SeatKind, SeatState, TableConfig
from service.views.responses import TableView, TakenSeat

blueprint = Blueprint("Players", "Quick match, moderation and erasure.")

_CONFIG = ("game", "options", "start_after_ms")


@blueprint.operation(
    "POST /v1/quick-match",
    Who.CREATOR,
    Load.COUNTED,
    body=QuickMatchRequest,
    returns=TakenSeat,
    errors=[Code.TABLE_UNREADABLE],
)
def quick_match(call: Call, body: dict[str, Any]) -> TakenSeat:
    """Get a seat among strangers

    You share a competitive table with whoever asks for the same `game`, `players`, `options` and
    `pool` under the same API key, or none. Seats that are still open after `start_after_ms` go to
    bots. Leave the table to stop waiting. If the operator has set API keys, this needs one.
    """
    player_id = callers.player_id(call.caller, body.get("player_id"))
    key = call.secret_key("quick match", body)
    call.account.spend(Cost.QUICK_MATCH)
    config = TableConfig.for_quick_match(**{name: body[name] for name in _CONFIG if name in body})
    player = SeatState(SeatKind.PLAYER, body.get("name") or None, player_id=player_id)
    pool, who_has_gone = body.get("pool", ""), call.services.feeds.who_has_gone
    wish = quick_matches.Wish(config, body["players"], pool, player, who_has_gone)
    payer = call.account.name_for_table
    return taken_seat(call, *quick_matches.quick_match(call.store, wish, call.caller, key, payer))


@blueprint.operation(
    "PATCH /v1/tables/<table_id>/seats/<int:seat>",
    Who.HOST,
    Load.COUNTED,
    body=RenameRequest,
    returns=TableView,
    errors=[Code.LIMIT_REACHED],
)
def rename_seat(call: Call, table_id: str, seat: int, body: dict[str, Any]) -> TableView:
    """Rename a seat

    For the host. Everyone gets a `renamed` event. The old name is kept nowhere.
    """
    key = call.key("rename", str(seat), body)
    result = seats.rename(call.store, table_id, call.caller, seat, body["name"], key)
    return call.view(result)


@blueprint.operation(
    "DELETE /v1/tables/<table_id>/seats/<int:seat>",
    Who.HOST,
    headers=["IdempotencyKey"],
    returns=None,
    status=204,
    errors=[Code.INVALID_REQUEST, Code.IDEMPOTENCY_KEY_REUSED],
)
def remove_player(call: Call, table_id: str, seat: int) -> None:
    """Remove a player

    For the host. It is as if the player had left, and a waiting table also gets a new join code.
    A seat that is only reserved for a player is opened to all. Send an `Idempotency-Key`, or a
    retry could remove whoever has taken the seat since.
    """
    key = call.key("remove", str(seat))
    seats.remove(call.store, table_id, call.caller, seat, key)


@blueprint.operation(
    "DELETE /v1/players/<verbatim:player_id>",
    Who.KEY,
    Load.COUNTED,
    returns=None,
    status=204,
    errors=[Code.TABLE_UNREADABLE],
)
def erase_player(call: Call, player_id: str) -> None:
    """Erase a player

    They leave every table of this API key, and their id, name and metadata go from all that is
    stored, unsent webhooks included. The other players keep their games. An unknown id is 204 too.
    If there are too many tables for one request, it is 503: send it again.
    """
    assert call.caller.platform
    callers.player_id(call.caller, player_id)  # a request that is one player's cannot erase another
    seats.erase_player(call.store, call.caller.platform, player_id)
