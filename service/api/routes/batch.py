"""Driving many tables with one request."""

from collections import Counter
from typing import Any

from msgspec import Raw

from service import metrics
from service.api import callers, render
from service.api.callers import runtime
from service.api.operations import Blueprint, Who
from service.api.replies import encode, problem_for
from service.api.schemas.requests import BatchRequest
from service.api.schemas.responses import BatchResult, BatchResults
from service.tables.access import Caller, Viewer
from service.tables.readings import Reading
from service.tables.receipts import Once, fingerprint
from service.tables.requests import batches
from service.tables.requests.moving import Order, Submission
from service.tables.requests.waves import Place

blueprint = Blueprint("Batch", "For bot farms, and for backends that hold their players' tokens.")

# A full batch of long reads for full tables would otherwise be tens of megabytes.
VERSIONS_IN_AN_ANSWER = 4_000


@blueprint.operation("POST /v1/batch", Who.ANYONE, body=BatchRequest, answers=BatchResults)
def run_batch(body: dict[str, Any]) -> BatchResults:
    """Make moves and read events at up to 100 tables

    Each item has the guarantees of a request of its own, counts against its token's rate limit,
    and fails alone. Items for one table apply in order. The request's `Idempotency-Key` covers
    every item that has no key of its own. A repeat tries refused items afresh, so send `version`.
    """
    given = dict(enumerate(body["items"]))
    orders = _orders({p: item for p, item in given.items() if not isinstance(item, Exception)})
    views = sum([1 + len(order.companions) for order in orders.values()])
    page = VERSIONS_IN_AN_ANSWER // max(1, views)

    def show(reading: Reading, viewers: list[Viewer]) -> Raw:
        return Raw(encode(BatchResult(200, render.updates(reading.cut_to(page), viewers))))

    outcomes = given | batches.carry_out(runtime().keeper, orders, show)
    return BatchResults([_failure(o) if isinstance(o, Exception) else o for o in outcomes.values()])


def _orders(items: dict[Place, dict[str, Any]]) -> dict[Place, Order]:
    shared_key = callers.idempotency_key()
    whole_batch = shared_key and fingerprint(list(items.values()))
    uses: Counter[str] = Counter()
    orders = {}
    for place, item in items.items():
        caller, *companions = map(Caller.with_secret, (item["token"], *item.get("also_for", ())))
        orders[place] = order = Order(item["table_id"], caller, companions=companions)
        if "move" not in item:
            order.after = item.get("after", 0)
            continue
        order.after = item.get("after")
        order.submission = Submission(item["move"], item.get("version"), item.get("reaction_ms"))
        if own_key := item.get("idempotency_key"):
            order.once = Once.of(own_key, caller.digest, caller.secret, (order.submission,))
        else:
            # A token's first move takes the key as it is, so that any other use of it is noticed.
            key = shared_key and shared_key + "\0" * uses[caller.digest]
            order.once = Once.of(key, caller.digest, caller.secret, whole_batch)
            uses[caller.digest] += 1
    return orders


def _failure(error: Exception) -> BatchResult:
    problem = problem_for(error)
    # The batch itself answers 200, which would hide this from every alert.
    metrics.count_request("failedBatchItem", problem.status)
    return BatchResult(problem.status, problem=problem)
