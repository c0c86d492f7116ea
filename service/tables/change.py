"""The unit of work: a table that is being changed, and all that is to be stored with it."""

from random import getrandbits
from typing import Literal

from msgspec import Struct, field

from engine.events import Event, Notice
from engine.fields import Instant, Seat
from service.errors import ApiError, Code
from service.tables.log import Entry, LoggedEvent, MatchInput
from service.tables.model import Status, Table

Topic = Literal[
    "table.started",
    "seat.turn",
    "table.ended",
    "seat.joined",
    "seat.left",
    "rematch.requested",
    "table.expired",
    "table.updated",
    "webhook.test",
]

MOST_VERSIONS_BESIDE_PLAY = 1_000
TOKENS_REPEAT_MS = 10 * 60_000  # how long a repeated request gets the same tokens again


class Notification(Struct, frozen=True):
    """Something that the table's platform may want a webhook for, as it stood then."""

    topic: Topic
    version: int
    status: Status
    seat: Seat | None = None
    player_id: str | None = None


class Pool(Struct, frozen=True):
    """A quick match's pool, which is to name a new table."""

    digest: str
    old_table_ids: list[str]
    table_ids: list[str]


class Receipt(Struct, frozen=True, array_like=True):
    """What a request with an idempotency key leaves behind, so that its repeat is recognized."""

    fingerprint: str
    version: int
    at: Instant
    salt: str = ""  # of the tokens that the request gave out
    seat: Seat = 0  # that a join took


class Change(Struct):
    """Everything here is stored by one commit, or thrown away."""

    table: Table
    now: Instant
    parent_id: str = ""  # the commit that this one builds on, unless the table is new
    old_listings: frozenset[str] = frozenset()
    commit_id: str = field(default_factory=lambda: f"{getrandbits(48):012x}")
    entries: list[Entry] = []
    notifications: list[Notification] = []
    receipts: dict[str, Receipt] = {}  # by the digest of their key
    lookup_digests: list[str] = []  # by which a repeated create or join will find the table
    pool: Pool | None = None
    old_join_code: str = ""  # if it has been replaced
    follow_up: "Change | None" = None  # to the table of the rematch, committed with this one
    timer_lateness_ms: int | None = None

    @property
    def old_version(self) -> int:
        return self.table.version - len(self.entries)

    @property
    def moves(self) -> int:
        return len([entry for entry in self.entries if entry.input and entry.input.move])

    @property
    def play_time(self) -> Instant:
        table = self.table
        return (self.now if table.paused_at is None else table.paused_at) - table.paused_ms

    @property
    def has_room_in_log(self) -> bool:
        """For whatever could be repeated without end. A move can bring one more version with it."""
        moves = self.table.match.moves_made if self.table.is_dealt else 0
        return self.table.version - 2 * moves < MOST_VERSIONS_BESIDE_PLAY

    def add_version(self, *events: Event | Notice, input: MatchInput | None = None) -> None:
        self.table.version += 1
        self.table.updated_at = self.now
        logged = [LoggedEvent.of(event, self.table.version) for event in events]
        self.entries.append(Entry(self.commit_id, logged, input, at=self.now))

    def add_event(self, event: Event) -> None:
        """To the version that was added last."""
        self.entries[-1].events.append(LoggedEvent.of(event, self.table.version))

    def require_room_in_log(self) -> None:
        if not self.has_room_in_log:
            detail = "This table has been changed too often. Play on, or create a new one."
            raise ApiError(Code.LIMIT_REACHED, detail)

    def notify(self, topic: Topic, seat: Seat | None = None, version: int | None = None) -> None:
        table = self.table
        player_id = None if seat is None else table.seats[seat].player_id
        self.notifications.append(
            Notification(topic, version or table.version, table.status, seat, player_id)
        )
