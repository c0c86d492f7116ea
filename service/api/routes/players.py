"""The people at a table: finding them a game, moderating their seats, and erasing them."""

from collections.abc import Iterable
from typing import Any

from service.actions import quick_matches, seats
from service.api import callers
from service.api.call import Call
from service.api.callers import Who
from service.api.operations import Blueprint
from service.api.routes.tables import check_keep_ms, taken_seat
from service.api.schemas.tables import QuickMatchRequest, RenameRequest
from service.errors import Code
from service.limits import Cost, Load
from service.tables.model import SeatKind, SeatState, TableConfig, Wishes
from service.views.responses import TableView, TakenSeat

blueprint = Blueprint("Players", "Quick match, moderation and erasure.")

_CONFIG = ("game", "options", "start_after_ms")
_BOT_TERMS = ("bot_delay_ms", "bot_level", "bot_reaction_ms")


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

    You share a competitive table with whoever asks for the same `game`, `players`, `options`,
    `terms` and `pool` under the same API key, or none. Seats that are still open after
    `start_after_ms` go to bots, as gentle as anyone there has asked for, and no slower than
    4,000 ms. Leave the table to stop waiting. If the operator has set API keys, this needs one.
    """
    player_id = callers.player_id(call.caller, body.get("player_id"))
    callers.require_key_for(call.caller, body, "terms", "avoid")
    key = call.secret_key("quick match", body)
    config = TableConfig.for_quick_match(**_among(body, _CONFIG), **body.get("terms", {}))
    check_keep_ms(call, config, "terms.keep_ms")
    call.account.spend(Cost.QUICK_MATCH)
    request = quick_matches.MatchRequest(
        config,
        body["players"],
        body.get("pool", ""),
        SeatState(SeatKind.PLAYER, body.get("name") or None, player_id=player_id),
        Wishes(**_among(body, _BOT_TERMS)),
        frozenset(body.get("avoid", ())),
        call.services.feeds.who_has_gone,
    )
    payer = call.account.name_for_table
    return taken_seat(
        call, *quick_matches.quick_match(call.store, request, call.caller, key, payer)
    )


def _among(body: dict[str, Any], names: Iterable[str]) -> dict[str, Any]:
    return {name: body[name] for name in names if name in body}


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

    For the host. It is as if the player had left for good, and a waiting table also gets a new
    join code. A seat that is only reserved for a player is opened to all. Send an
    `Idempotency-Key`, or a retry could remove whoever has taken the seat since.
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
