"""Getting commands to their shards, through restarts, failovers and moving slots.

redis-py's own clients do not fit. They take a connection for each request, where ours share round
trips, and they cannot follow a script with a WAIT on the same connection of a cluster's node.
Every command that is sent through here must be safe to repeat.
"""

from collections.abc import Callable, Sequence
from itertools import count
from time import monotonic
from typing import Any

import gevent
from gevent.event import AsyncResult
from redis import exceptions

from service.errors import unreadable
from service.settings import Settings
from service.store import keys
from service.store.errors import StoreUnavailable
from service.store.node import Command, Node
from service.store.replicas import Replicas
from service.store.scripts import FENCE, with_source
from service.store.topology import Sentinel, topology

RETRY_FOR_S = 1.5
RETRY_PAUSE_S = 0.05
REFRESH_EVERY_S = 0.5

# What a restart, a failover or a moving slot explains.
TRANSIENT_ERRORS = (
    exceptions.ConnectionError,
    exceptions.TimeoutError,
    exceptions.AskError,
    exceptions.TryAgainError,
    exceptions.ClusterDownError,
    OSError,
)

# How many replicas a command waits for, by its shard.
Needed = Callable[[int], int]


class Client:
    def __init__(self, settings: Settings) -> None:
        self.topology = topology(settings)
        self.replicas = Replicas(self.topology, settings)
        self._refreshing: gevent.Greenlet | None = None

    def execute(self, command: Command) -> Any:
        return self.execute_all([command])[0]

    def execute_durably(self, command: Command) -> Any:
        """Answer only once the replicas have this write, and all of the shard's before it."""
        return self.execute_all([command], self.replicas.needed_for_change)[0]

    def read_durably(self, command: Command) -> Any:
        """Answer with nothing that a failover could take back."""
        return self.execute_all([command], self.replicas.needed_for_read)[0]

    def execute_all(self, commands: Sequence[Command], needed: Needed | None = None) -> list[Any]:
        """All replies. After a transient error all commands are sent again, for a while."""
        give_up_at = monotonic() + RETRY_FOR_S
        for attempt in count(1):
            replies = self.try_all(commands, needed)
            errors = [reply for reply in replies if isinstance(reply, Exception)]
            if not errors:
                return replies
            if "WRONGTYPE" in str(errors[0]):
                raise unreadable("One of its keys has the wrong type.")
            # Always a second attempt, in case it was this worker that stalled, and not the store.
            is_out_of_time = attempt > 1 and monotonic() >= give_up_at
            if is_out_of_time or not isinstance(errors[0], TRANSIENT_ERRORS):
                break
            gevent.sleep(RETRY_PAUSE_S)
        raise StoreUnavailable(str(errors[0]))

    def try_all(self, commands: Sequence[Command], needed: Needed | None = None) -> list[Any]:
        """One attempt at each command, whose reply is an exception if it failed."""
        results = [self._send(command, needed) for command in commands]
        replies = [result.get() for result in results]
        return [
            self._recover(command, reply, needed) if isinstance(reply, Exception) else reply
            for command, reply in zip(commands, replies, strict=True)
        ]

    def follow_failovers(self) -> None:
        gevent.spawn(self.replicas.keep_counting)
        # After Sentinel's failover the old primary still takes writes, so no error tells.
        while isinstance(self.topology, Sentinel):
            self.refresh()
            gevent.sleep(REFRESH_EVERY_S)

    def refresh(self) -> None:
        """Start to look for the shards again, unless that is under way."""
        if not self._refreshing:
            self._refreshing = gevent.spawn(self.topology.refresh)

    def _send(
        self, command: Command, needed: Needed | None, importing: Node | None = None
    ) -> AsyncResult:
        """`importing` is the node that the command's slot is moving to."""
        shard = _shard_of(command)
        try:
            replicas = needed(shard) if needed else 0
            node = importing or self.topology.node_for(shard)
        except (exceptions.RedisError, OSError) as error:
            failed = AsyncResult()
            failed.set(error)
            return failed
        if importing:
            node.send(("ASKING",), replicas)
        result = node.send(command, replicas)
        if replicas:
            # WAIT vouches only for writes up to its connection's last, so there must be one.
            node.send(with_source(FENCE([keys.fence(shard)])), replicas)
        return result

    def _recover(self, command: Command, error: Exception, needed: Needed | None) -> Any:
        """Do at once what an error asks for: send the script, or go where the slot is moving."""
        if isinstance(error, exceptions.NoScriptError):
            return self._send(with_source(command), needed).get()
        if type(error) is exceptions.AskError:
            importing = self.topology.node_at(error.node_addr)
            return self._send(with_source(command), needed, importing).get()
        if isinstance(error, TRANSIENT_ERRORS):
            self.refresh()
            if needed:
                self.replicas.doubt()
        return error


def _shard_of(command: Command) -> int:
    """The shard of a command's first key."""
    return keys.shard_of_key(str(command[3 if command[0] in ("EVALSHA", "EVAL") else 1]))
