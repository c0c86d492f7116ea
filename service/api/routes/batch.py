"""Driving many tables with one request."""

from collections import defaultdict
from typing import Any

import gevent
from marshmallow import ValidationError

from service.api import callers, render
from service.api.callers import runtime
from service.api.operations import Blueprint, Who
from service.api.replies import problem_for
from service.api.schemas.requests import BatchRequest
from service.api.schemas.responses import BatchResult, BatchResults
from service.tables import playing
from service.tables.access import Caller
from service.tables.errors import Code
from service.tables.keeper import Keeper
from service.tables.playing import Submission
from service.tables.readings import Look
from service.tables.receipts import Once

blueprint = Blueprint("Batch", "For bot farms, and for backends that hold their players' tokens.")

Item = dict[str, Any]


@blueprint.operation("POST /v1/batch", Who.ANYONE, body=BatchRequest, answers=BatchResults)
def run_batch(body: dict[str, Any]) -> BatchResults:
    """Make moves and read events at up to 100 tables

    Each item has the guarantees of a request of its own, counts against its token's rate limit,
    and fails alone. Items for one table apply in order. An item with no `idempotency_key` takes
    one from the request's `Idempotency-Key` and its place in the list.
    """
    results: dict[int, BatchResult] = {}
    queues: defaultdict[str, dict[int, Item]] = defaultdict(dict)
    shared_key = callers.idempotency_key()
    for place, item in enumerate(body["items"]):
        if isinstance(item, ValidationError):
            results[place] = _failure(item)
        else:
            item.setdefault("idempotency_key", shared_key and f"{shared_key}/{place}")
            queues[item["table_id"]][place] = item
    # The tables go side by side, so that their reads share round trips, and so do their commits.
    keeper = runtime().keeper
    for job in [gevent.spawn(_run_in_order, keeper, queue) for queue in queues.values()]:
        results |= job.get()
    return BatchResults([results[place] for place in sorted(results)])


def _run_in_order(keeper: Keeper, queue: dict[int, Item]) -> dict[int, BatchResult]:
    results = {}
    outage = None
    for place, item in queue.items():
        # After a 503 the item's fate is unknown, so those behind it must not overtake it.
        results[place] = result = outage or _run(keeper, item)
        if result.problem and result.problem.code is Code.UNAVAILABLE:
            outage = result
    return results


def _run(keeper: Keeper, item: Item) -> BatchResult:
    try:
        return BatchResult(200, [render.update(look) for look in _looks(keeper, item)])
    except Exception as error:
        return _failure(error)


def _looks(keeper: Keeper, item: Item) -> list[Look]:
    table_id, after = item["table_id"], item.get("after")
    caller, *companions = (
        Caller.with_token(token.strip()) for token in (item["token"], *item.get("also_for", ()))
    )
    if "move" not in item:
        look = playing.look(keeper, table_id, caller, after=after or 0)
        return [look, *playing.also_for(look.reading, companions)]
    submission = Submission(item["move"], item.get("version"), item.get("reaction_ms"))
    once = Once.of(item["idempotency_key"].strip(), caller.digest, caller.secret, (submission,))
    return playing.move(keeper, table_id, caller, submission, once, companions, after)


def _failure(error: Exception) -> BatchResult:
    problem = problem_for(error)
    return BatchResult(problem.status, problem=problem)
