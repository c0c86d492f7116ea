"""Following a table to its end, for a stream or a socket."""

from abc import abstractmethod

from engine.fields import Seat
from engine.words.language import Language
from service.access.roles import Caller, authorize
from service.actions.transaction import Result
from service.limits import Account
from service.push import presence
from service.push.feeds import Feeds
from service.push.listeners import Listener
from service.store.presence import Marks
from service.tables.snapshot import Snapshot
from service.views.render import Rendering


class Follower(Listener):
    is_leased = True

    def __init__(
        self,
        feeds: Feeds,
        first: Result,
        caller: Caller,
        account: Account,
        language: Language | None,
        *,
        wants_presence: bool,
    ) -> None:
        super().__init__(first, caller, first.snapshot.after)
        self.wants_presence = wants_presence
        self._feeds, self._account, self._language = feeds, account, language
        self._commit_id = ""
        self._digests: presence.Digests = []
        self._online: list[Seat] | None = None

    def begin(self, first: Result) -> None:
        """Whatever can refuse it comes before the first thing that it sends.

        Wording lets other greenlets run, so it comes before the feed can send the same events.
        """
        update = Rendering(first.snapshot).encoded_update(first.viewer, self._language)
        marks = self._feeds.presence.read(self.table_id) if self.wants_presence else None
        self._feeds.add(self)
        self.send_start(first.snapshot.table.version)
        self._send(first.snapshot, update, marks)

    def take(self, rendering: Rendering) -> None:
        snapshot = rendering.snapshot
        viewer = authorize(snapshot.table, self.caller, snapshot.now)
        if snapshot.entries or snapshot.commit_id != self._commit_id:
            update = rendering.encoded_update(viewer, self._language)
            if self._feeds.has(self):  # its client may have unfollowed during the wording
                self._send(snapshot, update)

    def take_presence(self, marks: Marks) -> None:
        if self.is_seated:
            marks = marks._replace(present={*marks.present, self.token_digest})
        if (online := presence.online(self._digests, marks)) != self._online:
            self._online = online
            self.send_presence(online)

    @abstractmethod
    def send_start(self, version: int) -> None: ...

    @abstractmethod
    def send_update(self, update: bytes, version: int) -> None: ...

    @abstractmethod
    def send_presence(self, online: list[Seat]) -> None: ...

    @abstractmethod
    def send_end(self) -> None:
        """The game is over, and nothing follows."""

    def _send(self, snapshot: Snapshot, update: bytes, marks: Marks | None = None) -> None:
        table = snapshot.table
        self.after, self._commit_id = snapshot.last_version, snapshot.commit_id
        self.send_update(update, self.after)
        if self.wants_presence:
            self._digests = presence.digests_at(table)
        if marks:
            self.take_presence(marks)
        if table.is_over and not snapshot.has_more:
            self.send_end()
        elif snapshot.has_more:
            self.is_due = True
            self._feeds.resume(self)
        if refusal := self._account.charge_push(len(update)):
            is_needed = self.is_seated and self._feeds.is_newest_of_its_token(self)
            if not (is_needed and self._account.push_on_reserve(table)):
                self.stop(refusal)
