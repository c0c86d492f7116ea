"""The faults of packages that only the API has. Run as a module, it exits with the first."""

import json
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import EntryPoint, entry_points

from msgspec import Struct, inspect

from engine import packages
from engine.events import Forfeited
from engine.game import Game, options_type, view_type
from engine.registry import BUILT_IN, GAMES, GROUP
from service.api.schemas.derive import Deriver, Described, fields_of, merge
from service.tables.events import TABLE_EVENTS
from service.views.responses import TableView

_OPTION_TYPES = (inspect.IntType, inspect.BoolType, inspect.StrType)


def faults(entries: Iterable[EntryPoint]) -> Iterator[str]:
    """For a process that has not yet used the registry."""
    GAMES.load(())
    schemas = _our_schemas()
    GAMES.load(entries)
    yield from GAMES.faults
    for game in GAMES.values():
        for fault in () if game in BUILT_IN else faults_of(game, schemas):
            yield packages.line(GAMES.origin_of(game), f"{game.__name__} {fault}")


def faults_of(game: type[Game], schemas: dict[str, type[Struct] | None]) -> Iterator[str]:
    """`schemas` has the contract's names so far, and gains the game's."""
    if game.id in (*TableView.__struct_fields__, "game_view"):
        yield f"has the id `{game.id}`, which is a field of a table's view."
    of_tables = {kind.__struct_config__.tag for kind in TABLE_EVENTS}
    for kind in game.event_types:
        if kind is not Forfeited and kind.__struct_config__.tag in of_tables:
            yield f"has the event {kind.__name__}, as every table has. Rename it."
    for field in fields_of(options_type(game)):
        option = Described.of(field.type)
        if not option.choices and not isinstance(option.type, _OPTION_TYPES):
            yield f"has the option `{field.name}`, which is no int, bool, str or Literal."
    deriver = Deriver({})
    try:
        deriver.schema(view_type(game))
        for kinds in (game.move_types, (*TABLE_EVENTS, *game.event_types), [options_type(game)]):
            merge(game.id, map(deriver.fields_for, kinds))
    except (TypeError, ValueError) as error:
        yield f"does not fit the contract: {error}."
    for struct in deriver.structs():
        is_ours = struct.__module__.startswith("engine.") and struct.__name__ in schemas
        if not is_ours and schemas.setdefault(struct.__name__, struct) is not struct:
            yield f"has the type {struct.__name__}, and the contract has that name. Rename it."


def _our_schemas() -> dict[str, type[Struct] | None]:
    # These read the registry as they are imported.
    from service.api import contract
    from service.api.app import BLUEPRINTS

    return dict.fromkeys(json.loads(contract.as_json(BLUEPRINTS))["components"]["schemas"])


if __name__ == "__main__":
    sys.exit(next(faults(entry_points(group=GROUP)), None))
