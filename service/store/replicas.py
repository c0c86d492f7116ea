"""How many replicas must have a write before a client is told of it."""

import logging
from contextlib import suppress
from typing import Any

import gevent
from redis import exceptions

from service.settings import Settings
from service.store import keys
from service.store.node import Node
from service.store.scripts import REPLICAS, with_source
from service.store.topology import Single

COUNT_EVERY_S = 1.0
SILENT_AFTER_MS = 5_000

log = logging.getLogger(__name__)


class Replicas:
    """Counts each primary's live replicas in the background, so that no move has to."""

    def __init__(self, topology: Single, settings: Settings) -> None:
        self._topology = topology
        self._setting = settings.store_replicas
        self._counts: dict[Node, int] = {}
        self._trusted: set[Node] = set()
        self._has_seen_any = False

    def needed_for_change(self, shard: int) -> int:
        return self._setting if isinstance(self._setting, int) else self._live(shard)

    def needed_for_read(self, shard: int) -> int:
        """Reads go on without a replica that is gone, even if the operator's number stops moves."""
        if isinstance(self._setting, int):
            return self._setting and min(self._setting, self._live(shard))
        return self._live(shard)

    def are_in_use(self) -> bool:
        """Whether this worker may have read from a primary that had any."""
        if isinstance(self._setting, int):
            return self._setting > 0
        return self._has_seen_any or not self._counts

    def doubt(self) -> None:
        """After a failure, count again before the next write."""
        self._trusted.clear()

    def keep_counting(self) -> None:
        while self._setting != 0:
            primaries = self._topology.shards_by_node()
            self._trusted &= primaries.keys()
            for node, shards in primaries.items():
                gevent.spawn(self._try_to_count, node, shards)  # one that hangs delays no other
            gevent.sleep(COUNT_EVERY_S)

    def _live(self, shard: int) -> int:
        while (node := self._topology.node_for(shard)) not in self._trusted:
            self._count(node, self._topology.shards_by_node()[node])
        return self._counts[node]

    def _try_to_count(self, node: Node, shards: list[int]) -> None:
        with suppress(exceptions.RedisError, OSError):  # the last count stands
            self._count(node, shards)

    def _count(self, node: Node, shards: list[int]) -> None:
        reply = ask_for_live_replicas(node, shards)
        if isinstance(reply, Exception):
            raise reply
        before = self._counts.get(node, 0)
        is_unproven = not before or node not in self._trusted
        is_refused = reply is None or (reply and is_unproven and refusal_of_wait(node))
        count = 0 if is_refused else reply
        if count < self._counts.get(node, 0):
            cause = "refuses INFO or WAIT" if is_refused else "has a replica that fell silent"
            log.warning("The store %s. Replicas that can still be waited for: %d.", cause, count)
        self._counts[node] = count
        self._trusted.add(node)
        self._has_seen_any |= count > 0


def ask_for_live_replicas(node: Node, shards: list[int]) -> Any:
    """Their number, None if the server does not tell, or an exception."""
    for shard in shards:
        command = REPLICAS([keys.replicas(shard)], SILENT_AFTER_MS)
        if isinstance(reply := node.ask(*command), exceptions.NoScriptError):
            reply = node.ask(*with_source(command))
        if not isinstance(reply, exceptions.AskError):  # or the slot is leaving this server
            break
    return reply


def refusal_of_wait(node: Node) -> Exception | None:
    reply = node.ask("WAIT", 0, 1)
    return reply if isinstance(reply, exceptions.ResponseError) else None
