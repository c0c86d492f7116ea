"""Looking at a table, and moving."""

from typing import Any

from flask import Response, request

from service.api import callers, render
from service.api.callers import runtime
from service.api.operations import Blueprint, Who
from service.api.replies import json_reply
from service.api.schemas.requests import MoveRequest
from service.api.schemas.responses import Hint, LegalMoves, TableView, Update
from service.tables import play
from service.tables.access import Role, Viewer
from service.tables.errors import Code
from service.tables.readings import Look, Reading
from service.tables.records import GameRecord
from service.tables.requests import moving, playing
from service.tables.requests.moving import Order, Submission

blueprint = Blueprint("Play", "Views, moves, hints and the record.")

_NO_MOVE = (Code.NOT_STARTED, Code.GAME_OVER, Code.NOT_YOUR_TURN)


@blueprint.operation(
    "GET /v1/tables/<table_id>",
    Who.ANY_TOKEN,
    headers=["IfNoneMatch"],
    answers=TableView,
    also={304: "The view still has the ETag that was sent."},
)
def get_table(table_id: str) -> Response:
    """Get your view of a table

    It holds all that your token may know, with your `legal_moves`, and comes with an `ETag`.
    """
    look = playing.look(runtime().keeper, table_id, callers.at_table())
    # The commit's id, unlike the version, cannot come twice after a store has rolled back.
    viewer = look.viewer.role if look.viewer.seat is None else look.viewer.seat
    etag = f"{look.table.version}-{look.reading.head}-{viewer}"
    unchanged = request.if_none_match.contains_weak(etag)
    response = Response(status=304) if unchanged else json_reply(render.table_view(look))
    response.headers["ETag"] = f'"{etag}"'
    response.headers["Cache-Control"] = "private, no-cache"
    response.headers["Vary"] = "Authorization, X-API-Key"
    return response


@blueprint.operation("GET /v1/tables/<table_id>/legal-moves", Who.ANY_TOKEN, answers=LegalMoves)
def get_legal_moves(table_id: str) -> LegalMoves:
    """List your legal moves

    The same list as in your view, in a stable order. What is not listed is refused.
    """
    view = render.table_view(playing.look(runtime().keeper, table_id, callers.at_table()))
    return LegalMoves(view.version, view.legal_moves)


@blueprint.operation(
    "POST /v1/tables/<table_id>/moves",
    Who.SEAT,
    body=MoveRequest,
    answers=Update,
    errors=[*_NO_MOVE, Code.STALE_MOVE, Code.ILLEGAL_MOVE],
)
def make_move(table_id: str, body: dict[str, Any]) -> Response:
    """Make a move

    The answer has this move's own events, and your view after it. Send the `version` that the
    player saw, and a move whose question has closed since is refused as `stale_move`. Send an
    `Idempotency-Key`, and a retry can never move twice.
    """
    caller, submission = callers.at_table(), Submission(**body)
    order = Order(table_id, caller, submission, callers.once(caller, submission))
    return moving.carry_out(runtime().keeper, order, _update_reply)


def _update_reply(reading: Reading, viewers: list[Viewer]) -> Response:
    return json_reply(render.update(Look(reading, viewers[0])))


@blueprint.operation("GET /v1/tables/<table_id>/hint", Who.SEAT, answers=Hint, errors=_NO_MOVE)
def get_hint(table_id: str) -> Hint:
    """Get a hint

    The hard bot's move, from nothing but what this seat has seen. It changes nothing.
    """
    look = playing.look(runtime().keeper, table_id, callers.at_table(), Role.SEAT)
    return Hint(look.table.version, render.move(play.hint(look.table, look.seat)))


@blueprint.operation(
    "GET /v1/tables/<table_id>/record",
    Who.ANY_TOKEN,
    answers=GameRecord,
    errors=[Code.GAME_NOT_OVER],
)
def get_record(table_id: str) -> GameRecord:
    """Get the record of a game that is over

    It reveals the seed, and with that every card. `cardtable verify` replays it offline.
    """
    return playing.record(runtime().keeper, table_id, callers.at_table())
