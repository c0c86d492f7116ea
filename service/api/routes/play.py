"""Looking at a table, and moving."""

from typing import Any

from flask import Response
from msgspec import Raw, json

from service import pacing
from service.actions import games, replays
from service.actions.transaction import transact
from service.api.call import Call
from service.api.callers import Who
from service.api.operations import Blueprint
from service.api.path import as_json
from service.api.schemas.requests import EmptyRequest, MoveRequest, ReplayQuery
from service.errors import Code
from service.limits import Load
from service.tables.records import GameRecord
from service.views import render
from service.views.responses import Hint, LegalMoves, Replay, TableView, Update

blueprint = Blueprint("Play", "Views, moves, hints, resigning, the record and the replay.")

_NO_MOVE = (Code.NOT_STARTED, Code.GAME_OVER, Code.PAUSED, Code.NOT_YOUR_TURN)

# A page of a replay ends at whichever it reaches first.
MOST_STEPS = 200
MOST_STEP_BYTES = 2**20


@blueprint.operation(
    "GET /v1/tables/<table_id>",
    Who.VIEWER,
    Load.PLAY,
    headers=["IfNoneMatch"],
    returns=TableView,
    also={304: "The view still has the ETag that was sent."},
)
def get_table(call: Call, table_id: str) -> Response:
    """Get your view of a table

    It holds all that your token may know, with your `legal_moves`, and comes with an `ETag`.
    """
    result = transact(call.store, table_id, call.caller)
    snapshot, viewer, _ = result
    who = viewer.role if viewer.seat is None else viewer.seat
    etag = f"{snapshot.table.version}-{snapshot.commit_id}-{who}"
    if language := call.language:
        etag += f"-{language.tag}"
    unchanged = call.request.if_none_match.contains_weak(etag)
    response = Response(status=304) if unchanged else as_json(call.view(result))
    response.headers["ETag"] = f'"{etag}"'
    response.headers["Cache-Control"] = "private, no-cache"
    response.headers["Vary"] = "Authorization, X-API-Key, Cardtable-Player"
    return response


@blueprint.operation(
    "GET /v1/tables/<table_id>/legal-moves", Who.VIEWER, Load.PLAY, returns=LegalMoves
)
def get_legal_moves(call: Call, table_id: str) -> LegalMoves:
    """List your legal moves

    The same list as in your view, in a stable order. What is not listed is refused.
    """
    view = call.view(transact(call.store, table_id, call.caller))
    return LegalMoves(view.version, view.legal_moves)


@blueprint.operation(
    "POST /v1/tables/<table_id>/moves",
    Who.SEAT,
    Load.PLAY,
    body=MoveRequest,
    returns=Update,
    errors=[*_NO_MOVE, Code.STALE_MOVE, Code.ILLEGAL_MOVE],
)
def make_move(call: Call, table_id: str, body: dict[str, Any]) -> Update:
    """Make a move

    The answer has this move's own events, and your view after it. Send the `version` that the
    player saw, and a move whose question has closed since is refused as `stale_move`. Send an
    `Idempotency-Key`, and a retry can never move twice.
    """
    submission = games.Submission.of(body)
    result = games.make_move(call.store, table_id, call.caller, submission, call.key(submission))
    return render.update(result, call.language)


@blueprint.operation("GET /v1/tables/<table_id>/hint", Who.SEAT, returns=Hint, errors=_NO_MOVE)
def get_hint(call: Call, table_id: str) -> Hint:
    """Get a hint

    The hard bot's move, from nothing but what this seat has seen. It changes nothing. A table
    that is competitive, or has `hints` off, answers 403.
    """
    (snapshot, viewer, _), move = games.get_hint(call.store, table_id, call.caller)
    return render.Rendering(snapshot).hint(viewer, call.language, move)


@blueprint.operation(
    "GET /v1/tables/<table_id>/record",
    Who.VIEWER,
    returns=GameRecord,
    errors=[Code.GAME_NOT_OVER],
)
def get_record(call: Call, table_id: str) -> GameRecord:
    """Get the record of a game that is over

    It reveals the seed, and with that every card. `cardtable verify` replays it offline.
    """
    record = replays.get_record(call.store, table_id, call.caller)
    moves: list[Any] = record.moves
    for index, move in enumerate(moves):
        pacing.take_turn()  # encoding 20,000 moves in one go would hold up the worker
        moves[index] = Raw(json.encode(move))
    return record


@blueprint.operation(
    "GET /v1/tables/<table_id>/replay",
    Who.VIEWER,
    query=ReplayQuery,
    returns=Replay,
    errors=[Code.GAME_NOT_OVER],
)
def get_replay(call: Call, table_id: str, **query: Any) -> Replay:
    """Step through a game that is over

    For each version, the Update that a seat or a spectator had then. Names are today's, since an
    old one is kept nowhere.
    """
    steps: list[Raw] = []
    size = 0
    for result in replays.get_replay(call.store, call.account, table_id, call.caller, **query):
        if len(steps) == MOST_STEPS or size >= MOST_STEP_BYTES:
            return Replay(steps, cursor=result.snapshot.after)
        steps.append(Raw(json.encode(render.update(result, call.language))))
        size += len(steps[-1])
    return Replay(steps)


@blueprint.operation(
    "POST /v1/tables/<table_id>/resign",
    Who.SEAT,
    body=EmptyRequest,
    returns=TableView,
    errors=[Code.NOT_STARTED, Code.GAME_OVER],
)
def resign(call: Call, table_id: str) -> TableView:
    """Give up the game

    Your seat forfeits: it is placed below all who stay, and a bot plays its cards. Your token goes
    on watching. With one seat or no player left, the game ends at once.
    """
    key = call.key("resign")
    return call.view(games.resign(call.store, table_id, call.caller, key))
