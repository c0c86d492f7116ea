"""Getting commands to their shards, through restarts, failovers and moving slots.

redis-py's own clients do not fit: they send a timed-out script again in silence, and their
cluster pipelines refuse scripts. Here a retry is deliberate, and every command is safe to repeat.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from time import monotonic
from typing import Any

import gevent
from redis import exceptions

from service.settings import Settings
from service.store import keys
from service.store.errors import Damaged, StoreUnavailable
from service.store.node import Command, Node, Parcel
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
            return self._run_again([(shard, command)], 0, now + PATIENCE_S, after=reply)
        return reply

    def run_durably(self, shard: int, command: Command) -> Any:
        """Answer only once as many replicas as the operator asked for have the shard's writes."""
        if not self._replicas:
            return self.run(shard, command)
        return self.run_all([(shard, command), _fence(shard)], self._replicas)[0]

    def run_each_durably(self, commands: Sequence[Routed]) -> list[Any]:
        """`run_durably` for commands that fail alone. What it would raise is that one's reply."""
        give_up_at = monotonic() + PATIENCE_S
        fenced = [(each, _fence(each[0])) if self._replicas else (each,) for each in commands]
        replies = self.try_all([*chain(*fenced)], self._replicas, give_up_at)
        size = 2 if self._replicas else 1
        outcomes, retries = replies[::size], {}
        for number, reply in enumerate(replies):
            # A command and its fence succeed together, or go again together.
            if isinstance(reply, Exception) and (place := number // size) not in retries:
                retries[place] = gevent.spawn(self._retry_alone, fenced[place], give_up_at, reply)
        for place, retry in retries.items():
            outcomes[place] = retry.get()
        return outcomes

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
            if not isinstance(error, PASSING):
                raise _failure(error)
            # The last attempt has little time, and its timeout must not hide why the others failed.
            if cause is None or not isinstance(error, exceptions.TimeoutError):
                cause = error
            if monotonic() + RETRY_PAUSE_S >= give_up_at:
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
        follow_ups = {}
        for node, parcel in zip(places, parcels, strict=True):
            answers = parcel.replies(give_up_at - monotonic())
            for place, command, reply in zip(places[node], parcel.commands, answers, strict=True):
                replies[place] = reply
                if isinstance(reply, Exception):
                    follow_ups[place] = self._follow_up(node, command, reply, replicas)
        for place, follow_up in follow_ups.items():
            if follow_up:
                replies[place] = follow_up.replies(give_up_at - monotonic())[-1]
        # Errors alone will not do: for a while after a failover, the old primary takes writes.
        if monotonic() >= self._refresh_at or any(isinstance(reply, PASSING) for reply in replies):
            self.refresh()
        return replies

    def refresh(self) -> None:
        """Start to look for the shards again, unless that is under way."""
        if not self._refreshing:
            self._refresh_at = monotonic() + REFRESH_EVERY_S
            self._refreshing = gevent.spawn(self.topology.refresh)

    def _run_again(
        self, commands: Sequence[Routed], replicas: int, give_up_at: float, after: Exception
    ) -> Any:
        # A script that failed halfway must not come again, and take its own entry for success.
        if not isinstance(after, (*PASSING, exceptions.NoScriptError)):
            raise _failure(after)
        return self.run_all(commands, replicas, give_up_at)[0]

    def _retry_alone(self, group: Sequence[Routed], give_up_at: float, after: Exception) -> Any:
        try:
            return self._run_again(group, self._replicas, give_up_at, after)
        except (StoreUnavailable, Damaged) as error:
            return error

    def _follow_up(
        self, node: Node, command: Command, error: Exception, replicas: int
    ) -> Parcel | None:
        """Do at once what an error asks for: send the script, or go where the slot is moving."""
        if isinstance(error, exceptions.NoScriptError):
            return node.send([with_source(command)], replicas)
        if type(error) is exceptions.AskError:
            whole = with_source(command) if command[0] == "EVALSHA" else command
            return self.topology.node_at(error.node_addr).send([("ASKING",), whole], replicas)
        return None


def _failure(error: Exception) -> Exception:
    return Damaged(str(error)) if "WRONGTYPE" in str(error) else StoreUnavailable(str(error))


def _fence(shard: int) -> Routed:
    """WAIT vouches only for writes up to its connection's last, so there must be one."""
    return shard, FENCE([keys.fence(shard)])
