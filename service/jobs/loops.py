"""Background work that outlives its faults."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import count

import gevent

from service.errors import ApiError, NoSuchTable, NotInstalled, Suspended
from service.store.errors import Conflict, StoreUnavailable
from service.store.queues import Queue
from service.store.tables import TableStore

AFTER_A_FAULT_S = 1.0
SET_ASIDE_MS = 15_000
CLAIMS_IN_VAIN = 5
LONGEST_SUSPENDED_MS = 300_000  # whoever comes back to the table sooner runs its timers

log = logging.getLogger(__name__)


def repeat(round_of_work: Callable[[], None]) -> None:
    def for_ever() -> None:
        while True:
            try:
                round_of_work()
            except Exception:
                log.exception("A background loop failed, and goes on.")
                gevent.sleep(AFTER_A_FAULT_S)

    gevent.spawn(for_ever)


def attempt(work: Callable[[str], None], table_id: str, store: TableStore, queue: Queue) -> None:
    """Work on a table from a queue. If that fails, the table comes up again later."""
    try:
        work(table_id)
    except Conflict:
        pass
    except NoSuchTable:
        with suppress(Conflict, StoreUnavailable):
            store.delete(table_id)  # in case the store lost the table and left it in the queue
    except NotInstalled as error:
        _leave_to_others(table_id, error, queue)
    except Suspended as error:  # the longer it has lasted, the less often a table is looked at
        with suppress(StoreUnavailable):
            queue.postpone(table_id, min(1_000 + error.for_ms // 10, LONGEST_SUSPENDED_MS))
    except StoreUnavailable as error:
        log.warning("A timer waits for the store: %s", error, extra={"table": table_id})
    except Exception as error:
        is_a_bug = not isinstance(error, ApiError)
        reason = "A fault." if is_a_bug else error
        log.error("A timer failed. %s", reason, exc_info=is_a_bug, extra={"table": table_id})
        with suppress(StoreUnavailable):
            queue.postpone(table_id, SET_ASIDE_MS)  # so that it holds up no other


def _leave_to_others(table_id: str, error: NotInstalled, queue: Queue) -> None:
    _warn_once(error.detail)
    queue.give_way()
    if next(_claims(table_id, error.version)) >= CLAIMS_IN_VAIN:  # so no instance has it
        with suppress(StoreUnavailable):
            queue.postpone(table_id, SET_ASIDE_MS)


@cache
def _warn_once(detail: str) -> None:
    log.warning("Some tables' timers are left to other instances. %s", detail)


@lru_cache(maxsize=10_000)
def _claims(table_id: str, version: int) -> Iterator[int]:
    """Counts how often a table has come up with no change."""
    return count(1)
