"""Getting commands to their shards, through restarts, failovers and moving slots.

redis-py's own clients do not fit: they send a timed-out script again in silence, and their
cluster pipelines refuse scripts. Here a retry is deliberate, and every command is safe to repeat.
"""

from collections import defaultdict
from collections.abc import Sequence
from time import monotonic
from typing import Any

import gevent
from redis import exceptions

from service.settings import Settings
from service.store import keys
from service.store.errors import Damaged, StoreUnavailable
from service.store.node import Command, Node
from service.store.scripts import FENCE, with_source
from service.store.topology import topology

Routed = tuple[int, Command]

PATIENCE_S = 1.5
RETRY_PAUSE_S = 0.05
REFRESH_EVERY_S = 0.5

# What a restart, a failover or a moving slot explains.
PASSING = (
    exceptions.ConnectionError,
    exceptions.TimeoutError,
    exceptions.AskError,
    exceptions.TryAgainError,
    exceptions.ClusterDownError,
    OSError,
)


class Network:
    def __init__(self, settings: Settings) -> None:
        self.topology = topology(settings)
        self._replicas = settings.store_replicas
        self._refreshing: gevent.Greenlet | None = None
        self._refresh_at = 0.0

    def run(self, shard: int, command: Command) -> Any:
        """`run_all` for one command, by a short way that nearly always does."""
        now = monotonic()
        if now >= self._refresh_at:
            self.refresh()
        try:
            [reply] = self.topology.node_for(shard).send((command,)).replies(PATIENCE_S)
        except exceptions.ConnectionError as error:
            reply = error
        if isinstance(reply, Exception):
            [reply] = self.run_all([(shard, command)], give_up_at=now + PATIENCE_S)
        return reply

    def run_durably(self, shard: int, command: Command) -> Any:
        """Answer only once as many replicas as the operator asked for have the shard's writes."""
        if not self._replicas:
            return self.run(shard, command)
        return self.run_all([(shard, command), _fence(shard)], self._replicas)[0]

    def run_each(self, commands: Sequence[Routed], *, durably: bool = False) -> list[Any]:
        """Run commands that fail alone. What `run` would raise for one is its reply."""
        give_up_at = monotonic() + PATIENCE_S
        replicas = self._replicas if durably else 0
        fences = [_fence(shard) for shard, _ in commands] if replicas else []
        replies = self.try_all([*commands, *fences], replicas, give_up_at)
        # A command and its fence succeed together, or go again together.
        count = len(commands)
        failed = {
            place % count for place, reply in enumerate(replies) if isinstance(reply, Exception)
        }
        again = {
            place: gevent.spawn(
                self._outcome, [commands[place], *fences[place : place + 1]], replicas, give_up_at
            )
            for place in failed
        }
        for place, job in again.items():
            replies[place] = job.get()
        return replies[:count]

    def wait_for_replicas(self, shard: int) -> None:
        if self._replicas:
            self.run_all([_fence(shard)], self._replicas)

    def run_all(
        self, commands: Sequence[Routed], replicas: int = 0, give_up_at: float | None = None
    ) -> list[Any]:
        give_up_at = give_up_at or monotonic() + PATIENCE_S
        cause = None
        while True:
            replies = self.try_all(commands, replicas, give_up_at)
            error = next((reply for reply in replies if isinstance(reply, Exception)), None)
            if error is None:
                return replies
            if "WRONGTYPE" in str(error):
                raise Damaged(str(error))
            # The last attempt has little time, and its timeout must not hide why the others failed.
            if cause is None or not isinstance(error, exceptions.TimeoutError):
                cause = error
            if not isinstance(error, PASSING) or monotonic() + RETRY_PAUSE_S >= give_up_at:
                raise StoreUnavailable(str(cause))
            gevent.sleep(RETRY_PAUSE_S)

    def try_all(
        self, commands: Sequence[Routed], replicas: int = 0, give_up_at: float | None = None
    ) -> list[Any]:
        """One attempt at each command, whose reply is an exception if it failed."""
        give_up_at = give_up_at or monotonic() + PATIENCE_S
        replies: list[Any] = [None] * len(commands)
        places: defaultdict[Node, list[int]] = defaultdict(list)
        for place, (shard, _) in enumerate(commands):
            try:
                places[self.topology.node_for(shard)].append(place)
            except exceptions.ConnectionError as error:
                replies[place] = error
        parcels = [node.send([commands[p][1] for p in places[node]], replicas) for node in places]
        for node, parcel in zip(places, parcels, strict=True):
            answers = parcel.replies(give_up_at - monotonic())
            for place, command, reply in zip(places[node], parcel.commands, answers, strict=True):
                if isinstance(reply, Exception):
                    reply = self._follow_up(node, command, reply, replicas, give_up_at)
                replies[place] = reply
        # Errors alone will not do: for a while after a failover, the old primary takes writes.
        if monotonic() >= self._refresh_at or any(isinstance(reply, PASSING) for reply in replies):
            self.refresh()
        return replies

    def refresh(self) -> None:
        """Start to look for the shards again, unless that is under way."""
        if not self._refreshing:
            self._refresh_at = monotonic() + REFRESH_EVERY_S
            self._refreshing = gevent.spawn(self.topology.refresh)

    def _outcome(self, commands: Sequence[Routed], replicas: int, give_up_at: float) -> Any:
        try:
            return self.run_all(commands, replicas, give_up_at)[0]
        except (StoreUnavailable, Damaged) as error:
            return error

    def _follow_up(
        self, node: Node, command: Command, error: Exception, replicas: int, give_up_at: float
    ) -> Any:
        """Do at once what an error asks for: send the script, or go where the slot is moving."""
        if isinstance(error, exceptions.NoScriptError):
            again = node.send([with_source(command)], replicas)
        elif type(error) is exceptions.AskError:
            whole = with_source(command) if command[0] == "EVALSHA" else command
            again = self.topology.node_at(error.node_addr).send([("ASKING",), whole], replicas)
        else:
            return error
        return again.replies(give_up_at - monotonic())[-1]


def _fence(shard: int) -> Routed:
    """WAIT vouches only for writes up to its connection's last, so there must be one."""
    return shard, FENCE([keys.fence(shard)])
