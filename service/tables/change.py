"""A table in the middle of being changed."""

from random import getrandbits
from typing import Literal

from msgspec import Struct, field

from engine.events import Event, Notice
from engine.fields import Instant, Seat
from service.store.commits import Alias
from service.tables import log
from service.tables.log import Action, Entry
from service.tables.model import Table
from service.tables.receipts import Once, Receipt

Topic = Literal["table.started", "seat.turn", "table.ended"]


class News(Struct, frozen=True):
    """Something that the table's platform may want a webhook for."""

    topic: Topic
    version: int
    seat: Seat | None = None


class Change(Struct):
    """Everything here is stored by one commit, or thrown away."""

    table: Table
    now: Instant
    old_head: str = ""
    old_listings: frozenset[str] = frozenset()
    head: str = field(default_factory=lambda: f"{getrandbits(48):012x}")  # unique, but no secret
    entries: list[Entry] = []
    moves: int = 0
    news: list[News] = []
    aliases: list[Alias] = []
    receipt: tuple[str, bytes] | None = None

    @property
    def old_version(self) -> int:
        return self.table.version - len(self.entries)

    def record(self, *happened: Event | Notice, action: Action | None = None) -> None:
        """Begin a new version."""
        self.table.version += 1
        self.entries.append(log.entry(self.head, self.table.version, happened, action))

    def leave_receipt(self, once: Once, salt: str = "", seat: Seat = 0) -> None:
        if once.name:
            receipt = Receipt(once.fingerprint, self.table.version, self.now, salt, seat)
            self.receipt = once.name, log.encode(receipt)

    def report(self, topic: Topic, seat: Seat | None = None) -> None:
        self.news.append(News(topic, self.table.version, seat))
