"""How the service's stored documents have changed. engine/migrations.py has the mechanism."""

from typing import Any

from engine.migrations import (
    Migration,
    Migrations,
    downgrade_options,
    only_additions,
    refuse_fields,
    upgrade_options,
)


def _table_to_format_3(table: dict[str, Any]) -> None:
    if isinstance(config := table.get("terms"), dict):
        upgrade_options(config.get("game"), config)


def _table_to_format_2(table: dict[str, Any]) -> None:
    refuse_fields(table, "removed_players", "first_terms")
    refuse_fields(table["terms"], "group", "bot_level", "bot_reaction_ms")
    for seat in table["chairs"]:
        refuse_fields(seat, "may_return", "has_returned", "wishes")
    for name in ("updated_at", "ended_at"):  # the log has them too
        table.pop(name, None)
    downgrade_options(table["terms"]["game"], table["terms"])


TABLE = Migrations(
    Migration(2, only_additions), Migration(3, _table_to_format_3, _table_to_format_2)
)
LOG_ENTRY = Migrations()
