"""Marshmallow parts that forgive ordinary sloppiness, and nothing that could be misread."""

import re
from collections.abc import Collection, Mapping
from datetime import UTC
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, missing, pre_load, validate

from engine.errors import quoted, unknown
from service.api.schemas.blanks import has_only_empty_values, is_null, is_refused_blank, not_empty
from service.api.schemas.visible import visible

LARGEST_INT32 = 2**31 - 1
MOST_SEATS = 12
PLAYER_ID_LENGTH = 128
METADATA_ENTRIES, METADATA_KEY_LENGTH, METADATA_VALUE_LENGTH = 16, 64, 256

_MOST_FIELDS = 100  # in one object, known or not
_MOST_UNKNOWN_FIELDS = 5  # that an error names
_MOST_UNKNOWN_PARAMETERS = 20  # that are compared with the real ones
_LONGEST_CLEANED = 1_024  # characters, which is more than any text field takes
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class BodySchema(Schema):
    """Leaves out the fields that are unset, and says what to use for an unknown field.

    Its `load` visits only the fields that were sent. marshmallow's own visits every field and
    hook, which took a seventh of a move's time. So there are no hooks here, only `build`.
    """

    field_noun = "field"

    class Meta:
        # RAISE would put `additionalProperties: false` in the contract, which breaks generated
        # clients as soon as a field is added.
        unknown = EXCLUDE

    def load(self, data: Any, **_: Any) -> Any:
        if type(data) is not dict and data != []:  # PHP and Lua cannot tell {} from []
            raise ValidationError({"_schema": ["Must be a JSON object."]})
        given, known = self._given(data or {}), self.fields
        if not given.keys() <= known.keys():
            unknowns = [name for name in given if name not in known][:_MOST_UNKNOWN_FIELDS]
            raise ValidationError({n[:60]: [unknown(self.field_noun, n, known)] for n in unknowns})
        loaded, errors = {}, {}
        for name, value in (self._always_loaded | given).items():
            try:
                loaded[name] = known[name].deserialize(value, name, given)
            except ValidationError as error:
                errors[name] = error.messages
        if errors:
            raise ValidationError({name: errors[name] for name in known if name in errors})
        return self.build(loaded)

    def build(self, data: dict[str, Any]) -> Any:
        """What the handler gets. Fields that must agree with each other are checked here."""
        return data

    def counts_as_left_out(self, name: str, data: dict[str, Any]) -> bool:
        """Asked only of a field whose value is empty, or is an object of empty values."""
        return name in self.fields and is_refused_blank(self.fields[name], data[name], data)

    @cached_property
    def _always_loaded(self) -> dict[str, Any]:
        """The fields that have something to say when they are missing."""
        declared = self.fields.items()
        return {
            name: missing for name, f in declared if f.required or f.load_default is not missing
        }

    def _given(self, data: dict[str, Any]) -> dict[str, Any]:
        if len(data) > _MOST_FIELDS:
            raise ValidationError({"_schema": [f"Must have at most {_MOST_FIELDS} fields."]})
        given = data.copy()
        for name, value in data.items():
            is_empty = not value or (type(value) is dict and has_only_empty_values(value))
            if is_empty and (is_null(value) or self.counts_as_left_out(name, data)):
                del given[name]
        return given


class QuerySchema(Schema):
    """Refuses a misspelt parameter. Ignores empty ones, and others such as a cache buster."""

    class Meta:
        unknown = EXCLUDE

    def __init__(self, *, takes_lang: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self._names = [*self.fields, *(["lang"] if takes_lang else [])]
        # An empty one is refused, since leaving it out would list every player's tables.
        self._verbatim = [name for name, f in self.fields.items() if isinstance(f, OwnId)]

    @cached_property
    def defaults(self) -> dict[str, Any]:
        loaded: dict[str, Any] = self.load({})
        return loaded

    @pre_load
    def _without_blanks(self, data: Mapping[str, str], **_: Any) -> dict[str, str]:
        given = {name: value.strip() for name, value in data.items() if value.strip()}
        given |= {name: data[name] for name in self._verbatim if name in data}
        left_out = [name for name in self._names if name not in given]
        for name in [name for name in given if name not in self._names][:_MOST_UNKNOWN_PARAMETERS]:
            if meant := _near_miss(name, left_out):
                message = f"Unknown parameter {quoted(name)}. Did you mean `{meant}`?"
                raise ValidationError({name[:60]: [message]})
        return given


def _near_miss(name: str, known: Collection[str]) -> str | None:
    """The name from which this differs by a slip of about one letter, by case or by a `[]`."""
    name = name.lower().strip(" []")
    about_as_long = [each for each in known if abs(len(each) - len(name)) <= 1]
    return next(iter(get_close_matches(name, about_as_long, n=1, cutoff=0.75)), None)


def described(description: str, **more: Any) -> dict[str, Any]:
    return {"description": description, **more}


def between(least: float, most: float = LARGEST_INT32) -> validate.Range:
    return validate.Range(least, most, error="Must be from {min} to {max}.")


class Trimmed(fields.String):
    """Read without the spaces round it."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if not isinstance(value, str):
            raise self.make_error("invalid")
        return value.strip()


class Whole(fields.Integer):
    """Never rounds. Some languages write 1 as 1.0, so that is taken."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        if type(value) is int or (type(value) is float and value.is_integer()):
            return int(value)
        raise ValidationError(f"Must be a whole number, not {quoted(value)}.")


class Measured(Whole):
    """A time from a device's clock, whose fractions of a millisecond do not matter."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> int:
        return super()._deserialize(round(value) if type(value) is float else value)


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if isinstance(value, bool):
            return value
        raise ValidationError(f"Must be true or false, not {quoted(value)}.")


class Id(Trimmed):
    """Read in any letter case and with spaces round it.

    The known values are checked but are no `enum` in the contract, where a new one would make
    generated clients throw.
    """

    def __init__(self, known: Collection[str] = (), noun: str = "value", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.known = known
        self._noun = noun

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        text = tidy_id(super()._deserialize(value))
        if self.known and text not in self.known:
            raise ValidationError(unknown(self._noun, text, self.known))
        return text


class OwnId(fields.String):
    """A platform's own id for a player or a group, taken exactly as it is."""

    def __init__(self, description: str) -> None:
        length: list[Any] = [validate.Length(max=PLAYER_ID_LENGTH), not_empty]
        super().__init__(validate=length, metadata=described(description))


class Moment(fields.AwareDateTime):
    """RFC 3339 in a query, where a `+` that was not escaped arrives as a space."""

    def __init__(self, description: str) -> None:
        super().__init__(default_timezone=UTC, metadata=described(description))
        self.error_messages["invalid"] = "Must be a time such as 2026-01-31T12:00:00Z."

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        text = re.sub(r"(?<=:\d\d)(\.\d+)? (?=\d\d:?\d\d$)", r"\1+", value)
        return max(round(super()._deserialize(text, *args, **kwargs).timestamp() * 1000), 0)


class Text(Trimmed):
    """For people to read: any script, cleaned of what is invisible, with no control characters."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        text = super()._deserialize(value)
        if _CONTROL_CHARACTER.search(text):
            raise ValidationError("Must not contain line breaks or other control characters.")
        return visible(text) if len(text) <= _LONGEST_CLEANED else text


class Metadata(fields.Dict):
    def __init__(self, description: str) -> None:
        limits = (
            f"At most {METADATA_ENTRIES} entries, with keys of up to {METADATA_KEY_LENGTH}"
            f" characters and strings of up to {METADATA_VALUE_LENGTH} as values."
        )
        super().__init__(values=fields.String(), metadata=described(f"{description} {limits}"))
        self._limits = limits

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> dict[str, str]:
        if not isinstance(value, dict):
            raise ValidationError("Must be a JSON object.")
        entries = {key: text for key, text in value.items() if text is not None}
        if len(entries) > METADATA_ENTRIES or not all(
            len(key) <= METADATA_KEY_LENGTH
            and isinstance(text, str)
            and len(text) <= METADATA_VALUE_LENGTH
            for key, text in entries.items()
        ):
            raise ValidationError(self._limits)
        return entries


class Items(fields.List):  # type: ignore[type-arg]
    """A list that is cheap to refuse: by its length first, and then by its first wrong string."""

    def __init__(self, inner: fields.Field[Any], most: int, **kwargs: Any) -> None:
        super().__init__(inner, validate=validate.Length(max=most), **kwargs)
        self._most = most

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[Any]:
        if isinstance(value, list) and len(value) > self._most:
            raise ValidationError(f"Must be a list of at most {self._most} items.")
        if not isinstance(value, list) or not isinstance(self.inner, fields.String):
            return super()._deserialize(value, *args, **kwargs)
        loaded: list[Any] = []
        try:
            for each in value:
                loaded.append(self.inner.deserialize(each))
        except ValidationError as error:
            raise ValidationError({len(loaded): error.messages}) from None
        return loaded


def tidy_id(text: str) -> str:
    return text.strip().lower()
