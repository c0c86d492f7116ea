"""Driving many tables with one request."""

from collections import Counter, defaultdict
from contextvars import copy_context
from typing import Any

import gevent
from marshmallow import ValidationError
from msgspec import Struct

from service import metrics
from service.api import callers, render
from service.api.callers import runtime
from service.api.operations import Blueprint, Who
from service.api.replies import problem_for
from service.api.schemas.requests import BatchRequest
from service.api.schemas.responses import BatchResult, BatchResults
from service.tables.access import Caller
from service.tables.errors import Code
from service.tables.keeper import Keeper
from service.tables.readings import Look
from service.tables.receipts import Once, fingerprint
from service.tables.requests import playing
from service.tables.requests.playing import Submission

blueprint = Blueprint("Batch", "For bot farms, and for backends that hold their players' tokens.")

# A full batch of long reads for full tables would otherwise be tens of megabytes.
VERSIONS_IN_AN_ANSWER = 4_000


class _Item(Struct):
    table_id: str
    caller: Caller
    companions: list[Caller]
    after: int | None
    submission: Submission | None
    once: Once


@blueprint.operation("POST /v1/batch", Who.ANYONE, body=BatchRequest, answers=BatchResults)
def run_batch(body: dict[str, Any]) -> BatchResults:
    """Make moves and read events at up to 100 tables

    Each item has the guarantees of a request of its own, counts against its token's rate limit,
    and fails alone. Items for one table apply in order. The request's `Idempotency-Key` covers
    every item that has no key of its own. A repeat tries refused items afresh, so send `version`.
    """
    given = dict(enumerate(body["items"]))
    results = {p: _failure(item) for p, item in given.items() if isinstance(item, ValidationError)}
    items = _items({place: item for place, item in given.items() if place not in results})
    page = VERSIONS_IN_AN_ANSWER // max(1, sum(1 + len(i.companions) for i in items.values()))
    queues: defaultdict[str, dict[int, _Item]] = defaultdict(dict)
    for place, item in items.items():
        queues[item.table_id][place] = item
    # The tables go side by side, so that their reads share round trips, and so do their commits.
    keeper = runtime().keeper
    # Each gets a copy of the context, so that its log lines carry the request's id.
    jobs = [
        gevent.spawn(copy_context().run, _run_in_order, keeper, queue, page)
        for queue in queues.values()
    ]
    for job in jobs:
        results |= job.get()
    return BatchResults([results[place] for place in sorted(results)])


def _items(loaded: dict[int, dict[str, Any]]) -> dict[int, _Item]:
    shared_key = callers.idempotency_key()
    whole_batch = shared_key and fingerprint(list(loaded.values()))
    uses: Counter[str] = Counter()
    items = {}
    for place, fields in loaded.items():
        tokens = (fields["token"], *fields.get("also_for", ()))
        caller, *companions = (Caller.with_secret(token.strip()) for token in tokens)
        move = fields.get("move")
        submission = move and Submission(move, fields.get("version"), fields.get("reaction_ms"))
        if own_key := fields.get("idempotency_key", "").strip():
            once = Once.of(own_key, caller.digest, caller.secret, (submission,))
        else:
            # A token's first move takes the key as it is, so that any other use of it is noticed.
            key = shared_key and shared_key + "\0" * uses[caller.digest]
            once = Once.of(key, caller.digest, caller.secret, whole_batch)
            uses[caller.digest] += bool(submission)
        after = fields.get("after")
        items[place] = _Item(fields["table_id"], caller, companions, after, submission, once)
    return items


def _run_in_order(keeper: Keeper, queue: dict[int, _Item], page: int) -> dict[int, BatchResult]:
    results = {}
    outage = None
    for place, item in queue.items():
        # After a 503 the item's fate is unknown, so those behind it must not overtake it.
        results[place] = result = outage or _run(keeper, item, page)
        if result.problem and result.problem.code is Code.UNAVAILABLE:
            outage = result
    return results


def _run(keeper: Keeper, item: _Item, page: int) -> BatchResult:
    try:
        return BatchResult(200, [render.update(look.cut_to(page)) for look in _looks(keeper, item)])
    except Exception as error:
        return _failure(error)


def _looks(keeper: Keeper, item: _Item) -> list[Look]:
    table_id, caller, companions = item.table_id, item.caller, item.companions
    if item.submission:
        return playing.move(
            keeper, table_id, caller, item.submission, item.once, companions, item.after
        )
    look = playing.look(keeper, table_id, caller, after=item.after or 0)
    return [look, *playing.also_for(look.reading, companions)]


def _failure(error: Exception) -> BatchResult:
    problem = problem_for(error)
    # The batch itself answers 200, which would hide this from every alert.
    metrics.REQUESTS.labels("failedBatchItem", problem.status).inc()
    return BatchResult(problem.status, problem=problem)
