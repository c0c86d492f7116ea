"""The schemas that all registered games share: one flat Move, Event, Options and TableView.

They are flat, with open strings, because generated clients break on `oneOf` and on a new value.
"""

import inspect
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any

from marshmallow import Schema, fields, validate
from msgspec import Struct

from engine.events import FORFEIT, Event, GameEnded
from engine.game import Game, options_type, view_type
from engine.match import MOVE_LIMIT
from engine.moves import Move
from engine.options import Options
from engine.presenters.motions import Effects
from engine.registry import GAMES
from engine.views import Outcome
from service.api.schemas.blanks import is_blank, not_empty
from service.api.schemas.derive import Deriver, Fields, known_values, merge, named
from service.api.schemas.fields import BodySchema, Id, Trimmed, Whole, described
from service.tables.events import TABLE_EVENTS
from service.views.responses import TableView

WORDS_OF_A_MOVE = ("label", "picks")  # which come back with a move that is sent whole

Kinds = list[tuple[str, type[Struct]]]  # each with the id of a game that declares it
Meanings = dict[str, list[str]]  # a text, and the games in which it holds


def schema_of(struct: type[Struct]) -> type[Schema]:
    return _deriver().schema(struct)


@cache
def options_of(game: type[Game]) -> Schema:
    """What this one game takes, which is stricter than the merged schema of the contract."""
    declared = _deriver().fields_for(options_type(game), optional=True)
    return named(f"{game.__name__}Options", "", declared, _OptionsOfOneGame)()


class _OptionsOfOneGame(BodySchema):
    field_noun = "option"

    @cached_property
    def _of_other_games(self) -> Fields:
        of_all = schema_of(Options)().fields
        return {name: field for name, field in of_all.items() if name not in self.fields}

    def counts_as_left_out(self, name: str, data: dict[str, Any]) -> bool:
        """A struct made from the contract has the other games' options too."""
        if name in self._of_other_games:
            return is_blank(self._of_other_games[name], data[name])
        return super().counts_as_left_out(name, data)


@cache
def _deriver() -> Deriver:
    return Deriver(
        {Move: _move, Event: _event, Options: _options, Outcome: _outcome, TableView: _table_view}
    )


def _move(deriver: Deriver) -> type[Schema]:
    kinds: Kinds = [(game.id, kind) for game in GAMES.values() for kind in game.move_types]
    short = [validate.Length(max=200), not_empty]
    return named(
        "Move",
        "One flat object. Send a listed move back whole, by its fields, or by its `id` alone.",
        {
            "id": Id(validate=short, metadata=described("Opaque. Every listed move has one.")),
            "type": Id(validate=short, metadata=described(_glossary_of(kinds))),
            **_flattened("Move", deriver, kinds),
            "label": Trimmed(metadata=described("With `lang`: the move, in words.")),
            "picks": fields.List(
                Trimmed(), metadata=described("With `lang`: what to tap in the scene to make it.")
            ),
        },
    )


def _event(deriver: Deriver) -> type[Schema]:
    of_all: list[type[Event]] = [*TABLE_EVENTS, GameEnded]
    kinds: Kinds = [(g.id, kind) for g in GAMES.values() for kind in (*of_all, *g.event_types)]
    return named(
        "Event",
        "One flat object, with the fields that this viewer may know. Ignore an unknown `type`.",
        {
            "version": Whole(required=True, metadata=described("The version that it belongs to.")),
            "type": Id(required=True, metadata=described(_glossary_of(kinds))),
            **_flattened("Event", deriver, kinds),
            "text": Trimmed(
                metadata=described(
                    "With `lang`: what happened, told to the viewer. Empty if it is not to be told."
                )
            ),
            **deriver.fields_for(Effects),
        },
    )


def _options(deriver: Deriver) -> type[Schema]:
    kinds: Kinds = [(game.id, options_type(game)) for game in GAMES.values()]
    description = "A table's settings. The catalog lists each game's own."
    return named("Options", description, _flattened("Options", deriver, kinds))


def _outcome(deriver: Deriver) -> type[Schema]:
    everywhere = {
        MOVE_LIMIT: "`max_moves` was reached.",
        FORFEIT: "Too few were left who had not forfeited.",
    }
    reasons = _glossary(
        (reason, meaning, game.id)
        for game in GAMES.values()
        for reason, meaning in {**game.endings, **everywhere}.items()
    )
    declared = deriver.fields_for(Outcome)
    declared["reason"].metadata = described(f"Why the game ended. {reasons}")
    return named("Outcome", inspect.getdoc(Outcome), declared)


def _table_view(deriver: Deriver) -> type[Schema]:
    declared = deriver.fields_for(TableView)
    declared["game"].metadata = described(f"A game's id. {known_values(GAMES)}")
    per_game = {game.id: fields.Nested(deriver.schema(view_type(game))) for game in GAMES.values()}
    return named("TableView", inspect.getdoc(TableView), {**declared, **per_game})


def _flattened(name: str, deriver: Deriver, kinds: Kinds) -> Fields:
    """The fields of all kinds, each described by what it means in which games."""
    declared = {kind: deriver.fields_for(kind, optional=True) for _, kind in kinds}
    meanings = _gathered(
        (field_name, field.metadata.get("description", ""), game)
        for game, kind in kinds
        for field_name, field in declared[kind].items()
    )
    merged = merge(name, declared.values(), is_input=name == "Move")
    for field_name, field in merged.items():
        if any(meanings[field_name]):
            field.metadata = {
                **field.metadata,
                "description": _with_games(meanings[field_name], "\n\n"),
            }
    return merged


def _glossary_of(kinds: Kinds) -> str:
    return _glossary(
        (str(kind.__struct_config__.tag), " ".join((kind.__doc__ or "").split()), game)
        for game, kind in kinds
    )


def _glossary(entries: Iterable[tuple[str, str, str]]) -> str:
    lines = [
        f"- `{term}`: {_with_games(each, ' ')}" for term, each in sorted(_gathered(entries).items())
    ]
    return "\n".join(("Known values:", "", *lines))


def _gathered(entries: Iterable[tuple[str, str, str]]) -> dict[str, Meanings]:
    """Each term's meanings, from triples of a term, what it means, and in which game."""
    terms: dict[str, Meanings] = defaultdict(lambda: defaultdict(list))
    for term, text, game in dict.fromkeys(entries):
        terms[term][text].append(game)
    return terms


def _with_games(meanings: Meanings, separator: str) -> str:
    return separator.join(
        text if len(games) == len(GAMES) else f"{text} ({', '.join(games)})"
        for text, games in meanings.items()
    )
