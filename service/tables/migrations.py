"""How the service's stored documents have changed. engine/migrations.py has the mechanism."""

from engine.migrations import Migration, Migrations, only_additions

TABLE = Migrations(Migration(2, only_additions))
LOG_ENTRY = Migrations()
