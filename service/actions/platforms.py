"""What the operator does to stored platforms. Each returns once every worker knows of it."""

from collections.abc import Callable
from secrets import token_urlsafe

import gevent
from msgspec.structs import replace

from engine.migrations import FORMAT
from service.platforms import Platform, key_digest, key_id
from service.settings import BadSetting
from service.store.outboxes import Outboxes, table_id_of
from service.store.platforms import KNOWN_EVERYWHERE_S, Platforms
from service.store.receivers import Receivers
from service.store.tables import TableStore
from service.store.usage import Usage
from service.tables import listings
from service.tables.ids import SHARDS

MOST_KEYS = 10
SUSPENSIONS_KEPT = 10  # for tables that nobody has looked at since


class PlatformAdmin:
    """Whatever it refuses is a `BadSetting`, and changes nothing."""

    def __init__(
        self,
        platforms: Platforms,
        outboxes: Outboxes,
        receivers: Receivers,
        usage: Usage,
        store: TableStore,
    ) -> None:
        self._platforms, self._outboxes = platforms, outboxes
        self._receivers, self._usage, self._store = receivers, usage, store

    def add(self, name: str) -> str:
        """Returns its API key."""
        if self._store.format.read() < FORMAT:
            raise BadSetting(
                "Older instances cannot know it. Run `cardtable finish-upgrade` first."
            )
        key = _new_key()

        def edit(old: Platform | None) -> Platform:
            if old:
                raise BadSetting(f"There is a platform {name} already. `add-key` gives it a key.")
            return Platform(name, (key_digest(key),))

        self._change(name, edit)
        return key

    def add_key(self, name: str) -> str:
        key = _new_key()

        def edit(old: Platform) -> Platform:
            if len(old.key_digests) >= MOST_KEYS:
                raise BadSetting(f"{name} has {MOST_KEYS} keys, which is the most. Remove one.")
            return replace(old, key_digests=(*old.key_digests, key_digest(key)))

        self.edit(name, edit)
        return key

    def remove_key(self, name: str, key_or_id: str | None) -> None:
        """By default the oldest."""

        def edit(old: Platform) -> Platform:
            digests = old.key_digests
            kept = digests[1:]
            if key_or_id is not None:
                meant = (key_or_id, key_id(key_digest(key_or_id)))
                kept = tuple(each for each in digests if key_id(each) not in meant)
            if kept == digests:
                raise BadSetting(f"{name} has no such key. `list` shows the ids of its keys.")
            if not kept:
                raise BadSetting(f"That is the only key of {name}. Add another, or suspend it.")
            return replace(old, key_digests=kept)

        self.edit(name, edit)

    def suspend(self, name: str) -> None:
        now = self._store.now(0)
        self.edit(name, lambda old: replace(old, suspended_at=old.suspended_at or now))

    def resume(self, name: str) -> None:
        now = self._store.now(0)

        def edit(old: Platform) -> Platform:
            if old.suspended_at is None:
                return old
            past = (*old.past_suspensions, (old.suspended_at, now))[-SUSPENSIONS_KEPT:]
            return replace(old, suspended_at=None, past_suspensions=past)

        self.edit(name, edit)

    def edit(self, name: str, edit: Callable[[Platform], Platform]) -> None:
        has_moved = False

        def edit_existing(old: Platform | None) -> Platform:
            nonlocal has_moved
            if old is None:
                raise BadSetting(f"There is no stored platform {name}. `list` shows them.")
            new = edit(old)
            has_moved = _target_of(new) != _target_of(old)
            return new

        self._change(name, edit_existing)
        if has_moved:  # what waits should not wait on for the old receiver's sake
            self._receivers.forget(name)
            self._outboxes.of(name).retry_all_now()
            self._platforms.wake_workers()

    def remove(self, name: str) -> int:
        """Returns how many tables it erased. If it is interrupted, it can be run again."""
        now = self._store.now(0)
        self.edit(name, lambda old: replace(old, suspended_at=now, webhook=None))
        erased = self._erase_tables(name)
        self._change(name, lambda _: None)
        return erased + self._erase_tables(name)  # for requests that were under way

    def _erase_tables(self, name: str) -> int:
        erased, cursor = 0, None
        while page := self._store.listing(listings.name(name, None, None), cursor, 100):
            table_ids = map(listings.table_id_in, page)
            gevent.joinall(
                [gevent.spawn(self._store.delete, each) for each in table_ids], raise_error=True
            )
            erased, cursor = erased + len(page), page[-1]
        outbox = self._outboxes.of(name)
        for shard in SHARDS:
            while webhook_ids := outbox.some_ids(shard):  # of tables that have expired
                for webhook_id in webhook_ids:
                    if outbox.remove(webhook_id):
                        self._store.clear_expired(table_id_of(webhook_id))
        outbox.erase()
        self._receivers.forget(name)
        self._usage.erase(name)
        return erased

    def _change(self, name: str, edit: Callable[[Platform | None], Platform | None]) -> None:
        if name in self._platforms.from_environment:
            raise BadSetting(
                f"{name} comes from CARDTABLE_API_KEY_{name.upper()}. Change it there."
            )
        self._platforms.change(name, edit)
        gevent.sleep(KNOWN_EVERYWHERE_S)


def _new_key() -> str:
    return f"ctk_{token_urlsafe(32)}"


def _target_of(platform: Platform) -> object:
    return platform.webhook and (platform.webhook.url, platform.webhook.secrets)
