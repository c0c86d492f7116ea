"""Changing the terms of a table that is waiting or being played."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from engine.moves import Question
from service.errors import invalid
from service.tables import play, timers
from service.tables.change import Change
from service.tables.events import TermsChanged
from service.tables.model import Status


def amend(change: Change, wanted: Mapping[str, Any]) -> None:
    table = change.table
    if table.is_over:
        raise play.game_over()
    if table.config.competitive and wanted.get("on_timeout") == "play":
        raise invalid(("on_timeout", "Not at a competitive table."))
    new = {name: value for name, value in wanted.items() if value != getattr(table.config, name)}
    if new:
        change.require_room_in_log()
        table.first_terms = {name: getattr(table.config, name) for name in new} | table.first_terms
        apply(change, new)


def apply(change: Change, new: Mapping[str, Any]) -> None:
    """A new length of turn, or a new delay, counts from now for whoever is on turn."""
    table = change.table
    table.config = replace(table.config, **new)
    change.add_version(TermsChanged(**new))
    if table.status is Status.PLAYING:
        if "turn_timeout_ms" in new:
            table.turn_deadline = None
        if "bot_delay_ms" in new:
            table.bot_timers = [t for t in table.bot_timers if t.question is not Question.TURN]
        timers.update(table, change.play_time)
