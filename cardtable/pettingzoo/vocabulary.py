"""Which of a game's declared types name one of a few things, and what those are at a table."""

from collections.abc import Hashable, Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import Struct

from engine.cards import Card, Character, Color, Rank, Suit, character_of, color_of
from engine.fields import Position, Seat
from engine.game import Game

Values = tuple[Hashable, ...]


class Vocabulary:
    def __init__(self, game: Game) -> None:
        self.seats: Values = tuple(game.seats)
        self.positions: Values = tuple(range(1 + max(_positions(game), default=-1)))
        self.cards: Values = tuple(dict.fromkeys(game.cards()))
        self.characters: Values = tuple(dict.fromkeys(map(character_of, game.cards())))
        self.colors: Values = tuple(dict.fromkeys(map(color_of, game.cards())))

    def values_of(self, hint: Any) -> Values:
        """All that a field can name, alone or in a list. Empty if it is of another kind."""
        hint = item_of(hint) or hint
        if get_origin(bare(hint)) is Literal:
            return get_args(bare(hint))
        named = (
            *((Seat, self.seats), (Position, self.positions)),
            *((Card, self.cards), (Character, self.characters), (Color, self.colors)),
            *((Rank, self.characters), (Suit, self.colors)),
        )
        return next((values for alias, values in named if is_a(hint, alias)), ())


@cache
def fields_of(kind: type[Struct]) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hints[name] for name in kind.__struct_fields__ if not _for_screens(hints[name])}


def _for_screens(hint: Any) -> bool:
    return any("for_screens" in (getattr(note, "extra", None) or {}) for note in get_args(hint))


def bare(hint: Any) -> Any:
    """The type without its descriptions, and without `| None`."""
    return list(_layers(hint))[-1]


def is_a(hint: Any, alias: Any) -> bool:
    """Whether a field was declared with an alias such as `Seat`, which its description tells."""
    return any(get_args(alias)[1] in get_args(layer) for layer in _layers(hint))


def item_of(hint: Any) -> Any:
    """The type of a list's or a tuple's items, or else None."""
    return get_args(bare(hint))[0] if get_origin(bare(hint)) in (list, tuple) else None


def _layers(hint: Any) -> Iterator[Any]:
    yield hint
    if get_origin(hint) in (Annotated, Union, UnionType):
        yield from _layers(next(each for each in get_args(hint) if each is not NoneType))


def _positions(game: Game) -> Iterator[int]:
    for move in game.all_moves():
        fields = fields_of(type(move))
        yield from (getattr(move, name) for name in fields if is_a(fields[name], Position))
