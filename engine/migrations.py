"""Moving stored JSON from one format to another, in small steps.

Formats are numbered once for all of Cardtable. Each kind of document has a step for the formats
that changed it. The service's own kinds are in service/tables/migrations.py.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from msgspec import Raw, Struct, json

FORMAT = 3
PREVIOUS_FORMAT = 2  # which is still written while its instances share the store

Json = TypeVar("Json", bound=bytes | str | Raw)


class UnknownFormat(Exception):
    """A newer Cardtable wrote the document."""


class NeedsNewerFormat(Exception):
    """A downgrade would lose something that matters to the game."""


class Migration(Struct, frozen=True):
    """The step from the format before `format`. Each function changes parsed JSON in place.

    The step to the newest format has a `downgrade`, since in a rolling upgrade older instances must
    read what newer ones write. It raises NeedsNewerFormat rather than lose anything.
    """

    format: int
    upgrade: Callable[[Any], None]
    downgrade: Callable[[Any], None] | None = None


class Migrations:
    """The steps of one kind of document, oldest first."""

    def __init__(self, *steps: Migration) -> None:
        self.steps = steps

    def format(self, newest: int = FORMAT) -> int:
        """The number that a document carries: that of its last step, up to the `newest` format."""
        return max((step.format for step in self.steps if step.format <= newest), default=1)

    def upgrade(self, data: Json, found: int) -> Json | bytes:
        if not 1 <= found <= FORMAT:
            raise UnknownFormat(found)
        newer = [step.upgrade for step in self.steps if step.format > found]
        return _applied([step for step in newer if step is not only_additions], data)

    def downgrade(self, data: bytes, wanted: int) -> bytes:
        steps = reversed(self.steps)
        return _applied([s.downgrade for s in steps if s.format > wanted and s.downgrade], data)


def _applied(functions: Sequence[Callable[[Any], None]], data: Json) -> Json | bytes:
    if not functions:
        return data
    document = json.decode(data)
    for function in functions:
        function(document)
    return json.encode(document)


def only_additions(_: Any) -> None:
    """The upgrade to a format whose new fields have defaults that suit an older document."""


def refuse_fields(part: dict[str, Any], *names: str) -> None:
    """For a downgrade: the older format has no place for these."""
    if not part.keys().isdisjoint(names):
        raise NeedsNewerFormat


def _match_to_format_2(match: dict[str, Any]) -> None:
    refuse_fields(match, "placed")


# What `Match.dumps` writes. A bot's memory has its steps in `Strategy.migrations`.
MATCH = Migrations(Migration(2, only_additions), Migration(3, only_additions, _match_to_format_2))
RECORD = Migrations(Migration(2, only_additions), Migration(3, only_additions))
