"""The service's JSON as the library's own views, events and moves.

A later server may add fields, choices, games and types of events and moves. None is an error.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, inspect

from cardtable.client.transport import Json
from engine import Event, Outcome, View
from engine.events import Forfeited, GameEnded
from engine.game import Game, options_type, view_type
from engine.registry import GAMES
from engine.views import Standing

T = TypeVar("T", bound=Struct)


class Update(Struct, frozen=True, kw_only=True):
    """A table as one caller sees it, and the events that led there."""

    status: str
    version: int
    view: View | None  # None before the deal, and in a game that this library does not know
    events: list[Event]  # the game's own, as `Match.events` gives them
    table: Json  # as it was sent, with names, clocks and all else that a match does not have
    raw_events: list[Json]  # as they were sent, with the table's own, such as `joined`


def update_of(table: Json, events: Sequence[Json] = ()) -> Update:
    game = GAMES.get(table["game"])
    return Update(
        status=table["status"],
        version=table["version"],
        view=view_of(game, table) if game else None,
        events=events_of(game, events) if game else [],
        table=table,
        raw_events=list(events),
    )


def events_of(game: type[Game], events: Iterable[Json]) -> list[Event]:
    return _tagged((*game.event_types, Forfeited, GameEnded), events)


def view_of(game: type[Game], table: Json) -> View | None:
    if game.id not in table:
        return None
    deadline, outcome = table.get("window_deadline"), table.get("outcome")
    return View(
        you=table.get("you"),
        options=_struct(options_type(game), table["options"]),
        seats=[_struct(Standing, seat) for seat in table["seats"]],
        waiting_for=table["waiting_for"],
        deadline=deadline and round(datetime.fromisoformat(deadline).timestamp() * 1000),
        hand=table.get("hand"),
        table=_struct(view_type(game), table[game.id]),
        legal_moves=_tagged(game.move_types, table["legal_moves"]),
        outcome=outcome and _struct(Outcome, outcome),
        teams=table.get("teams"),
    )


def _tagged(kinds: tuple[type[T], ...], items: Iterable[Json]) -> list[T]:
    known = _by_tag(kinds)
    return [_struct(known[item["type"]], item) for item in items if item["type"] in known]


@cache
def _by_tag(kinds: tuple[type[Struct], ...]) -> dict[object, Any]:
    return {kind.__struct_config__.tag: kind for kind in kinds}


def _struct(kind: type[T], fields: Json) -> T:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError:
        # Types that are also stored refuse what they do not know.
        built: T = _unchecked(_type_info(kind), fields)
        return built


_type_info = cache(inspect.type_info)


def _unchecked(kind: inspect.Type, value: Any) -> Any:
    match kind, value:
        case inspect.Metadata(type=inner), _:
            return _unchecked(inner, value)
        case inspect.UnionType(types=members), dict() | list():
            inner = next(each for each in members if not isinstance(each, inspect.NoneType))
            return _unchecked(inner, value)
        case inspect.StructType(cls=cls, fields=fields), dict():
            given = (field for field in fields if field.name in value)
            return cls(**{field.name: _unchecked(field.type, value[field.name]) for field in given})
        case inspect.ListType(item_type=inner), list():
            return [_unchecked(inner, item) for item in value]
        case inspect.VarTupleType(item_type=inner), list():
            return tuple(_unchecked(inner, item) for item in value)
    return value
