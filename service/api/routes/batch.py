"""Driving many tables with one request."""

from collections import Counter
from functools import partial
from typing import Any

from msgspec import Raw, json

from service import metrics, pacing
from service.access.idempotency import IdempotencyKey, fingerprint
from service.access.roles import Caller, Role
from service.actions import batches, games
from service.actions.transaction import transact
from service.api.call import Call
from service.api.callers import Who, caller_in
from service.api.operations import Blueprint
from service.api.problems import problem_for
from service.api.schemas.requests import BatchRequest
from service.errors import ApiError, Code, invalid
from service.limits import Cost, Load
from service.push import polls
from service.store.tables import PAGE_SIZE
from service.views.render import Rendering
from service.views.responses import BatchResult, BatchResults

blueprint = Blueprint("Batch", "For bot farms, and for backends that play for their users.")

# A full batch of long reads for full tables would otherwise be tens of megabytes.
VERSIONS_IN_AN_ANSWER = 4_000
MOST_BYTES_IN_AN_ANSWER = 8 * 2**20  # items that are under way are finished beyond it

Item = dict[str, Any]


@blueprint.operation(
    "POST /v1/batch", Who.ANYONE_OR_KEY, Load.PLAY, body=BatchRequest, returns=BatchResults
)
def run_batch(call: Call, body: dict[str, Any]) -> BatchResults:
    """Make moves and read events at up to 100 tables

    Each item has the guarantees of a request of its own, counts against its token's rate limit,
    and fails alone. Items for one table apply in order. The request's `Idempotency-Key` covers
    every item that has no key of its own. A repeat tries refused items afresh, so send `version`.
    With `wait`, a batch of reads is one long poll on all its tables. One with a move, or with an
    item that fails, is answered at once.
    """
    items, wait = body["items"], body.get("wait", 0)
    batch = _Batch(call, items, body.get("until"), waits=bool(wait))
    answers = batch.run()
    if wait and items and len(batch.unanswered) == len(items):
        del answers
        polls.wait_for_any(call.services.feeds, batch.unanswered, call.connection, wait)
        answers = _Batch(call, items, None, waits=True).run()
    refused = [a for a in answers if isinstance(a, ApiError) and a.code is Code.RATE_LIMITED]
    if call.account.is_over_budget and refused and len(refused) == len(items):
        raise min(refused, key=lambda each: each.retry_after_ms)  # no item was owed
    return BatchResults([_failure(call, a) if isinstance(a, Exception) else a for a in answers])


class _Batch:
    def __init__(
        self, call: Call, items: list[Item | Exception], until: polls.Until | None, *, waits: bool
    ) -> None:
        self.unanswered: list[polls.Poll] = []  # the reads that found nothing to tell
        self._call, self._items, self._until, self._waits = call, items, until, waits
        valid = [item for item in items if not isinstance(item, Exception)]
        views = sum(1 + len(item.get("also_for", ())) for item in valid)
        self._page_size = min(PAGE_SIZE, VERSIONS_IN_AN_ANSWER // max(1, views))
        self._shared_key = call.key_header
        self._fingerprint = self._shared_key and fingerprint(valid)
        self._key_uses: Counter[str] = Counter()
        self._size = 0

    def run(self) -> list[Raw | Exception]:
        self._call.account.spend(Cost.BATCH_ITEM * len(self._items))
        return batches.run_all(list(map(self._job, self._items)))

    def _job(self, item: Item | Exception) -> batches.Job[Raw] | Exception:
        if isinstance(item, Exception):
            return item
        try:
            caller = caller_in(item, self._call.caller, Role.SEAT if "move" in item else None)
            if len(set(also_for := item.get("also_for", ()))) < len(also_for):
                raise invalid(("also_for", "Must not list a token twice."))
        except ApiError as error:
            return error.with_traceback(None)
        key = self._key_for(item, caller) if "move" in item else None
        return batches.Job(item["table_id"], partial(self._answer, item, caller, key))

    def _key_for(self, item: Item, caller: Caller) -> IdempotencyKey:
        """A move's own key, or else one that is derived from the request's."""
        if own_key := item.get("idempotency_key"):
            return IdempotencyKey.of(
                own_key, caller.digest, caller.secret, (games.Submission.of(item),)
            )
        # A caller's first move takes the key as it is, so that any other use of it is noticed.
        key = self._shared_key and self._shared_key + "\0" * self._key_uses[caller.digest]
        self._key_uses[caller.digest] += 1
        return IdempotencyKey.of(key, caller.digest, caller.secret, self._fingerprint)

    def _answer(self, item: Item, caller: Caller, key: IdempotencyKey | None) -> Raw:
        if self._size >= MOST_BYTES_IN_AN_ANSWER:
            detail = "The answer to this batch is full. Send this item in another."
            raise ApiError(Code.RATE_LIMITED, detail, retry_after_ms=0)
        others = list(map(Caller.with_secret, item.get("also_for", ())))
        wanted: dict[str, Any] = {"limit": self._page_size, "also_for": others}
        store, table_id, after = self._call.store, item["table_id"], item.get("after")
        if key:
            move = games.Submission.of(item)
            result = games.make_move(store, table_id, caller, move, key, after=after, **wanted)
        else:
            after = after or 0
            result = transact(store, table_id, caller, after=after, to_follow=self._waits, **wanted)
            poll = polls.Poll(result, caller, after, self._until, wants_events=False)
            if not poll.is_answered:
                self.unanswered.append(poll)
        pacing.take_turn()
        rendering, language = Rendering(result.snapshot), self._call.language
        updates = [rendering.update(each, language) for each in (result.viewer, *result.also_for)]
        rendered = json.encode(BatchResult(200, updates))
        self._size += len(rendered)
        return Raw(rendered)


def _failure(call: Call, error: Exception) -> BatchResult:
    problem = problem_for(error, call.language, "runBatch")
    # The batch itself answers 200, which would hide this from every alert.
    metrics.REQUESTS.labels("failedBatchItem", problem.status).inc()
    if problem.status == 429:
        call.account.count_refusal()
    return BatchResult(problem.status, problem=problem)
