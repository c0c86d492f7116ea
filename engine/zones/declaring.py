"""What is made for a game from its zones, fields and moves, as its class is defined."""

from typing import TYPE_CHECKING, Any

from msgspec import NODEFAULT, defstruct
from msgspec.structs import fields

from engine.events import Event
from engine.fields import Seat
from engine.game import Game, GameType
from engine.moves import Move
from engine.zones.fields import fields_of
from engine.zones.piles import AnyZone
from engine.zones.views import view_type_for

if TYPE_CHECKING:  # this is its metaclass
    from engine.zones.game import ZoneGame

_NOT_SHOWN = ("seat_count", "options", "piles")  # a view has them in its own way
_OF_THE_SCENE = ("away", "draw", "seat")


class Declared(GameType):
    def __new__(cls, name: str, bases: Any, namespace: dict[str, Any], /, **config: Any) -> Any:
        parents = [base for base in bases if isinstance(base, Declared)]
        for parent in parents:
            _check_names(name, namespace, parent)
        game: Any = super().__new__(cls, name, bases, namespace, **{"kw_only": True, **config})
        members = (each for kind in reversed(game.__mro__) for each in vars(kind).values())
        game.zones = {each.name: each for each in members if isinstance(each, AnyZone)}
        if parents:
            _complete(game)
        return game


def _check_names(game: str, namespace: dict[str, Any], parent: Any) -> None:
    """A zone or a field must not hide anything that the game inherits."""
    zones = [name for name, value in namespace.items() if isinstance(value, AnyZone)]
    taken = {*dir(parent), "id", "name", "players", "move_types"}
    for name in zones:
        if name in taken or name in _OF_THE_SCENE:
            raise TypeError(f"{game} cannot call a zone `{name}`, since that name is taken.")
    for name, value in namespace.items():
        parts = value.values() if isinstance(value, dict) else value
        if isinstance(value, dict | list | tuple) and any(isinstance(p, AnyZone) for p in parts):
            raise TypeError(f"`{game}.{name}` holds zones. Give each zone a name of its own.")


def _complete(game: "type[ZoneGame]") -> None:
    for field in fields(game):
        if field.name in _NOT_SHOWN:
            continue
        if field.default is NODEFAULT and field.default_factory is NODEFAULT:
            raise TypeError(f"`{game.__name__}.{field.name}` needs a default.")
        if any(
            field.name in vars(base) for base in game.__mro__ if field.name not in _fields(base)
        ):
            raise TypeError(f"{game.__name__} cannot call a field `{field.name}`, as it is taken.")
    game.public_fields = fields_of(game, beyond=_NOT_SHOWN)
    game.view_type = view_type_for(game)
    game.places = tuple(zone.place() for zone in game.zones.values())

    inherited = getattr(game, "announcements", {}).values()
    if isinstance(move_types := getattr(game, "move_types", ()), type):
        raise TypeError(f"`move_types` needs a comma: ({move_types.__name__},).")
    announced = filter(_is_announced, move_types)
    game.announcements = {kind: _announcement_of(kind) for kind in announced}
    declared = (kind for base in game.__mro__[::-1] for kind in vars(base).get("event_types", ()))
    own = (kind for kind in dict.fromkeys(declared) if kind not in inherited)
    game.event_types = (*own, *game.announcements.values())

    endings = (vars(base).get("endings", {}) for base in game.__mro__[::-1])
    game.endings = {reason: meaning for each in endings for reason, meaning in each.items()}

    for part in ("strategy", "presenter"):
        general = getattr(game, part)
        setattr(game, part, type(general)(general.__name__, (general,), {"game": game}))
    game.presenter.aim = "fewest_points" if game.lowest_wins else "most_points"


def _fields(kind: type) -> tuple[str, ...]:
    return kind.__struct_fields__ if issubclass(kind, Game) else ()


def _is_announced(kind: type[Move]) -> bool:
    """A move that names a card may be a secret. It is told by where its cards go, as a draw is."""
    if not kind.__struct_fields__:
        return kind.__struct_config__.tag != "draw"
    return all(field.kind != "card" for field in fields_of(kind))


def _announcement_of(kind: type[Move]) -> type[Event]:
    if "seat" in kind.__struct_fields__:
        raise TypeError(f"`{kind.__name__}.seat` would mean who moves. Call it `target`.")
    declared: list[Any] = [("seat", Seat)]
    for field in fields_of(kind):
        is_optional = field.shape == "optional"
        declared.append((field.name, field.hint, None) if is_optional else (field.name, field.hint))
    tag = kind.__struct_config__.tag
    about = {"__doc__": f"`seat` made the move `{tag}`."}
    made: Any = defstruct(
        kind.__name__, declared, bases=(Event,), namespace=about, tag=tag, kw_only=True
    )
    return made  # type: ignore[no-any-return]
