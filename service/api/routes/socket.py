"""The handshake that turns a request into a WebSocket."""

from flask import Response
from websockets.datastructures import Headers
from websockets.exceptions import InvalidHandshake
from websockets.http11 import Request
from websockets.server import ServerProtocol

from service.api.call import Call
from service.api.callers import Who
from service.api.headers import is_origin_allowed
from service.api.operations import Blueprint
from service.api.sockets import Session
from service.errors import ApiError, Code
from service.limits import Load
from service.views.responses import SocketMessage

blueprint = Blueprint("Socket", "Moves and updates for many seats, over one WebSocket.")
blueprint.response_types.append(SocketMessage)


@blueprint.operation(
    "GET /v1/socket",
    Who.ANYONE_OR_KEY,
    Load.PLAY,
    returns=None,
    status=101,
    errors=[Code.MALFORMED_REQUEST, Code.FORBIDDEN],
)
def open_socket(call: Call) -> Response:
    """Open a WebSocket

    Send each `SocketRequest` as one message of JSON, and read `SocketMessage`s. Tokens travel in
    messages, never in the URL. A `follow` gets a `result`, an `update` at once and after each
    change, and an `end` when the game is over. A `move` gets a `result`, and its events come by
    `follow`. A refusal closes nothing. If the socket closes, open another and follow again with
    `after`.
    """
    if not is_origin_allowed(call.services.settings, call.request.environ):
        raise ApiError(Code.FORBIDDEN, "This origin is not among CARDTABLE_CORS_ORIGINS.")
    try:
        handshake = Request(call.request.path, Headers(list(call.request.headers)))
        accept, _, _ = ServerProtocol().process_request(handshake)
    except (InvalidHandshake, ValueError) as error:
        detail = f"Open this with a WebSocket client. A proxy must pass the upgrade on: {error}."
        raise ApiError(Code.MALFORMED_REQUEST, detail[:300]) from None
    if call.connection is None or call.services.feeds.is_closing:
        raise ApiError(Code.UNAVAILABLE, "This instance takes no socket now. Use another.")
    call.connection.successor = Session(call).run
    headers = {"Connection": "upgrade", "Upgrade": "websocket", "Sec-WebSocket-Accept": accept}
    response = Response(status=101, headers=headers)
    del response.content_type
    return response
