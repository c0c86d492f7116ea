"""The kinds of value that a game's own fields and moves may hold, read from their types."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any, Literal, NamedTuple, get_type_hints

from msgspec import Struct, inspect

from engine.cards import Card, Rank, Suit, rank_of, suit_of
from engine.fields import Seat
from engine.moves import Move

_ALIASES: dict[Any, Any] = {"card": Card, "suit": Suit, "rank": Rank, "seat": Seat}
_READ_BY_NAME = {"card": "card", "seat": "seat", "target": "seat"}


class Field(NamedTuple):
    name: str
    hint: Any
    kind: Literal["card", "suit", "rank", "seat", "number", "flag", "word"]
    shape: Literal["one", "optional", "list", "by_seat"]
    choices: Sequence[Any]  # of a number, a flag or a word, if they are known


@cache
def fields_of(struct: type[Struct], beyond: tuple[str, ...] = ()) -> tuple[Field, ...]:
    hints = get_type_hints(struct, include_extras=True)
    names = (name for name in struct.__struct_fields__ if name not in beyond)
    fields = tuple(_field(struct, name, hints[name]) for name in names)
    for field in fields:
        if (kind := _READ_BY_NAME.get(field.name, field.kind)) != field.kind:
            raise TypeError(
                f"Sentences take `{struct.__name__}.{field.name}` for a {kind.title()}."
                " Make it one, or rename it."
            )
    return fields


def every_move(kind: type[Move], cards: Sequence[Card], seats: range) -> Iterator[Move]:
    """One for each combination of its fields' values."""
    values = {}
    at_the_table: dict[str, Iterable[Any]] = {"card": cards, "seat": seats}
    at_the_table |= {"suit": [*map(suit_of, cards)], "rank": [*map(rank_of, cards)]}
    for field in fields_of(kind):
        choices = dict.fromkeys(at_the_table.get(field.kind, field.choices))
        if field.shape == "list" or not choices:
            raise TypeError(
                f"The values of `{kind.__name__}.{field.name}` cannot be listed. Give a number"
                " `ge` and `le`, make a word a Literal, or else write `all_moves`."
            )
        values[field.name] = [*([None] if field.shape == "optional" else []), *choices]
    for chosen in product(*values.values()):
        yield kind(**dict(zip(values, chosen, strict=True)))


def _field(struct: type[Struct], name: str, hint: Any) -> Field:
    shape: Any = "one"
    match _bare(item := inspect.type_info(hint)):
        case inspect.UnionType(types=(only, inspect.NoneType()) | (inspect.NoneType(), only)):
            shape, item = "optional", only
        case inspect.ListType(item_type=only) | inspect.VarTupleType(item_type=only):
            shape, item = "list", only
        case inspect.DictType(key_type=key, value_type=only):
            if _is(key, Seat) and isinstance(_bare(only), inspect.IntType):
                shape, item = "by_seat", only
    for kind, alias in _ALIASES.items():
        if _is(item, alias):
            return Field(name, hint, kind, shape, ())
    match _bare(item):
        case inspect.IntType(ge=least, le=most):
            numbers = () if least is None or most is None else range(least, most + 1)
            return Field(name, hint, "number", shape, numbers)
        case inspect.BoolType():
            return Field(name, hint, "flag", shape, (False, True))
        case inspect.LiteralType(values=words) if all(isinstance(word, str) for word in words):
            return Field(name, hint, "word", shape, words)
        case inspect.StrType():
            known = (getattr(item, "extra", None) or {}).get("known", ())
            return Field(name, hint, "word", shape, known)
    raise TypeError(
        f"`{struct.__name__}.{name}` must be an int, a bool, a str, a Literal of words, a Card,"
        " Suit, Rank or Seat, one of those or None, a list of them, or a dict[Seat, int]."
    )


def _bare(kind: inspect.Type) -> inspect.Type:
    return _bare(kind.type) if isinstance(kind, inspect.Metadata) else kind


def _is(kind: inspect.Type, alias: Any) -> bool:
    """`Seat` is told from any other number, and `Card` from any other word, by its description."""
    return getattr(kind, "extra_json_schema", None) == _description(alias)


@cache
def _description(alias: Any) -> object:
    return getattr(inspect.type_info(alias), "extra_json_schema", object())
