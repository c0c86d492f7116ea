"""One Redis server, reached over a connection that all of a worker's requests share."""

from collections.abc import Callable, Sequence
from math import inf
from time import monotonic
from typing import Any

import gevent
import hiredis
from gevent.event import AsyncResult
from msgspec import Struct, field
from redis import exceptions
from redis.connection import AbstractConnection

Word = str | bytes | int
Command = tuple[Word, ...]

REPLICA_WAIT_MS = 500
WATCH_EVERY_S = 0.02


class Parcel(Struct):
    """One caller's commands, and later a reply to each. An error is a reply too."""

    commands: Sequence[Command]
    result: AsyncResult = field(default_factory=AsyncResult)
    give_up_at: float = inf

    def fail(self, error: Exception) -> None:
        self.result.set([error] * len(self.commands))

    def replies(self, timeout: float) -> list[Any]:
        self.give_up_at = monotonic() + timeout
        replies: list[Any] = self.result.get()
        return replies


class Node:
    """Waiting for replicas blocks a connection, so writes that do have one to themselves."""

    def __init__(self, connect: Callable[[], AbstractConnection]) -> None:
        self.connect = connect
        self._lines: dict[int, _Line] = {}

    def send(self, commands: Sequence[Command], replicas: int = 0) -> Parcel:
        if replicas not in self._lines:
            self._lines[replicas] = _Line(self.connect, replicas)
        return self._lines[replicas].send(commands)

    def close(self) -> None:
        for line in self._lines.values():
            line.close()


class _Line:
    """Commands that come while a round trip is under way all leave together in the next.

    Under load that saves most system calls on both sides, and it keeps requests taking turns.
    """

    def __init__(self, connect: Callable[[], AbstractConnection], replicas: int) -> None:
        self._connect = connect
        self._replicas = replicas
        self._connection: AbstractConnection | None = None
        self._waiting: list[Parcel] = []
        self._under_way: list[Parcel] = []
        self._busy = False

    def send(self, commands: Sequence[Command]) -> Parcel:
        parcel = Parcel(commands)
        self._waiting.append(parcel)
        if not self._busy:
            self._busy = True
            gevent.spawn_raw(self._carry)
        return parcel

    def close(self) -> None:
        if self._connection:
            self._connection.disconnect()
            self._connection = None

    def _carry(self) -> None:
        # One timer watches over all parcels, since a timeout for each would tax every move.
        watch = gevent.get_hub().loop.timer(WATCH_EVERY_S, WATCH_EVERY_S)
        watch.start(self._fail_the_overdue)
        try:
            while self._waiting:
                self._under_way = [each for each in self._waiting if not each.result.ready()]
                self._waiting = []
                try:
                    self._exchange(self._under_way)
                except Exception as error:  # whatever it is, nobody may be left waiting
                    self.close()
                    for parcel in self._under_way:
                        parcel.fail(error)
                gevent.sleep(0)  # lets those just answered add their next commands
        finally:
            self._busy = False
            watch.stop()
            watch.close()

    def _fail_the_overdue(self) -> None:
        now = monotonic()
        for parcel in (*self._under_way, *self._waiting):
            if parcel.give_up_at <= now and not parcel.result.ready():
                parcel.fail(exceptions.TimeoutError("No answer in time."))

    def _exchange(self, parcels: list[Parcel]) -> None:
        commands = [command for parcel in parcels for command in parcel.commands]
        if self._replicas:
            commands.append(("WAIT", self._replicas, REPLICA_WAIT_MS))
        packed = b"".join(map(hiredis.pack_command, commands))  # type: ignore[arg-type]
        connection = self._connection = self._connection or self._connect()
        connection.send_packed_command([packed], check_health=False)
        replies = [_reply(connection) for _ in commands]
        # A server that has just been demoted answers WAIT with an error.
        if self._replicas and not (isinstance(replies[-1], int) and replies[-1] >= self._replicas):
            replies = [exceptions.TimeoutError("Too few replicas have the write.")] * len(replies)
        start = 0
        for parcel in parcels:
            end = start + len(parcel.commands)
            parcel.result.set(replies[start:end])
            start = end


def _reply(connection: AbstractConnection) -> Any:
    try:
        return connection.read_response()
    except exceptions.ResponseError as error:
        # Told by its text, because Redis 6 wraps an error from inside a script in another.
        if "read only replica" in str(error):
            raise exceptions.ConnectionError("The server has become a replica.") from None
        return error
