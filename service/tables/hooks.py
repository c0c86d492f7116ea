"""What a platform is told by webhook. It holds no card and no token."""

from typing import Annotated

import msgspec

from engine import Outcome
from engine.fields import Seat, doc
from engine.views import Shown
from service.store.commits import Hook
from service.tables.change import Change, News, Topic
from service.tables.model import Kind, Status
from service.times import rfc3339


class WebhookSeat(Shown, frozen=True):
    """Who sits in a seat."""

    seat: Seat
    kind: Kind
    name: str | None = None
    metadata: dict[str, str] | None = None


class WebhookData(Shown, frozen=True):
    """The table that a webhook is about."""

    table_id: str
    game: str
    version: Annotated[int, doc("When it happened. Webhooks may arrive out of order.")]
    status: Status
    seats: list[WebhookSeat]
    metadata: dict[str, str] | None = None
    seat: Annotated[Seat | None, doc("In `seat.turn`, the seat whose turn came.")] = None
    outcome: Outcome | None = None


class Webhook(Shown, frozen=True):
    """The body of a webhook, which is signed as the Standard Webhooks specification says."""

    type: Topic
    timestamp: Annotated[str, doc("When it happened.", extra={"format": "date-time"})]
    data: WebhookData


def hooks_for(change: Change, platform: str) -> list[Hook]:
    return [
        Hook(platform, f"{change.table.id}_{change.head}_{n}", _payload(change, news), change.now)
        for n, news in enumerate(change.news)
    ]


def _payload(change: Change, news: News) -> bytes:
    table = change.table
    ended = news.topic == "table.ended"
    data = WebhookData(
        table_id=table.id,
        game=table.terms.game,
        version=news.version,
        status=table.status if ended else Status.PLAYING,
        seats=[WebhookSeat(s, c.kind, c.name, c.metadata) for s, c in enumerate(table.chairs)],
        metadata=table.terms.metadata,
        seat=news.seat,
        outcome=table.match.outcome if ended else None,
    )
    return msgspec.json.encode(Webhook(news.topic, rfc3339(change.now), data))
