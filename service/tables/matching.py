"""What the strangers at a quick match have each asked for: their wait, their bots and company."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from statistics import median_low

from engine.bots.strategy import LEVELS, REACTION_MS
from service.tables.change import Change
from service.tables.model import (
    DEFAULT_LEVEL,
    QUICK_MATCH_BOT_DELAY_MS,
    SLOWEST_COMPETITIVE_BOT_MS,
    SeatKind,
    SeatState,
    Table,
    Wishes,
)


def shorten_wait(change: Change, wait_ms: int) -> None:
    """So that a table keeps nobody waiting longer than they asked."""
    config, waited_ms = change.table.config, change.play_time - change.table.created_at
    assert config.start_after_ms
    config.start_after_ms = min(config.start_after_ms, waited_ms + wait_ms)


def settle_bots(table: Table, *newcomers: Wishes) -> None:
    """The gentlest that anyone there has asked for. Whoever asks for nothing wants the default."""
    config = table.config
    wishes = [*(state.wishes or Wishes() for state in _players(table)), *newcomers] or [Wishes()]
    config.bot_level = min((each.bot_level or DEFAULT_LEVEL for each in wishes), key=LEVELS.index)
    if "bot_delay_ms" not in table.first_terms:  # or else the platform has set it
        delays = [each.bot_delay_ms for each in wishes]
        config.bot_delay_ms = _slowest(delays, QUICK_MATCH_BOT_DELAY_MS)
    reactions = [each.bot_reaction_ms for each in wishes]
    usual_ms = median_low(REACTION_MS[config.bot_level])
    config.bot_reaction_ms = _slowest(reactions, usual_ms) if any(reactions) else None


def _slowest(asked_ms: Sequence[int | None], default_ms: int) -> int:
    slowest = max(default_ms if each is None else each for each in asked_ms)
    return min(slowest, SLOWEST_COMPETITIVE_BOT_MS)


def digests_of(player_ids: Collection[str], table: Table) -> list[str]:
    """An erasure need not find these, and so it is no way to get round being avoided."""
    return [sha256(f"{table.id}\0{each}".encode()).hexdigest()[:16] for each in player_ids]


def may_sit_at(table: Table, player_id: str | None, avoided: Collection[str]) -> bool:
    if player_id in table.removed_players:
        return False
    others = [state for state in _players(table) if not player_id or state.player_id != player_id]
    avoided_there = {digest for state in others if state.wishes for digest in state.wishes.avoided}
    is_avoided = not avoided_there.isdisjoint(digests_of([player_id] if player_id else [], table))
    return not is_avoided and not any(state.player_id in avoided for state in others)


def forget_wishes(table: Table) -> None:
    for state in table.seats:
        state.wishes = None


def _players(table: Table) -> list[SeatState]:
    return [state for state in table.seats if state.kind is SeatKind.PLAYER]
