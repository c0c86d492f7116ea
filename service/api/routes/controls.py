"""A table's time: its clock, pausing, breaks between rounds, and ending early."""

from typing import Any

from service.actions import controls
from service.api.call import Call
from service.api.callers import Who
from service.api.operations import Blueprint
from service.api.schemas.requests import EmptyRequest
from service.api.schemas.tables import TermsRequest
from service.errors import Code
from service.limits import Load
from service.views.responses import TableView

blueprint = Blueprint("Time", "Clocks, pauses, breaks between rounds, and ending a table early.")

_NOT_PLAYING = (Code.NOT_STARTED, Code.GAME_OVER)


@blueprint.operation(
    "PATCH /v1/tables/<table_id>",
    Who.HOST,
    Load.COUNTED,
    body=TermsRequest,
    returns=TableView,
    errors=[Code.GAME_OVER, Code.LIMIT_REACHED],
)
def change_terms(call: Call, table_id: str, body: dict[str, Any]) -> TableView:
    """Change a table's terms

    For the host, and at a competitive table for its API key alone. Everyone gets a `terms_changed`
    event. A new length of turn, or a new delay, counts from now for whoever is on turn.
    """
    key = call.key("terms", body)
    return call.view(controls.amend(call.store, table_id, call.caller, body, key))


@blueprint.operation(
    "POST /v1/tables/<table_id>/pause",
    Who.VIEWER,
    body=EmptyRequest,
    returns=TableView,
    errors=[*_NOT_PLAYING, Code.LIMIT_REACHED],
)
def pause_table(call: Call, table_id: str) -> TableView:
    """Pause the game

    For the host. Every clock, window and bot stops, and a move gets `paused`. With
    `shared_controls` any seat may do this. On a paused table it does nothing.
    """
    key = call.key("pause")
    return call.view(controls.pause(call.store, table_id, call.caller, key))


@blueprint.operation(
    "POST /v1/tables/<table_id>/resume",
    Who.VIEWER,
    body=EmptyRequest,
    returns=TableView,
    errors=_NOT_PLAYING,
)
def resume_table(call: Call, table_id: str) -> TableView:
    """Resume the game

    For the host, or with `shared_controls` for any seat. Every clock, window and bot goes on with
    the time that it had left. On a table that is not paused it does nothing.
    """
    key = call.key("resume")
    return call.view(controls.resume(call.store, table_id, call.caller, key))


@blueprint.operation(
    "POST /v1/tables/<table_id>/ready",
    Who.SEAT,
    body=EmptyRequest,
    returns=TableView,
    errors=_NOT_PLAYING,
)
def mark_ready(call: Call, table_id: str) -> TableView:
    """Say that you are ready for the next round

    With `round_break_ms`, play rests between rounds until every player who is still in has sent
    this, or until `break_deadline`. Outside a break it counts only once every player is out: when
    all have sent it, the bots finish the game with no delay and no more breaks.
    """
    key = call.key("ready")
    return call.view(controls.mark_ready(call.store, table_id, call.caller, key))


@blueprint.operation(
    "POST /v1/tables/<table_id>/abort",
    Who.HOST,
    body=EmptyRequest,
    returns=TableView,
    errors=[Code.GAME_OVER],
)
def abort_table(call: Call, table_id: str) -> TableView:
    """End a table with no result

    For the host. A waiting or playing table becomes `abandoned`, and keeps its record.
    """
    key = call.key("abort")
    return call.view(controls.abort(call.store, table_id, call.caller, key))
