"""Hearing what happens at a table, by long poll or by Server-Sent Events, and who is there."""

from typing import Any

from flask import Response

from service.access import tokens
from service.actions.transaction import transact
from service.api.call import Call
from service.api.callers import Who
from service.api.operations import Blueprint
from service.api.schemas.requests import EmptyRequest, EventsQuery, StreamQuery
from service.errors import ApiError, Code, invalid
from service.limits import Load
from service.push import presence as presences
from service.push.polls import poll
from service.push.streams import RECONNECT_SOON, Stream
from service.store.errors import StoreUnavailable
from service.times import rfc3339
from service.views.responses import Presence, StreamTicket, Update

blueprint = Blueprint("Live", "Events, as they happen or from any version on, and who is online.")

EVENT_STREAM = "text/event-stream"


@blueprint.operation(
    "GET /v1/tables/<table_id>/events", Who.VIEWER, Load.PLAY, query=EventsQuery, returns=Update
)
def get_events(call: Call, table_id: str, **query: Any) -> Update:
    """Get the events after a version, or wait for them

    With `wait` this is a long poll. It answers 200 also when nothing happened, and at once when
    the game is over. A page never splits a version; `cursor` says that another follows.
    """
    feeds = call.services.feeds
    rendering, viewer = poll(call.store, feeds, table_id, call.caller, call.connection, **query)
    return rendering.update(viewer, call.language)


@blueprint.operation(
    "GET /v1/tables/<table_id>/stream",
    Who.VIEWER_OR_TICKET,
    Load.PLAY,
    query=StreamQuery,
    headers=["LastEventId"],
    returns=EVENT_STREAM,
)
def stream_events(
    call: Call, table_id: str, after: int | None = None, presence: bool = False, ticket: str = ""
) -> Response:
    """Follow a table by Server-Sent Events

    Each `update` event has an Update as its data, and as its id the last version that its events
    reach. The stream resumes from `Last-Event-ID`, else from `after`, else it begins with the
    current view. Only an `end` event means that the game is over: if the connection closes
    without one, connect again. A `presence` event has a Presence as its data.
    """
    after, feeds = _last_event_id(call, or_else=after), call.services.feeds
    try:
        first = transact(call.store, table_id, call.caller, after=after, to_follow=True)
        stream = Stream(
            feeds, first, call.caller, call.account, call.language, wants_presence=presence
        )
        stream.open(first, call.connection)
    except (StoreUnavailable, ApiError) as error:
        is_transient = not isinstance(error, ApiError) or error.code is Code.UNAVAILABLE
        if call.caller.ticket and is_transient:
            # EventSource gives up for good on any other status, and retries after this one.
            return Response(RECONNECT_SOON, content_type=EVENT_STREAM)
        raise
    return Response(stream, headers={"X-Accel-Buffering": "no"}, content_type=EVENT_STREAM)


@blueprint.operation(
    "POST /v1/tables/<table_id>/stream-tickets",
    Who.VIEWER,
    Load.PLAY,
    body=EmptyRequest,
    returns=StreamTicket,
    status=201,
)
def create_stream_ticket(call: Call, table_id: str) -> StreamTicket:
    """Get a ticket for the stream

    A browser's EventSource cannot send headers, and a token does not belong in a URL. A ticket
    lasts five minutes and opens nothing but the stream. An open stream outlives its ticket.
    """
    key = call.key("ticket")
    snapshot, viewer, _ = transact(call.store, table_id, call.caller, key=key, to_follow=True)
    expires_at = snapshot.now + tokens.TICKET_LIFETIME_MS
    ticket = tokens.ticket(viewer.token_digest, table_id, expires_at)
    return StreamTicket(ticket, rfc3339(expires_at))


@blueprint.operation("GET /v1/tables/<table_id>/presence", Who.VIEWER, returns=Presence)
def get_presence(call: Call, table_id: str) -> Presence:
    """See which players are online

    A seat is online while it holds a stream, a socket or a long poll on the table, and for ten
    seconds after that or after its last request there. Bots are not listed.
    """
    table = transact(call.store, table_id, call.caller).snapshot.table
    marks = call.services.feeds.presence.read(table_id)
    return Presence(presences.online(presences.digests_at(table), marks))


def _last_event_id(call: Call, or_else: int | None) -> int | None:
    text = call.request.headers.get("Last-Event-ID", "").strip()
    if not text:
        return or_else
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise invalid(("Last-Event-ID", "Must be the id of an `update` event, which is a version."))
    return int(text)
