"""Marshmallow schemas made from msgspec types, so that each shape is declared only once."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import msgspec
from marshmallow import Schema, fields, validate
from msgspec import Struct
from msgspec import inspect as types

from service.api.schemas.fields import LARGEST_INT32, BodySchema, Flag, Id, Items, Text, Whole

Fields = dict[str, fields.Field[Any]]

_MOST_CARDS_IN_A_MOVE = 48
_MOST_VALUES_TO_LIST = 25  # colors and characters, but not cards


class Described(Struct):
    """A field's type with `| None` and its annotations taken off, and what they said."""

    type: Any
    description: str = ""
    extra: dict[str, Any] = {}

    @classmethod
    def of(cls, declared: types.Type) -> "Described":
        if isinstance(declared, types.Metadata):
            inner = cls.of(declared.type)
            description = (declared.extra_json_schema or {}).get("description")
            extra = {**inner.extra, **(declared.extra or {})}
            return cls(inner.type, description or inner.description, extra)
        if isinstance(declared, types.UnionType):
            [only] = [each for each in declared.types if not isinstance(each, types.NoneType)]
            return cls.of(only)
        return cls(declared)

    @property
    def choices(self) -> list[str]:
        if isinstance(self.type, types.EnumType):
            return [member.value for member in self.type.cls]
        return list(map(str, self.type.values)) if isinstance(self.type, types.LiteralType) else []

    @property
    def documentation(self) -> str:
        values = self.choices or self.extra.get("known", ())
        listed = known_values(values) if 0 < len(values) <= _MOST_VALUES_TO_LIST else ""
        return f"{self.description} {listed}".strip()


def known_values(values: Iterable[str]) -> str:
    """What stands in for an `enum`, on which generated clients throw when a value is added."""
    return f"Known values: {', '.join(f'`{value}`' for value in values)}."


def fields_of(struct: type[Struct]) -> tuple[types.Field, ...]:
    info = types.type_info(struct)
    assert isinstance(info, types.StructType)
    return info.fields


class Deriver:
    """Makes one schema for each struct. `merged` stands in for a base class and all its kinds."""

    def __init__(self, merged: Mapping[type, Callable[["Deriver"], type[Schema]]]) -> None:
        self._merged = merged
        self._schemas: dict[type[Struct], type[Schema]] = {}

    def schema(self, struct: type[Struct]) -> type[Schema]:
        if struct not in self._schemas:
            if struct in self._merged:
                self._schemas[struct] = self._merged[struct](self)
            else:
                description = inspect.getdoc(struct) if struct.__doc__ else ""
                self._schemas[struct] = named(struct.__name__, description, self.fields_for(struct))
        return self._schemas[struct]

    def structs(self) -> list[type[Struct]]:
        """Those that have a schema so far."""
        return list(self._schemas)

    def fields_for(self, struct: type[Struct], *, optional: bool = False) -> Fields:
        hints = get_type_hints(struct, include_extras=True)
        return {
            each.name: self._field(
                each.name,
                Described.of(each.type),
                required=each.required and not optional,
                shaped_like=_shaped_like(hints[each.name]),
            )
            for each in fields_of(struct)
        }

    def _field(
        self, name: str, described: Described, required: bool, shaped_like: type[Struct] | None
    ) -> fields.Field[Any]:
        kind, choices = described.type, described.choices
        notes = {"description": described.documentation}
        notes["format"] = described.extra.get("format", "")
        if isinstance(kind, types.IntType) and name.endswith("_ms"):
            notes["format"] = "int64"
        common: dict[str, Any] = {
            "required": required,
            "metadata": {key: value for key, value in notes.items() if value},
        }
        match kind:
            case types.ListType(item) | types.VarTupleType(item):
                inner = self._field(name, Described.of(item), False, shaped_like)
                of_each, inner.metadata = inner.metadata.get("description"), {}
                if of_each:
                    common["metadata"].setdefault("description", f"Each item: {of_each}")
                if isinstance(kind, types.ListType) or not isinstance(inner, Id):
                    return fields.List(inner, **common)
                return Items(inner, _MOST_CARDS_IN_A_MOVE, **common)
            case _ if shaped_like or isinstance(kind, types.StructType):
                # OpenAPI 3.0 allows nothing beside a $ref, and generators trip over `allOf`.
                return fields.Nested(self.schema(shaped_like or kind.cls), required=required)
            case types.IntType(ge=None, le=None):
                return Whole(**common)
            case types.LiteralType(values) if type(values[0]) is int:
                return Whole(**common)
            case types.IntType(ge=least, le=most):
                error = "Must be from {min} to {max}."
                bounds = validate.Range(least, most or LARGEST_INT32, error=error)
                return Whole(validate=bounds, **common)
            case types.BoolType():
                return Flag(**common)
            case types.DictType():
                return fields.Dict(values=fields.String(), **common)
            case types.AnyType():
                return fields.Raw(**common)
            case _ if ids := choices or described.extra.get("known"):
                return Id(ids, name.removesuffix("s") if not choices else "choice", **common)
            case types.StrType():
                return Text(validate=_text_validators(kind), **common)
        found = type(kind).__name__.removesuffix("Type").lower()
        raise TypeError(f"`{name}` is a {found}, which generated clients cannot be trusted with")


def named(
    name: str, description: str | None, declared: Fields, base: type = BodySchema, **more: Any
) -> type[Schema]:
    return type(name, (base,), {"__doc__": description, **declared, **more})


def merge(name: str, each_kind: Iterable[Fields], *, is_input: bool = False) -> Fields:
    """The fields of many kinds as one flat object. A name must always mean one JSON type.

    Where the kinds of an input allow different values, the check is left to the game.
    """
    merged: Fields = {}
    for kind in each_kind:
        for field_name, field in kind.items():
            if _json_type(merged.setdefault(field_name, field)) != _json_type(field):
                raise TypeError(f"`{field_name}` has two types in {name}")
            if is_input and not _checks_alike(merged[field_name], field):
                merged[field_name] = _unchecked(field)
    return merged


def _checks_alike(field: fields.Field[Any], other: fields.Field[Any]) -> bool:
    if isinstance(field, fields.List) and isinstance(other, fields.List):
        return type(field) is type(other) and _checks_alike(field.inner, other.inner)
    checks = [(type(f), repr(f.validators), getattr(f, "known", None)) for f in (field, other)]
    return checks[0] == checks[1]


def _unchecked(field: fields.Field[Any]) -> fields.Field[Any]:
    """One of the same JSON type that takes any value."""
    if isinstance(field, fields.List):
        return Items(_unchecked(field.inner), _MOST_CARDS_IN_A_MOVE, metadata=field.metadata)
    if isinstance(field, fields.Nested):
        return field
    return (Id if isinstance(field, fields.String) else type(field))(metadata=field.metadata)


def _json_type(field: fields.Field[Any]) -> object:
    if isinstance(field, fields.List):
        return [_json_type(field.inner)]
    if isinstance(field, fields.Nested):
        return field.nested
    return fields.String if isinstance(field, fields.String) else type(field)


def _shaped_like(hint: Any) -> type[Struct] | None:
    """`Annotated[dict, Move]` holds ready-made JSON, and is documented as a Move."""
    annotations = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
    return next((each for each in annotations if isinstance(each, msgspec.StructMeta)), None)  # type: ignore[return-value]


def _text_validators(kind: types.StrType) -> list[validate.Validator]:
    has_bounds = kind.min_length is not None or kind.max_length is not None
    return [validate.Length(kind.min_length, kind.max_length)] if has_bounds else []
