"""One Redis server, reached over a connection that all of a worker's requests share."""

from collections.abc import Callable
from typing import Any

import gevent
import hiredis
from gevent.event import AsyncResult
from redis import exceptions
from redis.connection import AbstractConnection

from service import greenlets

Argument = str | bytes | int
Command = tuple[Argument, ...]

CONNECT_TIMEOUT_S = 1.5  # a socket's own timeout does not cover looking up a name
REPLICA_WAIT_MS = 500


class Node:
    def __init__(self, new_connection: Callable[[], AbstractConnection]) -> None:
        self.new_connection = new_connection
        self._pipelines: dict[int, _Pipeline] = {}

    def send(self, command: Command, replicas: int = 0) -> AsyncResult:
        """The result will be the reply, or an exception. Commands go in the order of the calls."""
        # WAIT blocks its connection, so the writes that wait for replicas have their own.
        if replicas not in self._pipelines:
            self._pipelines[replicas] = _Pipeline(self.new_connection, replicas)
        return self._pipelines[replicas].send(command)

    def ask(self, *command: Argument) -> Any:
        return self.send(command).get()

    def close(self) -> None:
        for pipeline in self._pipelines.values():
            pipeline.close()


class _Pipeline:
    """Commands that come while a round trip is under way all leave together in the next."""

    def __init__(self, new_connection: Callable[[], AbstractConnection], replicas: int) -> None:
        self._new_connection = new_connection
        self._replicas = replicas
        self._connection: AbstractConnection | None = None
        self._queue: list[tuple[Command, AsyncResult]] = []
        self._is_running = False

    def send(self, command: Command) -> AsyncResult:
        result = AsyncResult()
        self._queue.append((command, result))
        if not self._is_running:
            self._is_running = True
            greenlets.spawn(self._run)
        return result

    def close(self) -> None:
        if self._connection:
            self._connection.disconnect()
            self._connection = None

    def _run(self) -> None:
        while self._queue:
            sent, self._queue = self._queue, []
            try:
                replies = self._round_trip([command for command, _ in sent])
            except Exception as error:  # whatever it is, nobody may be left waiting
                self.close()
                sent, self._queue = sent + self._queue, []
                replies = [error] * len(sent)
            for (_, result), reply in zip(sent, replies, strict=False):
                result.set(reply)
            gevent.sleep(0)  # lets those just answered add their next commands
        self._is_running = False

    def _round_trip(self, commands: list[Command]) -> list[Any]:
        if self._replicas:
            commands.append(("WAIT", self._replicas, REPLICA_WAIT_MS))
        connection = self._connection = self._connection or self._connect()
        packed = b"".join(map(hiredis.pack_command, commands))  # type: ignore[arg-type]
        connection.send_packed_command([packed], check_health=False)
        replies = [_read_reply(connection) for _ in commands]
        # A server that has just been demoted answers WAIT with an error.
        if self._replicas and not (isinstance(replies[-1], int) and replies[-1] >= self._replicas):
            return [exceptions.TimeoutError("Too few replicas have the write.")] * len(replies)
        return replies

    def _connect(self) -> AbstractConnection:
        connection = self._new_connection()
        with gevent.Timeout(CONNECT_TIMEOUT_S, exceptions.TimeoutError("Timeout connecting.")):
            connection.connect()
        return connection


def _read_reply(connection: AbstractConnection) -> Any:
    try:
        return connection.read_response()
    except exceptions.ResponseError as error:
        # Told by its text, because Redis 6 wraps an error from inside a script in another.
        if "read only replica" in str(error):
            raise exceptions.ConnectionError("The server has become a replica.") from None
        return error
