"""A table's dates, as the host's view, listings, webhooks and the record give them."""

from typing import Annotated, Any

from engine.fields import doc
from service.tables.model import Table
from service.times import rfc3339

_TIME = {"format": "date-time"}

CreatedAt = Annotated[str | None, doc("When the table was created.", extra=_TIME)]
UpdatedAt = Annotated[str | None, doc("When its `version` last rose.", extra=_TIME)]
EndedAt = Annotated[str | None, doc("When it was finished or abandoned.", extra=_TIME)]


def dates_of(table: Table) -> dict[str, Any]:
    return {
        "created_at": rfc3339(table.created_at),
        "updated_at": rfc3339(table.updated_at or table.created_at),
        "ended_at": table.ended_at and rfc3339(table.ended_at),
    }
