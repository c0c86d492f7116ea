"""What a platform is told about itself."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from engine.fields import doc
from engine.views import Shown
from service.actions.webhooks import Status
from service.settings import DAY_MS
from service.times import rfc3339
from service.views.responses import Time

_LARGE = {"format": "int64"}


class WebhookStatus(Shown, frozen=True, kw_only=True):
    """How the delivery of a platform's webhooks stands."""

    pending: Annotated[int, doc("How many have not been delivered yet.")]
    oldest_at: Annotated[Time | None, doc("When the oldest of those was caused.")] = None
    last_status: Annotated[int | None, doc("What the receiver answered the last attempt.")] = None
    last_error: Annotated[str | None, doc("Why the last attempt failed, if it did.")] = None
    stopped: Annotated[bool, doc("True after a 410, until they are resumed.")]
    paused_until: Annotated[Time | None, doc("If the receiver has asked for a pause.")] = None


class WebhookTest(Shown, frozen=True):
    """How the delivery of a test went."""

    delivered: Annotated[bool, doc("Whether the receiver answered 2xx.")]
    status: Annotated[int | None, doc("What it answered, if it did.")] = None
    error: Annotated[str | None, doc("Why it failed, if it did.")] = None


class UsageDay(Shown, frozen=True):
    """What a platform used on one day."""

    date: Annotated[str, doc("In UTC, as `2026-01-31`.")]
    tables: Annotated[int, doc("Created, also by quick matches and rematches.")]
    moves: Annotated[int, doc("By players, bots and timers.", extra=_LARGE)]
    refused: Annotated[int, doc("Requests that got 429.", extra=_LARGE)]


class Usage(Shown, frozen=True):
    """What a platform has used, and what its budgets have left."""

    days: Annotated[list[UsageDay], doc("Oldest first, from the first with any use to today.")]
    work_left: Annotated[int, doc("The units of work that it could cause at once.", extra=_LARGE)]
    storage_left: Annotated[int, doc("The KiB that it could store at once.", extra=_LARGE)]


def webhook_status(status: Status) -> WebhookStatus:
    return WebhookStatus(
        pending=status.pending,
        oldest_at=rfc3339(status.oldest_at) if status.oldest_at else None,
        last_status=status.last_answer.status,
        last_error=status.last_answer.error,
        stopped=status.is_stopped,
        paused_until=rfc3339(status.paused_until) if status.paused_until else None,
    )


def usage(by_day: Mapping[int, Counter[str]], work_left: int, storage_left: int) -> Usage:
    days = [
        UsageDay(rfc3339(day * DAY_MS)[:10], used["tables"], used["moves"], used["refused"])
        for day, used in by_day.items()
    ]
    return Usage(days, work_left, storage_left)
