"""Short jobs, on greenlets that are kept for the next job.

CPython maps memory for the frames of each new greenlet, and unmaps it at the end. A move by socket
would pay for that about three times.
"""

from collections import defaultdict
from collections.abc import Callable
from contextvars import Context

import gevent
from gevent.event import Event
from gevent.hub import Hub, Waiter

MOST_IDLE = 64

# For each thread's event loop, the greenlets that wait for a job.
_idle: defaultdict[Hub, list[Waiter]] = defaultdict(list)


def spawn(function: Callable[..., object], *args: object) -> Event:
    """Like `gevent.spawn`, it runs soon and in an empty context. The event is set at its end."""
    hub, done = gevent.get_hub(), Event()
    if idle := _idle[hub]:
        waiter = idle.pop()
    else:
        gevent.spawn_raw(_work, waiter := Waiter(), idle)
    hub.loop.run_callback(waiter.switch, (function, args, done))
    return done


def _work(waiter: Waiter, idle: list[Waiter]) -> None:
    _run(*waiter.get())
    while len(idle) < MOST_IDLE:
        idle.append(waiter := Waiter())
        _run(*waiter.get())


def _run(function: Callable[..., object], args: tuple[object, ...], done: Event) -> None:
    try:
        Context().run(function, *args)
    finally:
        done.set()
