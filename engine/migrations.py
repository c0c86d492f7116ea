"""Moving stored JSON from one format to another, in small steps.

Formats are numbered once for all of Cardtable. Each kind of document has a step for the formats
that changed it. The service's own kinds are in service/tables/migrations.py.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Raw, Struct, json

FORMAT = 3
PREVIOUS_FORMAT = 2  # which is still written while its instances share the store

# The options that format 3 added to each game, with the values that play as it did without them.
# An older document is given these, where a new table gets the defaults.
_NEW_OPTIONS: Mapping[str, Mapping[str, Any]] = {
    "authors": {"deck": "kids"},
    "i_doubt_it": {"stalemate_after": 20_000},  # out of reach, since `max_moves` comes first
    **{game: {"race_alerts": True} for game in ("pig", "slap_sloth", "snap", "spoons")},
}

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
        for step in reversed(self.steps):
            if step.format <= newest:
                return step.format
        return 1

    def upgrade(self, data: Json, found: int) -> Json | bytes:
        if found == FORMAT:
            return data
        if not 1 <= found < FORMAT:
            raise UnknownFormat(found)
        newer = [step.upgrade for step in self.steps if step.format > found]
        return _applied([step for step in newer if step is not only_additions], data)

    def downgrade(self, data: bytes, wanted: int) -> bytes:
        if wanted == FORMAT:
            return data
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


def with_old_rules(game: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """These options, with each new one that they leave out set to play as in format 2."""
    return {**_NEW_OPTIONS.get(game, {}), **options}


def without_old_rules(game: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """These options, less the new ones that say only what format 2 takes for granted."""
    old = _NEW_OPTIONS.get(game, {})
    return {name: value for name, value in options.items() if (name, value) not in old.items()}


def needs_format_3(game: str, options: Mapping[str, Any]) -> bool:
    return any(options.get(name) != old for name, old in _NEW_OPTIONS.get(game, {}).items())


def upgrade_options(game: Any, holder: Any) -> None:
    """`holder` has the key `options`. What is malformed is left for its decoder to name."""
    if isinstance(game, str) and isinstance(holder, dict):
        options = holder.get("options", {})
        if game in _NEW_OPTIONS and isinstance(options, dict):
            holder["options"] = with_old_rules(game, options)


def downgrade_options(game: str, holder: dict[str, Any]) -> None:
    if needs_format_3(game, holder.get("options", {})):
        raise NeedsNewerFormat
    if options := without_old_rules(game, holder.pop("options", {})):
        holder["options"] = options


def _match_to_format_3(match: dict[str, Any]) -> None:
    upgrade_options(match.get("game"), match.get("state"))


def _match_to_format_2(match: dict[str, Any]) -> None:
    refuse_fields(match, "placed")
    downgrade_options(match["game"], match["state"])
    match["state"].pop("doubts_in_a_row", None)  # which only `stalemate_after` needs


def _record_to_format_3(record: dict[str, Any]) -> None:
    upgrade_options(record.get("game"), record)


# What `Match.dumps` writes. A bot's memory has its steps in `Strategy.migrations`.
MATCH = Migrations(
    Migration(2, only_additions), Migration(3, _match_to_format_3, _match_to_format_2)
)
RECORD = Migrations(Migration(2, only_additions), Migration(3, _record_to_format_3))
