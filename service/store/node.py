"""One Redis server, reached over a connection that all of a worker's requests share."""

from collections.abc import Callable, Sequence
from math import inf
from time import monotonic
from typing import Any

import gevent
from gevent.event import AsyncResult
from redis import exceptions
from redis.connection import AbstractConnection

Word = str | bytes | int
Command = tuple[Word, ...]

REPLICA_WAIT_MS = 500
WATCH_EVERY_S = 0.02


class Parcel(AsyncResult):  # type: ignore[misc]
    """One caller's commands, and later a reply to each. An error is a reply too."""

    def __init__(self, commands: Sequence[Command]) -> None:
        super().__init__()
        self.commands = commands
        self.give_up_at = inf

    def fail(self, error: Exception) -> None:
        self.set([error] * len(self.commands))

    def replies(self, timeout: float) -> list[Any]:
        self.give_up_at = monotonic() + timeout
        replies: list[Any] = self.get()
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
                self._under_way = [parcel for parcel in self._waiting if not parcel.ready()]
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
            if parcel.give_up_at <= now and not parcel.ready():
                parcel.fail(exceptions.TimeoutError("No answer in time."))

    def _exchange(self, parcels: list[Parcel]) -> None:
        commands = [command for parcel in parcels for command in parcel.commands]
        if self._replicas:
            commands.append(("WAIT", self._replicas, REPLICA_WAIT_MS))
        connection = self._connection = self._connection or self._connect()
        connection.send_packed_command([b"".join(map(_packed, commands))], check_health=False)
        answers = [[_reply(connection) for _ in parcel.commands] for parcel in parcels]
        # A server that has just been demoted answers WAIT with an error.
        copies = _reply(connection) if self._replicas else 0
        for parcel, replies in zip(parcels, answers, strict=True):
            if isinstance(copies, int) and copies >= self._replicas:
                parcel.set(replies)
            else:
                parcel.fail(exceptions.TimeoutError("Too few replicas have the write."))


def _packed(command: Command) -> bytes:
    # redis-py's own packer takes three times as long, for types that we never send.
    words = [word if isinstance(word, bytes) else str(word).encode() for word in command]
    return b"*%d\r\n%b" % (len(words), b"".join([b"$%d\r\n%b\r\n" % (len(w), w) for w in words]))


def _reply(connection: AbstractConnection) -> Any:
    try:
        return connection.read_response()
    except exceptions.ResponseError as error:
        # Told by its text, because Redis 6 wraps an error from inside a script in another.
        if "read only replica" in str(error):
            raise exceptions.ConnectionError("The server has become a replica.") from None
        return error
