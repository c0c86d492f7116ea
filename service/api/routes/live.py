"""Hearing what happens at a table: by long poll, or by Server-Sent Events."""

from collections.abc import Iterator
from typing import Any

from flask import Response, request

from service.api import callers, render
from service.api.callers import runtime
from service.api.operations import Blueprint, Who
from service.api.replies import encode
from service.api.schemas.requests import EmptyRequest, EventsQuery, StreamQuery
from service.api.schemas.responses import StreamTicket, Update
from service.live.polls import poll
from service.live.streams import Stream
from service.store.errors import StoreUnavailable
from service.tables import tokens
from service.tables.access import Caller
from service.tables.errors import Code, Refused, invalid
from service.tables.readings import Look
from service.tables.requests import playing
from service.times import rfc3339

blueprint = Blueprint("Live", "Events, as they happen or from any version on.")

EVENT_STREAM = "text/event-stream"
_RECONNECT_SOON = b"retry: 1000\n\n"


@blueprint.operation(
    "GET /v1/tables/<table_id>/events", Who.ANY_TOKEN, query=EventsQuery, answers=Update
)
def get_events(table_id: str, query: dict[str, Any]) -> Update:
    """Get the events after a version, or wait for them

    With `wait` this is a long poll. It answers 200 also when nothing happened, and at once when
    the game is over. A page never splits a version; `cursor` says that another follows.
    """
    live, caller = runtime(), callers.at_table()
    look = poll(live.keeper, live.listeners, table_id, caller, callers.connection(), **query)
    return render.update(look)


@blueprint.operation(
    "GET /v1/tables/<table_id>/stream",
    Who.TOKEN_OR_TICKET,
    query=StreamQuery,
    headers=["LastEventId"],
    answers=EVENT_STREAM,
)
def stream_events(table_id: str, query: dict[str, Any]) -> Response:
    """Follow a table by Server-Sent Events

    Each `update` event has an Update as its data, and as its id the last version that its events
    reach. The stream resumes from `Last-Event-ID`, else from `after`, else it begins with the
    current view. Only an `end` event means that the game is over: if the connection closes
    without one, connect again.
    """
    by_ticket = "ticket" in query and not callers.bearer()
    caller = Caller(ticket=query["ticket"]) if by_ticket else callers.at_table()
    after = _last_event_id(or_else=query.get("after"))
    try:
        first = playing.look(runtime().keeper, table_id, caller, after=after)
        stream = runtime().open_stream(first, callers.connection())
    except (StoreUnavailable, Refused) as error:
        will_pass = not isinstance(error, Refused) or error.code is Code.UNAVAILABLE
        if by_ticket and will_pass:
            # EventSource gives up for good on any other status, and retries after this one.
            return Response(_RECONNECT_SOON, content_type=EVENT_STREAM)
        raise
    response = Response(_Frames(stream), content_type=EVENT_STREAM, direct_passthrough=True)
    response.headers["X-Accel-Buffering"] = "no"
    return response


@blueprint.operation(
    "POST /v1/tables/<table_id>/stream-tickets",
    Who.ANY_TOKEN,
    body=EmptyRequest,
    answers=StreamTicket,
    status=201,
)
def create_stream_ticket(table_id: str, body: object) -> StreamTicket:
    """Get a ticket for the stream

    A browser's EventSource cannot send headers, and a token does not belong in a URL. A ticket
    lasts five minutes and opens nothing but the stream. An open stream outlives its ticket.
    """
    caller = callers.at_table()
    look = playing.look(runtime().keeper, table_id, caller, once=callers.once(caller, "ticket"))
    expires_at = look.reading.now + tokens.TICKET_LIFETIME_MS
    return StreamTicket(tokens.ticket(look.viewer.token, table_id, expires_at), rfc3339(expires_at))


def _last_event_id(or_else: int | None) -> int | None:
    text = request.headers.get("Last-Event-ID", "").strip()
    if not text:
        return or_else
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise invalid(("Last-Event-ID", "Must be the id of an `update` event, which is a version."))
    return int(text)


def frame(look: Look | None) -> bytes:
    if look is None:
        return b": keep-alive\n\n"
    return b"id: %d\nevent: update\ndata: %b\n\n" % (look.reading.upto, encode(render.update(look)))


class _Frames:
    """A stream as a WSGI body. Thousands lie idle, so it goes to the server with no wrapper."""

    __slots__ = ("_stream",)

    def __init__(self, stream: Stream) -> None:
        self._stream = stream

    def __iter__(self) -> Iterator[bytes]:
        yield _RECONNECT_SOON
        yield from map(frame, self._stream)
        if self._stream.reached_the_end:
            yield b"event: end\ndata: {}\n\n"

    def close(self) -> None:
        self._stream.close()
