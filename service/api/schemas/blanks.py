"""What a client that sends every field of a struct puts in the ones that it has not set.

A blank is the empty value of a field's own type. It counts as left out where the field would
refuse it, and is a real value everywhere else.
"""

from functools import cache
from typing import Any

from marshmallow import ValidationError, fields


def is_null(value: Any) -> bool:
    """Whatever the field's type. PHP and Lua write an object that they have not set as `[]`."""
    return value is None or value == []


def has_only_empty_values(members: dict[str, Any]) -> bool:
    """A quick look, which needs no schema, at whether an object can be blank."""
    for value in members.values():
        if value and (type(value) is not dict or not has_only_empty_values(value)):
            return False
    return True


def is_blank(field: fields.Field[Any], value: Any) -> bool:
    """Types count: `"seed": 0` or `"must_meld": 0` is a mistake that its sender should hear of."""
    match field:
        case _ if is_null(value):
            return True
        case fields.String():
            return bool(value == "")
        case fields.Boolean():
            return value is False
        case fields.Number():
            return value == 0 and value is not False
        case fields.Nested() if isinstance(value, dict):
            inner = field.schema.fields
            return all(
                is_blank(inner[name], each) if name in inner else is_null(each)
                for name, each in value.items()
            )
    return bool(value == {})


def is_refused_blank(field: fields.Field[Any], value: Any, body: dict[str, Any]) -> bool:
    if field.required or not is_blank(field, value):
        return False
    return (
        _refuses(field, value, body) if isinstance(value, dict) else _always_refuses(field, value)
    )


def not_empty(text: str) -> None:
    """Makes `""` count as left out. Unlike a least length, it stays out of the contract."""
    if not text:
        raise ValidationError("Must not be empty.")


def _refuses(field: fields.Field[Any], value: Any, body: dict[str, Any] | None = None) -> bool:
    try:
        field.deserialize(value, data=body)
    except ValidationError:
        return True
    return False


_always_refuses = cache(_refuses)
