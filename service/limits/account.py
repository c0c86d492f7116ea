"""Whom a request is charged to, and whether it is let in."""

from collections import Counter
from contextvars import ContextVar
from enum import Enum, auto
from functools import lru_cache

from engine.fields import Seat
from service import logs
from service.access.tokens import digest
from service.errors import ApiError, Code
from service.limits.budgets import Budget, Cost, Payer
from service.limits.connections import Connections
from service.settings import Settings
from service.store.counters import Counters
from service.store.platforms import Platforms
from service.store.usage import Usage
from service.tables.change import Change
from service.tables.model import Table
from service.tables.snapshot import Snapshot

WORK_BURST_MS = 10 * 60_000
STORAGE_BURST_MS = 30 * 60_000

# A seat draws on the reserve at a person's pace, so that a bot cannot use it up for the others.
PACE_MS = 400
PACE_BURST = 30
RESERVE_COST = Cost.REQUEST + Cost.VERSION

DIAGNOSES_PER_MINUTE = 600

MIB = 2**20
UNREAD_FROM_BYTES = 128 * 1024  # a smaller answer goes straight into the socket's buffer
MOST_UNREAD_PER_CALLER = 32 * MIB
MOST_UNREAD_PER_WORKER = 128 * MIB


class Load(Enum):
    """How an operation is limited."""

    FREE = auto()
    USUAL = auto()  # by the budgets
    COUNTED = auto()  # also by a number in a minute, since it makes or finds tables or tokens
    PLAY = auto()  # by the budgets and then the reserve, once its table shows what the seat owes
    DIAGNOSIS = auto()  # only by a number in a minute, since it is needed when budgets are spent


class Limits:
    """What all accounts of a worker share."""

    def __init__(
        self, counters: Counters, platforms: Platforms, usage: Usage, settings: Settings
    ) -> None:
        self.counters, self.settings, self._platforms = counters, settings, platforms
        self.usage = usage
        self.are_on = settings.is_limited
        self.connections = Connections(counters, settings)
        self.work = Budget(counters, "work", WORK_BURST_MS)
        self.reserve = Budget(counters, "reserve", WORK_BURST_MS)
        self.storage = Budget(counters, "storage", STORAGE_BURST_MS)
        self.unread: Counter[Payer] = Counter()

    def account(self, platform: str | None, address: str) -> "Account":
        return Account(self, self.payer_for(platform, _short_digest(address)), address)

    def charge_commit(self, change: Change, added_bytes: int) -> None:
        """Work that no request causes is paid for by the table's creator."""
        if self.are_on:
            account = current_account.get()
            payer = account.payer if account else self._creator_of(change.table)
            self.work.spend(payer, Cost.VERSION * len(change.entries) / payer.work)
            self.storage.spend(payer, added_bytes / 1024 / payer.stored_kib)

    def rest_of_bots_ms(self, table: Table) -> int:
        payer = self._creator_of(table)
        return max(self.work.wait_ms(payer, 0.5), self.storage.wait_ms(payer, 0.5))

    def _creator_of(self, table: Table) -> Payer:
        return self.payer_for(table.platform, table.payer)

    def payer_for(self, platform: str | None, address_digest: str = "") -> Payer:
        usual = self.settings
        if platform is None:
            rates = usual.requests_per_address, usual.work_per_address, usual.stored_kib_per_address
            return Payer(address_digest, False, *rates)
        own = self._platforms.named(platform)
        return Payer(
            platform,
            True,
            (own and own.requests) or usual.requests_per_api_key,
            (own and own.work) or usual.work_per_api_key,
            (own and own.stored_kib) or usual.stored_kib_per_api_key,
        )


class Account:
    """A payer, as one request or one connection draws on it."""

    __slots__ = ("_address", "_limits", "_over_budget", "payer")

    def __init__(self, limits: Limits, payer: Payer, address: str) -> None:
        self._limits, self.payer, self._address = limits, payer, address
        self._over_budget: ApiError | None = None

    @property
    def name_for_table(self) -> str:
        return "" if self.payer.is_platform else self.payer.name

    @property
    def is_over_budget(self) -> bool:
        return self._over_budget is not None

    def admit(self, load: Load, *, will_store: bool = False) -> None:
        self._over_budget = self._check_budgets(will_store) if self._limits.are_on else None
        if self._over_budget and load not in (Load.PLAY, Load.DIAGNOSIS):
            raise self._over_budget

    def refusal_at(
        self, snapshot: Snapshot, seat: Seat | None, *, to_move: bool, to_follow: bool
    ) -> ApiError | None:
        """Why a request that was admitted cannot go on at its table, if it cannot."""
        if snapshot.requests > self._limits.settings.requests_per_token:
            return _too_many_requests("This token", snapshot.minute_left_ms)
        table, refusal = snapshot.table, self._over_budget
        if refusal is None or seat is None or table.is_over:
            return refusal
        if to_follow or table.can_move(seat):
            wait_ms = self._keep_pace(table, seat, to_move) or self._draw(table, RESERVE_COST)
            if not wait_ms:
                return None
        else:
            wait_ms = refusal.retry_after_ms
        # Whoever obeys Retry-After must be back in time for their turn.
        if table.config.turn_timeout_ms:
            wait_ms = min(wait_ms, table.config.turn_timeout_ms // 4)
        return ApiError(refusal.code, refusal.detail, retry_after_ms=wait_ms)

    def charge_push(self, size: int) -> ApiError | None:
        """Returns why the connection must close, unless it can `push_on_reserve`."""
        if not self._limits.are_on:
            return None
        self.spend(Cost.PUSH + Cost.BYTE * size)
        return self._check_budgets(will_store=False)

    def push_on_reserve(self, table: Table) -> bool:
        return not self._draw(table, Cost.PUSH)

    def spend(self, work: float) -> None:
        if self._limits.are_on:
            self._limits.work.spend(self.payer, work / self.payer.work)

    def settle(self, status: int, size: int) -> None:
        """Charge an answer. Past their limit, bad tokens and unknown tables are refused."""
        if status == 429:
            self.count_refusal()
        elif self._limits.are_on:
            self.spend(Cost.REQUEST + Cost.BYTE * size)
            if status in (401, 404):
                limit = self._limits.settings.failures_per_address
                self._count(digest("failures", self._address), 1, limit, "This address")

    def count_refusal(self) -> None:
        if platform := logs.platform.get():  # also if a token was sent, and its address pays
            self._limits.usage.count_refusal(platform)

    def left(self) -> tuple[int, int]:
        """How much work, and how many KiB, the payer could spend at once."""
        payer, limits = self.payer, self._limits
        work, storage = limits.work.minutes_left(payer), limits.storage.minutes_left(payer)
        return int(work * payer.work), int(storage * payer.stored_kib)

    def count_use(self, what: str, per_minute: int) -> None:
        self._count(digest(what, self.payer.name), 1, per_minute, self._who)

    def count_request(self) -> None:
        payer = self.payer
        whose = ("platform", payer.name) if payer.is_platform else ("requests", self._address)
        self._count(digest(*whose), 1, payer.requests, self._who)

    def count_join_code(self, is_right: bool) -> None:
        """Past the limit of wrong codes a right one is refused too, or guessing would go on."""
        if not self.payer.is_platform:  # a backend joins for all its users from one address
            limit = self._limits.settings.wrong_codes_per_address
            amount, room = (0, limit - 1) if is_right else (1, limit)
            self._count(digest("wrong codes", self._address), amount, room, self._who)

    def hold_answer(self, size: int) -> None:
        """A large answer stays in memory until its caller has read it."""
        unread = self._limits.unread
        if unread[self.payer] >= MOST_UNREAD_PER_CALLER or unread.total() >= MOST_UNREAD_PER_WORKER:
            detail = "Too many large answers wait to be read. Read yours, and send this again."
            raise ApiError(Code.UNAVAILABLE, detail)
        unread[self.payer] += size

    def release_answer(self, size: int) -> None:
        self._limits.unread -= Counter({self.payer: size})

    @property
    def _who(self) -> str:
        return "This API key" if self.payer.is_platform else "This address"

    def _check_budgets(self, will_store: bool) -> ApiError | None:
        if self.payer.is_platform:  # whose budgets can change while a connection is open
            self.payer = self._limits.payer_for(self.payer.name)
        if wait_ms := self._limits.work.wait_ms(self.payer):
            return _refusal(f"{self._who} has caused too much work.", wait_ms)
        if will_store and (wait_ms := self._limits.storage.wait_ms(self.payer)):
            return _refusal(f"{self._who} has stored too much.", wait_ms)
        return None

    def _keep_pace(self, table: Table, seat: Seat, to_move: bool) -> int:
        """Moves and looks are paced apart, so that no amount of looking costs a move."""
        name, burst_ms = digest("pace", table.id, str(seat), str(to_move)), PACE_MS * PACE_BURST
        debt_ms = self._limits.counters.add_debt(name, PACE_MS, up_to=burst_ms + PACE_MS)
        return 2 * PACE_MS if debt_ms > burst_ms else 0

    def _draw(self, table: Table, work: float) -> int:
        """How long to wait, if the reserve is used up. Its second half is for turn clocks."""
        reserve, share = self._limits.reserve, 1 if table.config.turn_timeout_ms else 0.5
        if not (wait_ms := reserve.wait_ms(self.payer, share)):
            reserve.spend(self.payer, work / self.payer.work)
        return wait_ms

    def _count(self, name: str, amount: int, limit: int, who: str) -> None:
        if self._limits.are_on:
            count, left_ms = self._limits.counters.add(name, amount)
            if count > limit:
                raise _too_many_requests(who, left_ms)


# Set for each request and each message of a socket.
current_account: ContextVar[Account | None] = ContextVar("account", default=None)


def spend(work: float) -> None:
    if account := current_account.get():
        account.spend(work)


@lru_cache(maxsize=4_096)
def _short_digest(address: str) -> str:
    """Tables store this. It is so short that it stands for hundreds of addresses."""
    return digest("payer", address)[:6]


def _too_many_requests(who: str, wait_ms: int) -> ApiError:
    return _refusal(f"{who} has made too many requests.", wait_ms)


def _refusal(complaint: str, wait_ms: int) -> ApiError:
    detail = f"{complaint} Wait as long as Retry-After says."
    return ApiError(Code.RATE_LIMITED, detail, retry_after_ms=wait_ms)
