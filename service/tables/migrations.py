"""How the service's stored documents have changed. engine/migrations.py has the mechanism."""

from typing import Any

from engine.migrations import Migration, Migrations, only_additions, refuse_fields


def _table_to_format_2(table: dict[str, Any]) -> None:
    refuse_fields(table, "removed_players")


TABLE = Migrations(Migration(2, only_additions), Migration(3, only_additions, _table_to_format_2))
LOG_ENTRY = Migrations()
