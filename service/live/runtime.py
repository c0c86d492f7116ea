"""All the parts of one worker, wired together."""

from socket import socket

from service.live.deadlines import Deadlines
from service.live.listeners import Listeners
from service.live.streams import Stream
from service.live.webhooks import Sender
from service.settings import Settings
from service.store import checkup
from service.store.keys import shard_of
from service.store.network import Network
from service.store.queues import Outbox, Timers
from service.store.quotas import Quotas
from service.store.tables import TableStore
from service.tables import clocks
from service.tables.keeper import Keeper
from service.tables.limits import Limits
from service.tables.model import Status
from service.tables.readings import Look, Reading


class Runtime:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.draining = False
        self._network = network = Network(settings)
        self._quotas = Quotas(network)
        self.keeper = Keeper(TableStore(network), settings)
        self.limits = Limits(self._quotas, settings)
        self.listeners = Listeners(self.keeper, network, settings)
        self._deadlines = Deadlines(self.keeper, Timers(network))
        self._senders = {
            platform.name: Sender(platform.name, platform.webhook, Outbox(network, platform.name))
            for platform in settings.platforms
            if platform.webhook
        }

    def start(self) -> None:
        """Start the loops. Without them requests still work, and do what is overdue themselves."""
        self.keeper.background = self
        self.listeners.start()
        self._deadlines.start()
        for sender in self._senders.values():
            sender.start()

    def close(self) -> None:
        self._network.topology.close()

    def is_ready(self) -> bool:
        return not self.draining and checkup.is_reachable(self._network)

    def open_stream(self, first: Look, client: socket | None) -> Stream:
        return Stream(self.keeper, self.listeners, self._quotas, first, client)

    def outbox_depths(self) -> dict[str, int]:
        return {platform: sender.outbox.depth() for platform, sender in self._senders.items()}

    def wake_at(self, due: int, now: int) -> int:
        return self._deadlines.wake_at(due, now)

    def committed(self, result: Reading, old_head: str, due: int, has_hooks: bool) -> None:
        table, due_in_ms = result.table, due - result.now
        self.listeners.hand_over(result, old_head)
        unhurried = due_in_ms <= 0 and table.status is Status.PLAYING and clocks.is_unhurried(table)
        self._deadlines.take_on(table.id, due_in_ms, unhurried=unhurried)
        if has_hooks and table.platform:
            self._senders[table.platform].nudge(shard_of(table.id))
