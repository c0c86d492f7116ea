"""What can be wrong with a game. Each fault is the rest of a sentence about it."""

from collections.abc import Iterator, Mapping
from functools import cache
from inspect import isabstract
from itertools import chain

from msgspec import Struct, inspect, to_builtins

from engine.cards import Deck
from engine.events import Forfeited, GameEnded
from engine.game import Game, folder_of, options_type, view_type
from engine.packages.decks import ID, ID_RULE
from engine.packages.words import shipped_prefixes
from engine.presenters.motions import Effects

MOST_SEATS = 12
LONGEST_MOVE_ID = 200

_DECLARED = ("id", "name", "players", "move_types", "event_types", "endings")
_RESERVED = {
    "move": ("id", "label", "picks"),
    "event": ("version", "text", *Effects.__struct_fields__),
    "option": (),
}


def faults(
    game: type[Game], others: Mapping[type[Game], str], decks: Mapping[Deck, str]
) -> Iterator[str]:
    """Only the first is sure to make sense."""
    yield from _faults_of_declaration(game, others)
    yield from _faults_of_fields(game, others)
    for seats in game.players:
        undealt = game(seat_count=seats, options=options_type(game)().settled(seats))
        yield from _faults_at_a_table(undealt, {card for deck in decks for card in deck.cards})


def _faults_of_declaration(game: type[Game], others: Mapping[type[Game], str]) -> Iterator[str]:
    for name in _DECLARED:
        if not hasattr(game, name):
            yield f"lacks `{name}`."
    if isabstract(game):
        yield f"lacks the methods {', '.join(sorted(game.__abstractmethods__))}."
    for other, origin in others.items():
        if other.id == game.id:
            yield f"has the id `{game.id}`, as a game of {origin} has."
    if not ID.fullmatch(game.id):
        yield f"needs an id of {ID_RULE}, not {game.id!r}."
    if game.id in shipped_prefixes():
        yield f"has the id `{game.id}`, which is reserved."
    players = game.players
    if not isinstance(players, range) or not players or players[0] < 2 or players[-1] > MOST_SEATS:
        yield f"needs `players` to be a range within 2 to {MOST_SEATS}, not {players!r}."
    if not isinstance(game.deck, Deck):
        yield "needs `deck` to be a Deck."
    if not (page := folder_of(game) / "rules.md").is_file():
        yield f"lacks its rules, {page}."
    unions: list[tuple[type[Struct], ...]] = [
        game.move_types,
        (*game.event_types, Forfeited, GameEnded),
    ]
    for kinds in unions:
        tags = [kind.__struct_config__.tag for kind in dict.fromkeys(kinds)]
        yield from (f"has two types called `{tag}`." for tag in tags if tags.count(tag) > 1)


def _faults_of_fields(game: type[Game], others: Mapping[type[Game], str]) -> Iterator[str]:
    """All games share one flat move, event and options, where a name has one type."""
    inspect.multi_type_info([game, view_type(game)])  # raises for what cannot be stored or sent
    first = {
        (noun, name): (shape, f"{other.name} of {origin}")
        for other, origin in reversed(list(others.items()))
        for noun, name, shape in _fields(other)
    }
    for noun, name, shape in _fields(game):
        if name in _RESERVED[noun]:
            yield f"has the {noun} field `{name}`, which is reserved. Rename it."
        theirs, where = first.setdefault((noun, name), (shape, f"another {noun} of its own"))
        if theirs != shape:
            yield f"has the {noun} field `{name}` as {shape}, but in {where} it is {theirs}."


def _faults_at_a_table(game: Game, known_cards: set[str]) -> Iterator[str]:
    for card in sorted(set(game.cards()) - known_cards):
        yield f"plays with {card!r}, which is in no deck."
    if (teams := game.teams()) and sorted(chain(*teams)) != list(game.seats):
        yield f"needs each of {game.seat_count} seats to be in one team, not {teams}."
    for move in game.all_moves():
        if type(move) not in game.move_types:
            yield f"lacks {type(move).__name__} in `move_types`."
        for name, value in to_builtins(move).items():  # these lack what is at its default
            if value is None:
                yield f"needs the default None for `{type(move).__name__}.{name}`."
        if move.id != move.id.lower() or len(move.id) > LONGEST_MOVE_ID:
            yield f"has the move {move.id!r}, which is too long or not in lower case."


@cache
def _fields(game: type[Game]) -> list[tuple[str, str, str]]:
    """Each with what it belongs to, its name and its type."""
    kinds: dict[str, tuple[type[Struct], ...]] = {
        "move": game.move_types,
        "event": (*game.event_types, GameEnded),
        "option": (options_type(game),),
    }
    return [
        (noun, field.name, _shape(field.type))
        for noun, structs in kinds.items()
        for struct in inspect.multi_type_info(structs)
        if isinstance(struct, inspect.StructType)
        for field in struct.fields
    ]


def _shape(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata(type=inner):
            return _shape(inner)
        case inspect.UnionType(types=members):
            shapes = (_shape(each) for each in members if not isinstance(each, inspect.NoneType))
            return " | ".join(shapes)
        case inspect.ListType(item) | inspect.VarTupleType(item):
            return f"list[{_shape(item)}]"
        case inspect.LiteralType(values):
            return type(values[0]).__name__
        case inspect.EnumType():
            return "str"
        case inspect.StructType(cls):
            return f"{cls.__module__}.{cls.__name__}"
    return type(kind).__name__.removesuffix("Type").lower()
