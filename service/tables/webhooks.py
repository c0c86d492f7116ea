"""What a platform is told by webhook. It holds no token, and no card that is hidden."""

from collections.abc import Collection
from datetime import datetime
from typing import Annotated, Any

import msgspec

from engine import Event, Outcome
from engine.fields import Instant, Seat, doc
from engine.migrations import with_old_rules, without_old_rules
from engine.options import Options
from engine.setup import find_game, read_options
from engine.views import Shown
from service.tables import log
from service.tables.change import Change, Notification, Topic
from service.tables.dates import CreatedAt, EndedAt, UpdatedAt, dates_of
from service.tables.model import SeatKind, SeatState, Status, Table
from service.tables.records import HasLeft, RematchOf, StandInMoves
from service.tables.renaming import Renaming
from service.times import rfc3339

LIFETIME_MS = 24 * 3_600_000  # for how long delivery is tried
TURNS_KEPT_FOR = 50  # versions


class WebhookSeat(Shown, frozen=True):
    """Who sits in a seat."""

    seat: Seat
    kind: SeatKind
    name: str | None = None
    metadata: dict[str, str] | None = None
    player_id: str | None = None
    stand_in_moves: StandInMoves = None
    left: HasLeft = None


class WebhookData(Shown, frozen=True):
    """The table that a webhook is about."""

    table_id: str
    game: str
    version: Annotated[int, doc("When it happened. Webhooks may arrive out of order.")]
    status: Status
    seats: list[WebhookSeat]
    metadata: dict[str, str] | None = None
    seat: Annotated[Seat | None, doc("The seat that it is about, such as whose turn came.")] = None
    player_id: Annotated[str | None, doc("That seat's player, even if they have left it.")] = None
    outcome: Outcome | None = None
    rematch_of: RematchOf = None
    rematch_table_id: Annotated[str | None, doc("The follow-up table, once there is one.")] = None
    events: Annotated[list[Any] | None, Event] = None  # in `table.updated`, the spectator's
    # In `table.updated`: at least those that the creator chose.
    options: Annotated[Any, Options] = None
    group: str | None = None
    created_at: CreatedAt = None
    updated_at: UpdatedAt = None
    ended_at: EndedAt = None


class Webhook(Shown, frozen=True):
    """The body of a webhook, which is signed as the Standard Webhooks specification says."""

    type: Topic
    timestamp: Annotated[str, doc("When it happened.", extra={"format": "date-time"})]
    data: WebhookData


class _Stamped(msgspec.Struct):
    timestamp: datetime


def payloads_for(change: Change, topics: Collection[str]) -> dict[str, bytes]:
    """The body of each webhook of these topics that a change causes, by the webhook's id."""
    table = change.table
    notifications = [
        *change.notifications,
        Notification("table.updated", table.version, table.status),
    ]
    return {
        _id(change, number, notification): _payload(change, notification)
        for number, notification in enumerate(notifications)
        if notification.topic in topics
    }


def expiry_payload(table: Table, now: Instant) -> bytes:
    """It outlives its table, and so any erasure. That is why it says nothing of any player."""
    seats = [WebhookSeat(seat, state.kind) for seat, state in enumerate(table.seats)]
    about = (table.id, table.config.game, table.version, table.status)
    more = {"rematch_of": table.rematch_of, "group": table.config.group, **dates_of(table)}
    data = WebhookData(*about, seats, table.config.metadata, **more)
    return msgspec.json.encode(Webhook("table.expired", rfc3339(now), data))


def trial_payload(now: Instant) -> bytes:
    """Its table does not exist. It is there so that a receiver can read it like any other."""
    data = WebhookData("0" * 24, "go_fish", 0, Status.WAITING, [])
    return msgspec.json.encode(Webhook("webhook.test", rfc3339(now), data))


def created_at(payload: bytes) -> Instant:
    return round(msgspec.json.decode(payload, type=_Stamped).timestamp.timestamp() * 1000)


def with_new_name(payload: bytes, renaming: Renaming) -> bytes:
    webhook = msgspec.json.decode(payload)
    seats = webhook["data"]["seats"]
    for seat in renaming.seats_among([each.get("name") for each in seats]):
        del seats[seat]["name"]
        if renaming.new is not None:
            seats[seat]["name"] = renaming.new
    return msgspec.json.encode(webhook)


def without_player(payload: bytes, player_id: str) -> bytes:
    webhook = msgspec.json.decode(payload)
    for part in (webhook["data"], *webhook["data"]["seats"]):
        if part.get("player_id") == player_id:
            for name in ("player_id", "name", "metadata") if "kind" in part else ("player_id",):
                part.pop(name, None)
    return msgspec.json.encode(webhook)


def superseded_by(change: Change) -> list[str]:
    """The ids that the `seat.turn` webhooks of long ago would have, if they are still unsent."""
    table = change.table
    if table.version // TURNS_KEPT_FOR == change.old_version // TURNS_KEPT_FOR:
        return []
    end = (table.version // TURNS_KEPT_FOR - 1) * TURNS_KEPT_FOR
    still_open_from = max(table.closed_in.values(), default=0)  # versions come without moves too
    versions = range(max(end - TURNS_KEPT_FOR, 0), min(end, still_open_from))
    seats = [seat for seat, state in enumerate(table.seats) if state.had_a_player]
    return [_turn_id(table.id, version, seat) for version in versions for seat in seats]


def _id(change: Change, number: int, notification: Notification) -> str:
    if notification.topic == "seat.turn":
        return _turn_id(change.table.id, notification.version, notification.seat)
    return f"{change.table.id}_{change.commit_id}_{number}"


def _turn_id(table_id: str, version: int, seat: Seat | None) -> str:
    return f"{table_id}_v{version}_{seat}"


def _payload(change: Change, notification: Notification) -> bytes:
    table, topic = change.table, notification.topic
    is_finished = notification.status is Status.FINISHED
    has_ended = is_finished or notification.status is Status.ABANDONED
    data = WebhookData(
        table_id=table.id,
        game=table.config.game,
        version=notification.version,
        status=notification.status,
        seats=[_seat(seat, state) for seat, state in enumerate(table.seats)],
        metadata=table.config.metadata,
        group=table.config.group,
        seat=notification.seat,
        player_id=notification.player_id,
        outcome=table.match.outcome if is_finished else None,
        rematch_of=table.rematch_of,
        rematch_table_id=table.rematch.table_id if table.rematch else None,
        events=log.events_seen_by(change.entries, None) if topic == "table.updated" else None,
        options=_options(table) if topic == "table.updated" else None,
        **dates_of(table) | ({} if has_ended else {"ended_at": None}),
    )
    return msgspec.json.encode(Webhook(topic, rfc3339(change.now), data))


def _options(table: Table) -> dict[str, Any]:
    """Whoever words the events takes a new option that is left out to have its old value."""
    game, chosen = table.config.game, table.config.options
    if table.is_mid_upgrade:  # and that may be an older instance, which does not know them
        return without_old_rules(game, chosen)
    settled = read_options(find_game(game), chosen).settled(len(table.seats))
    return {name: getattr(settled, name) for name in with_old_rules(game, {})} | chosen


def _seat(seat: Seat, state: SeatState) -> WebhookSeat:
    who = (state.name, state.metadata, state.player_id)
    return WebhookSeat(seat, state.kind, *who, state.stand_in_moves or None, state.has_left or None)
