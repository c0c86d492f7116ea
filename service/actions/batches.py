"""Running the items of a batch: those of one table in order, and the tables side by side.

Each item is an action like any other. Their round trips are shared by the store's connection.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextvars import copy_context
from typing import Generic, NamedTuple, TypeVar

from service import greenlets
from service.errors import ApiError, Code
from service.store.errors import StoreUnavailable

T = TypeVar("T")

TABLES_AT_ONCE = 16


class Job(NamedTuple, Generic[T]):
    table_id: str
    run: Callable[[], T]


def run_all(jobs: Sequence[Job[T] | Exception]) -> list[T | Exception]:
    """Each item's answer, or why it failed."""
    answers: dict[int, T | Exception] = {}
    by_table: defaultdict[str, list[tuple[int, Job[T]]]] = defaultdict(list)
    for index, job in enumerate(jobs):
        if isinstance(job, Exception):
            answers[index] = job
        else:
            by_table[job.table_id].append((index, job))

    waiting = iter(by_table.values())

    def run_tables() -> None:
        for of_one_table in waiting:
            outage = None
            for index, job in of_one_table:
                try:
                    answers[index] = outage or job.run()
                except Exception as error:
                    answers[index] = error
                    # This item's fate is unknown, so those behind it must not overtake it.
                    outage = error if _is_outage(error) else None

    # With a copy of the context, they know the request's id and who pays for it.
    runners = range(min(len(by_table), TABLES_AT_ONCE))
    for done in [greenlets.spawn(copy_context().run, run_tables) for _ in runners]:
        done.wait()
    # Taken out, or an error's traceback would keep all answers until the next garbage collection.
    return [answers.pop(index) for index in range(len(jobs))]


def _is_outage(error: Exception) -> bool:
    is_busy = isinstance(error, ApiError) and error.code is Code.UNAVAILABLE
    return is_busy or isinstance(error, StoreUnavailable)
