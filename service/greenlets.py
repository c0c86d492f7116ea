"""Short jobs, on greenlets that are kept for the next job.

CPython maps memory for the frames of each new greenlet, and unmaps it at the end. A pushed move
would pay for that about three times.
"""

from collections import defaultdict
from collections.abc import Callable
from contextvars import Context

import gevent
from gevent.event import Event
from gevent.hub import Hub
from gevent.queue import SimpleQueue

MOST_IDLE = 64

# For each thread's event loop, the inboxes of the greenlets that wait for a job.
_idle: defaultdict[Hub, list[SimpleQueue]] = defaultdict(list)


def spawn(function: Callable[..., object], *args: object) -> Event:
    """Like `gevent.spawn`, it runs soon and in an empty context. The event is set at its end."""
    if idle := _idle[gevent.get_hub()]:
        inbox = idle.pop()
    else:
        gevent.spawn_raw(_work, inbox := SimpleQueue(), idle)
    inbox.put((function, args, done := Event()))
    return done


def _work(inbox: SimpleQueue, idle: list[SimpleQueue]) -> None:
    _run(*inbox.get())
    while len(idle) < MOST_IDLE:
        idle.append(inbox)
        _run(*inbox.get())


def _run(function: Callable[..., object], args: tuple[object, ...], done: Event) -> None:
    try:
        Context().run(function, *args)
    finally:
        done.set()
