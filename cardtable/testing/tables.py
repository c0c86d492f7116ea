"""The tables at which a game is tested, worked out from what the game declares."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import inspect

from engine import InvalidInput
from engine.cards import CHARACTERS
from engine.game import Game, options_type
from engine.setup import undealt_game


class Table(NamedTuple):
    game: str
    seats: int
    options: dict[str, Any]


def tables_for(game: type[Game]) -> list[Table]:
    """Every number of seats with the default rules and with all choices changed at once, and the
    fewest and the most seats with each option changed alone."""
    options = inspect.type_info(options_type(game))
    assert isinstance(options, inspect.StructType)
    changes = [
        (field.name, value)
        for field in options.fields
        if field.name != "dealer"  # it only moves the game round the table
        for value in _edge_values(field.type)
        if value != field.default
    ]
    # Numbers stay as they are here, because their lowest values cut a game short.
    all_choices = tuple((name, value) for name, value in changes if type(value) is not int)
    fewest_and_most = (game.players[0], game.players[-1])
    wanted: list[tuple[int, tuple[tuple[str, Any], ...]]] = [
        *((seats, options) for seats in game.players for options in ((), all_choices)),
        *((seats, (change,)) for seats in fewest_and_most for change in changes),
    ]
    tables = [Table(game.id, seats, dict(options)) for seats, options in dict.fromkeys(wanted)]
    return list(filter(is_allowed, map(_with_enough_cards, tables)))


def is_allowed(table: Table) -> bool:
    try:
        undealt_game(*table)
    except InvalidInput:
        return False
    return True


def _with_enough_cards(table: Table) -> Table:
    """The fewest characters are too few for some tables, which get the fewest that will do."""
    if "characters" not in table.options:
        return table
    decks = (table._replace(options={"characters": count}) for count in range(len(CHARACTERS) + 1))
    return next(filter(is_allowed, decks), table)


def _edge_values(kind: inspect.Type) -> Sequence[Any]:
    """Every choice, the lowest number or the shortest word."""
    match kind:
        case inspect.Metadata(extra={"known": known}):
            return list(known)
        case inspect.Metadata():
            return _edge_values(kind.type)
        case inspect.UnionType():
            return [value for member in kind.types for value in _edge_values(member)]
        case inspect.LiteralType():
            return kind.values
        case inspect.BoolType():
            return [False, True]
        case inspect.NoneType():
            return [None]
        case inspect.IntType(ge=int(lowest)):
            return [lowest]
        case inspect.StrType(min_length=int(shortest)):
            return ["A" * shortest]
    return []
