"""The schemas that all registered games share: one flat Move, Event, Options and TableView.

They are flat, with open strings, because generated clients break on `oneOf` and on a new value.
"""

import inspect
from collections.abc import Iterable
from functools import cache

from marshmallow import Schema, fields, validate
from msgspec import Struct

from engine.events import Event, GameEnded
from engine.game import Game, options_type, view_type
from engine.moves import Move
from engine.options import Options
from engine.registry import GAMES
from service.api.schemas.derive import Deriver, merge, named
from service.api.schemas.fields import Id, Whole, described
from service.api.schemas.responses import TableView
from service.tables.log import TABLE_EVENTS


def schema_of(struct: type[Struct]) -> type[Schema]:
    return _deriver(tuple(GAMES)).schema(struct)


@cache
def options_of(game: type[Game]) -> Schema:
    """What this one game takes, which is stricter than the merged schema of the contract."""
    declared = _deriver(tuple(GAMES)).fields_for(options_type(game), optional=True)
    return named(f"{game.__name__}Options", "", declared, field_noun="option")()


@cache
def _deriver(games: tuple[str, ...]) -> Deriver:
    """One for each state of the registry, so that a game registered late still appears."""
    return Deriver({Move: _move, Event: _event, Options: _options, TableView: _table_view})


def _move(deriver: Deriver) -> type[Schema]:
    kinds = dict.fromkeys(kind for game in GAMES.values() for kind in game.move_types)
    short = validate.Length(max=200)
    return named(
        "Move",
        "One flat object. Send a listed move back whole, by its fields, or by its `id` alone.",
        {
            "id": Id(validate=short, metadata=described("Opaque. Every listed move has one.")),
            "type": Id(validate=short, metadata=described(_glossary(kinds))),
            **merge("Move", (deriver.fields_for(kind, optional=True) for kind in kinds)),
        },
    )


def _event(deriver: Deriver) -> type[Schema]:
    of_games = (kind for game in GAMES.values() for kind in game.event_types)
    with_repeats: list[type[Event]] = [*TABLE_EVENTS, *of_games, GameEnded]
    kinds = dict.fromkeys(with_repeats)
    return named(
        "Event",
        "One flat object, with the fields that this viewer may know. Ignore an unknown `type`.",
        {
            "version": Whole(required=True, metadata=described("The version that it belongs to.")),
            "type": Id(required=True, metadata=described(_glossary(kinds))),
            **merge("Event", (deriver.fields_for(kind, optional=True) for kind in kinds)),
        },
    )


def _options(deriver: Deriver) -> type[Schema]:
    each_game = {g.id: deriver.fields_for(options_type(g), optional=True) for g in GAMES.values()}
    merged = merge("Options", each_game.values())
    for name, field in merged.items():
        meanings: dict[str, list[str]] = {}
        for game, declared in each_game.items():
            if name in declared:
                meanings.setdefault(declared[name].metadata["description"], []).append(game)
        description = "\n\n".join(
            text if len(games) == len(GAMES) else f"In {', '.join(games)}: {text}"
            for text, games in meanings.items()
        )
        field.metadata = {**field.metadata, "description": description}
    return named("Options", "A table's settings. The catalog lists each game's own.", merged)


def _table_view(deriver: Deriver) -> type[Schema]:
    per_game = {game.id: fields.Nested(deriver.schema(view_type(game))) for game in GAMES.values()}
    return named(
        "TableView", inspect.getdoc(TableView), {**deriver.fields_for(TableView), **per_game}
    )


def _glossary(kinds: Iterable[type[Struct]]) -> str:
    lines = sorted(
        f"- `{kind.__struct_config__.tag}`: {' '.join((kind.__doc__ or '').split())}"
        for kind in kinds
    )
    return "\n".join(("Known values:", "", *lines))
