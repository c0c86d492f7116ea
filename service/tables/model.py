"""A table's state. A change to these fields is a change of format: see migrations.py."""

from enum import StrEnum, auto
from typing import Any, Literal

from msgspec import Raw, Struct, field
from msgspec.structs import replace

from engine import Match, referee
from engine.bots.match_bots import MatchBots
from engine.bots.strategy import Level
from engine.fields import Instant, Seat
from engine.migrations import FORMAT
from engine.moves import Question

DEFAULT_LEVEL: Level = "easy"
QUICK_MATCH_WAIT_MS = 30_000
QUICK_MATCH_BOT_DELAY_MS = 1_000
COMPETITIVE_TURN_MS = 60_000
SLOWEST_COMPETITIVE_BOT_MS = 4_000

Join = Literal["code", "key"]
OnTimeout = Literal["play", "forfeit"]
Rematches = Literal["same", "rotate", "off"]


class Status(StrEnum):
    WAITING = auto()
    PLAYING = auto()
    FINISHED = auto()
    ABANDONED = auto()


class SeatKind(StrEnum):
    PLAYER = auto()
    OPEN = auto()
    BOT = auto()


class Wishes(Struct, frozen=True, omit_defaults=True):
    """What a player has asked of a quick match. It is kept only while they wait."""

    bot_delay_ms: int | None = None
    bot_level: Level | None = None
    bot_reaction_ms: int | None = None
    avoided: list[str] = []  # digests, which mean nothing at any other table


class SeatState(Struct, omit_defaults=True, forbid_unknown_fields=True):
    kind: SeatKind
    name: str | None = None
    level: Level | None = None
    reaction_ms: int | None = None  # a bot's typical time over a call, in place of its level's
    metadata: dict[str, str] | None = None
    # The creator's entries, once someone has joined or left. None bars a joiner from that key.
    fixed_metadata: dict[str, str | None] | None = None
    token_digest: str | None = field(default=None, name="token")
    more_digests: list[str] = []  # of the tokens of further devices
    host_made_digests: list[str] = []  # of those that cannot claim a competitive rematch
    player_id: str | None = None
    is_reserved: bool = False  # whether the seat stays this player's if they leave before the start
    was_named_while_open: bool = False  # for replays of the waiting room
    stand_in_moves: int = 0
    timeouts: int = 0  # in a row
    has_left: bool = False
    may_return: bool = False  # whether its player left of their own will, and can have it back
    has_returned: bool = False
    wishes: Wishes | None = None
    kept_for: Seat | None = None  # an open seat of a rematch waits for this seat of the old table
    from_seat: Seat | None = None  # the old table's seat, whose other devices may follow it here

    @property
    def is_free(self) -> bool:
        return self.kind is SeatKind.OPEN and self.kept_for is None and self.player_id is None

    @property
    def had_a_player(self) -> bool:
        return self.kind is SeatKind.PLAYER or self.has_left

    @property
    def token_digests(self) -> list[str]:
        return [self.token_digest, *self.more_digests] if self.token_digest else []

    def drop_tokens(self) -> None:
        self.token_digest, self.more_digests, self.host_made_digests = None, [], []
        self.from_seat = None


class BotTimer(Struct, frozen=True, array_like=True):
    """When a bot will answer a question. Of two at one instant, the lower `order` goes first."""

    due: Instant
    order: int
    seat: Seat
    question: Question


class Rematch(Struct):
    table_id: str
    claimed: list[Seat]


class TableConfig(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What the creator chose, and a rematch keeps."""

    game: str
    options: dict[str, Any] = {}
    turn_timeout_ms: int | None = None
    bot_delay_ms: int = 0
    listed: bool = False
    metadata: dict[str, str] | None = None
    join: Join = "code"
    on_timeout: OnTimeout = "play"
    hints: bool = True
    competitive: bool = False
    rematches: Rematches = "same"
    round_break_ms: int = 0
    start_after_ms: int | None = None
    shared_controls: bool = False
    keep_ms: int | None = None
    is_quick_match: bool = False
    group: str | None = None
    bot_level: Level = DEFAULT_LEVEL
    bot_reaction_ms: int | None = None

    def new_bot(self, level: Level | None = None) -> SeatState:
        level = level or self.bot_level
        return SeatState(SeatKind.BOT, level=level, reaction_ms=self.bot_reaction_ms)

    @classmethod
    def for_competition(cls, **chosen: Any) -> "TableConfig":
        """No wait is longer than a turn, or a minute, so that no player can freeze the game."""
        config = cls(**{"turn_timeout_ms": COMPETITIVE_TURN_MS, "rematches": "rotate", **chosen})
        longest_ms = max(config.turn_timeout_ms or 0, COMPETITIVE_TURN_MS)
        config.round_break_ms = min(config.round_break_ms, longest_ms)
        if config.options.get("window_ms", 0) > longest_ms:
            config.options = {**config.options, "window_ms": longest_ms}
        return replace(config, competitive=True, on_timeout="forfeit", hints=False)

    @classmethod
    def for_quick_match(cls, **chosen: Any) -> "TableConfig":
        defaults = {"start_after_ms": QUICK_MATCH_WAIT_MS, "bot_delay_ms": QUICK_MATCH_BOT_DELAY_MS}
        return cls.for_competition(**defaults | chosen, join="key", is_quick_match=True)


class Table(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, dict=True):
    format: int  # in which it will be written, and so which fields it may use
    id: str
    config: TableConfig = field(name="terms")
    seats: list[SeatState] = field(name="chairs")
    host_digest: str = field(name="host_token")
    spectator_digest: str = field(name="spectator_token")
    platform: str | None = None  # whose API key created it
    payer: str = ""  # with no platform, whose budget its bots' moves are charged to
    join_code: str
    seed: str
    stacked_deck: list[str] = []
    rigged: bool = False
    created_at: Instant
    updated_at: Instant = 0  # format 2 has neither of these, so there they are read from the log
    ended_at: Instant | None = None
    rematch_of: str | None = None
    removed_players: list[str] = []  # the ids of those who may not come back
    first_terms: dict[str, Any] = {}  # for replays: what the host's changes have replaced

    status: Status = Status.WAITING
    version: int = 0
    has_joins: bool = False  # at a competitive table, whether anyone has sat down by themselves
    never_started: bool = False  # it was abandoned while it waited
    started_at: Instant = 0
    # The game runs on play time, which is the store's time less all pauses. The match, the log's
    # inputs, the deadlines and the bots' timers are all in play time.
    paused_at: Instant | None = None
    paused_ms: int = 0
    break_deadline: Instant | None = None
    ready: list[Seat] = []  # for the end of the break, or outside one for the result
    closed_in: dict[Question, int] = {}  # the version that last closed each question
    turn_deadline: Instant | None = None
    turn_was_extended: bool = False
    bot_timers: list[BotTimer] = field(default_factory=list, name="alarms")
    rematch: Rematch | None = None
    archived_versions: int = 0  # how much of its log has been compressed
    match_json: Raw = field(default=Raw(b"null"), name="stored_match")
    bots_json: Raw = field(default=Raw(b"null"), name="stored_crew")

    def set_match(self, match: Match, bots: MatchBots) -> None:
        """A table has these two from its start on. They are stored as the JSON fields above."""
        self.match, self.bots = match, bots

    @property
    def is_mid_upgrade(self) -> bool:
        """Whether instances of the release before must still be able to read it."""
        return self.format < FORMAT

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    @property
    def is_dealt(self) -> bool:
        return self.status is not Status.WAITING and not self.never_started

    @property
    def is_in_play(self) -> bool:
        """Whether moves can be made now."""
        is_resting = self.paused_at is not None or self.break_deadline is not None
        return self.status is Status.PLAYING and not is_resting

    @property
    def is_skipping_to_result(self) -> bool:
        """Whether the players, who are all out, have said that they need not watch the rest."""
        is_asked = bool(self.ready) and self.break_deadline is None
        return is_asked and set(self.active_players()) <= set(self.ready)

    @property
    def bot_delay_ms(self) -> int:
        delay_ms = 0 if self.is_skipping_to_result else self.config.bot_delay_ms
        return min(delay_ms, SLOWEST_COMPETITIVE_BOT_MS) if self.config.competitive else delay_ms

    @property
    def forfeited(self) -> tuple[Seat, ...]:
        return referee.forfeited(self.match) if self.is_dealt else ()

    def waiting_for(self) -> list[Seat]:
        return self.match.waiting_for if self.is_in_play else []

    def bot_in(self, seat: Seat) -> SeatState:
        """The seat's own bot, or the one that plays the cards of a player who has forfeited."""
        state = self.seats[seat]
        return state if state.kind is SeatKind.BOT else self.config.new_bot()

    def active_players(self) -> list[Seat]:
        """The seats of people who have not forfeited. A bot plays every other seat."""
        forfeited = self.forfeited
        return [seat for seat in self.seats_of(SeatKind.PLAYER) if seat not in forfeited]

    def can_move(self, seat: Seat) -> bool:
        return self.is_in_play and seat not in self.forfeited and referee.can_move(self.match, seat)

    def seat_of_player(self, player_id: str) -> Seat | None:
        """Where they sit, or which seat is reserved for them."""
        seats = enumerate(self.seats)
        return next((n for n, s in seats if s.player_id == player_id and not s.has_left), None)

    def seat_left_by(self, player_id: str) -> Seat | None:
        seats = enumerate(self.seats)
        return next((n for n, s in seats if s.player_id == player_id and s.has_left), None)

    def seats_of(self, kind: SeatKind) -> list[Seat]:
        return [seat for seat, state in enumerate(self.seats) if state.kind is kind]
