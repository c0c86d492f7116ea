"""What a move is, and how a requested move is found among the legal ones."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import Any, ClassVar

from msgspec import Struct, to_builtins
from msgspec.structs import asdict

from engine.errors import IllegalMove, one_of, quoted
from engine.fields import snake_case


class Question(StrEnum):
    """What a move answers. A move is stale when its question has closed since it was chosen."""

    TURN = "turn"
    CALL = "call"


QUESTIONS = tuple(Question)  # quicker to go through than the enum


class Move(Struct, frozen=True, gc=False, omit_defaults=True, tag_field="type", tag=snake_case):
    """One thing that a seat can do. Its `type` is its class name in snake case."""

    question: ClassVar[Question] = Question.TURN
    # The rule behind each field, and behind "type" for the move as a whole. A refusal quotes
    # these fixed sentences and the seat's own legal moves, so it cannot tell anything hidden.
    rules: ClassVar[Mapping[str, str]] = {}
    # In a game of zones: whether its taps end with a button. By default, if they could be mistaken.
    confirm: ClassVar[bool | None] = None

    @property
    def id(self) -> str:
        return str(as_json(self)["id"])

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Call(Move, frozen=True):
    """A move that several seats may make at once, in a race or a doubt window."""

    question = Question.CALL


Request = Move | str | Mapping[str, Any]

_SEQUENCES = (list, tuple)


@cache
def as_json(move: Move) -> Mapping[str, Any]:
    """The move as one flat object. The cache is bounded by the few thousand moves that exist."""
    given = {name: value for name, value in asdict(move).items() if value not in (None, ())}
    fields = {"type": move.type, **to_builtins(given)}
    return {"id": ":".join(map(spelled, fields.values())), **fields}


def in_order(id: str) -> str:
    """An id as it is listed, whatever the order in which it gave several cards."""
    return ":".join("+".join(sorted(part.split("+"))) for part in id.split(":"))


def _requested_fields(request: Request) -> dict[str, Any]:
    """A move, an id or a flat object, as the fields that it gives a value."""
    if isinstance(request, str):
        return {"id": request}
    given: Mapping[str, Any] = to_builtins(request) if isinstance(request, Move) else request
    fields = {}
    for name, value in given.items():
        if isinstance(value, _SEQUENCES):
            value = tuple(sorted(value, key=str)) or None
        if value is not None and value != "":
            fields[name] = value
    return fields


def type_requested(request: Request) -> str:
    fields = request if isinstance(request, dict) else _requested_fields(request)
    return str(fields.get("type") or fields.get("id") or "").partition(":")[0]


def find(request: Request, legal: Sequence[Move], types: Sequence[type[Move]]) -> Move:
    """The legal move that was asked for. Legal means listed: there is no other check."""
    if isinstance(request, Move) and request in legal:
        return legal[legal.index(request)]
    wanted = _requested_fields(request)
    if "id" in wanted:
        return _find_by_id(wanted, legal)
    if 0 in wanted.values():
        wanted = _without_stray_zeros(wanted, types)
    for move in legal:
        listed = as_json(move)
        if len(listed) == len(wanted) + 1 and _agrees(wanted, listed):
            return move
    raise IllegalMove(_explain(wanted, legal, types))


def _find_by_id(wanted: Mapping[str, Any], legal: Sequence[Move]) -> Move:
    for move in legal:
        listed = as_json(move)
        if listed["id"] == wanted["id"]:
            if _agrees(wanted, listed):
                return move
            # With no `type`, the move is given by its id alone, and every zero is an unset field.
            for name, value in _without_stray_zeros(wanted, [type(move)]).items():
                if not _agrees({name: value}, listed):
                    raise IllegalMove(
                        f"`{name}` contradicts the move's `id`. Send one or the other."
                    )
            return move
    if isinstance(id := wanted["id"], str) and id != in_order(id):
        return _find_by_id({**wanted, "id": in_order(id)}, legal)
    allowed = one_of(move.id for move in legal)
    raise IllegalMove(f"`id` cannot be {quoted(wanted['id'])} now. Allowed: {allowed}.")


def _without_stray_zeros(wanted: Mapping[str, Any], types: Sequence[type[Move]]) -> dict[str, Any]:
    """A struct has 0 or false in the fields that it leaves unset: those that its `type` lacks."""
    own = _kind_of(wanted, types).__struct_fields__
    return {name: value for name, value in wanted.items() if value != 0 or name in own}


def _kind_of(wanted: Mapping[str, Any], types: Sequence[type[Move]]) -> type[Move]:
    return next((kind for kind in types if kind.__struct_config__.tag == wanted.get("type")), Move)


def _agrees(wanted: Mapping[str, Any], listed: Mapping[str, Any]) -> bool:
    # Types count, because True == 1 == 1.0.
    for name, value in wanted.items():
        if listed.get(name) != value or type(listed[name]) is not type(value):
            return False
    return True


def _explain(wanted: Mapping[str, Any], legal: Sequence[Move], types: Sequence[type[Move]]) -> str:
    """Narrow the legal moves field by field, and blame the field that leaves none."""
    kind = _kind_of(wanted, types)
    candidates = [as_json(move) for move in legal]
    for name in dict.fromkeys(("type", *kind.__struct_fields__, *wanted)):
        value = wanted.get(name)
        remaining = [move for move in candidates if repr(move.get(name)) == repr(value)]
        if not remaining:
            break
        candidates = remaining
    allowed = one_of(spelled(move[name]) for move in candidates if name in move)
    if not allowed:
        complaint = f"`{name}` does not belong in this move. Leave it out."
    elif value is None:
        complaint = f"`{name}` is missing. Allowed: {allowed}."
    else:
        complaint = f"`{name}` cannot be {quoted(value)} now. Allowed: {allowed}."
    return f"{kind.rules.get(name, '')} {complaint}".lstrip()


def spelled(value: object) -> str:
    """A field's value, as an id has it."""
    if isinstance(value, bool):
        return str(value).lower()
    return "+".join(map(str, value)) if isinstance(value, _SEQUENCES) else str(value)
