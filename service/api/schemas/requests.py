"""Requests about play, and queries."""

from typing import Any, get_args

from marshmallow import ValidationError, fields, validate

from engine import Move
from engine.moves import Call, type_requested
from engine.registry import GAMES
from service import pacing
from service.api.schemas.blanks import is_blank
from service.api.schemas.fields import (
    MOST_SEATS,
    BodySchema,
    Flag,
    Id,
    Items,
    Measured,
    Moment,
    OwnId,
    QuerySchema,
    Trimmed,
    Whole,
    between,
    described,
    tidy_id,
)
from service.api.schemas.games import WORDS_OF_A_MOVE, schema_of
from service.push.polls import Until
from service.tables import listings
from service.tables.model import Status
from service.web.art import png

KEY_LENGTH = 255
MESSAGE_ID_LENGTH = 128
MOST_ITEMS = 100
MOST_PER_PAGE = 100
LONGEST_WAIT_S = 25

_SHORT = validate.Length(max=200)


class EmptyRequest(BodySchema):
    """No body is needed."""


class _Timing(BodySchema):
    version = Whole(
        validate=between(0),
        metadata=described("The version that the player saw. With it a late move is refused."),
    )
    reaction_ms = Measured(
        validate=between(0),
        metadata=described(
            "For a call: the time on the device from showing the card to the tap.", format="int64"
        ),
    )

    def counts_as_left_out(self, name: str, data: dict[str, Any]) -> bool:
        move = data.get("move")
        if name == "version" and move:
            return is_blank(self.fields[name], data[name])  # versions begin at 1
        if name == "reaction_ms" and _is_call_with_blanks(move):
            # Its sender leaves nothing out, so this 0 was not measured, and must not win the race.
            return is_blank(self.fields[name], data[name])
        return super().counts_as_left_out(name, data)


def _is_call_with_blanks(move: Any) -> bool:
    if not isinstance(move, dict) or not ("" in move.values() or 0 in move.values()):
        return False
    kinds = (kind for game in GAMES.values() for kind in game.move_types)
    calls = {kind.__struct_config__.tag for kind in kinds if issubclass(kind, Call)}
    return tidy_id(type_requested(move)) in calls


class _Move(fields.Nested):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(lambda: schema_of(Move), **kwargs)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> dict[str, Any]:
        loaded = self.schema.load(value)
        move = {name: each for name, each in loaded.items() if name not in WORDS_OF_A_MOVE}
        if "id" not in move and "type" not in move:
            raise ValidationError("Needs an `id` or a `type`. Send one of `legal_moves`.")
        return move


class MoveRequest(_Timing):
    """A move, and what the player knew when making it."""

    move = _Move(required=True)


class _AtATable(_Timing):
    table_id = Id(required=True, validate=_SHORT)
    token = Trimmed(validate=_SHORT)
    player_id = OwnId("With the request's API key, in place of `token`.")
    move = _Move()
    idempotency_key = Trimmed(validate=validate.Length(max=KEY_LENGTH))


class BatchItem(_AtATable):
    """A move or, with none, a read of the events `after` a version."""

    after = Whole(
        validate=between(0),
        metadata=described("Answer with the events after this version, not just the move's own."),
    )
    also_for = Items(
        Trimmed(validate=_SHORT),
        MOST_SEATS + 2,
        metadata=described("More tokens of this table, each of which gets an Update of its own."),
    )


class MessageId(fields.String):
    """Answers carry it as it was sent, also if it is a number."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if not is_message_id(value):
            raise ValidationError(f"Must be a string of at most {MESSAGE_ID_LENGTH} characters.")
        return value


def is_message_id(value: Any) -> bool:
    return type(value) in (str, int, float) and len(str(value)) <= MESSAGE_ID_LENGTH


class SocketRequest(_AtATable):
    """What a client sends over a socket."""

    type = Id(
        ("follow", "move", "unfollow"),
        "type",
        required=True,
        metadata=described("`follow`, `move` or `unfollow`."),
    )
    id = MessageId(
        required=True,
        metadata=described("Of your choosing. Its answers carry it, and an `unfollow` names it."),
    )
    table_id = Id(validate=_SHORT, metadata=described("For a `follow` or a `move`."))
    after = Whole(
        validate=between(0),
        metadata=described("For a `follow`: begin with the events after this version."),
    )
    presence = Flag(metadata=described("For a `follow`: also send `presence` messages."))

    def build(self, data: dict[str, Any]) -> dict[str, Any]:
        for name in {"follow": ["table_id"], "move": ["table_id", "move"]}.get(data["type"], ()):
            if name not in data:
                raise ValidationError({name: [f"A `{data['type']}` needs it."]})
        return data


class _LoadedAlone(fields.Nested):
    """Hands on an item's errors in place of the item, so that it fails alone."""

    def deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        pacing.take_turn()
        try:
            return self.schema.load(value)
        except ValidationError as error:
            return error


class BatchRequest(BodySchema):
    """Moves and reads at many tables."""

    items = Items(_LoadedAlone(BatchItem), MOST_ITEMS, load_default=list)
    wait = fields.Float(
        validate=between(0, LONGEST_WAIT_S),
        metadata=described(
            "With only reads: seconds to hold the answer for while no item has anything to tell.",
            format="double",
        ),
    )
    until = Id(
        get_args(Until),
        metadata=described("With `my_turn`, until one of the seats can move or its game is over."),
    )


class StreamQuery(QuerySchema):
    after = fields.Integer(
        validate=between(0), metadata=described("Begin with the events after this version.")
    )
    presence = fields.Boolean(metadata=described("Also send `presence` events."))
    ticket = fields.String(metadata=described("In place of a token, for a browser's EventSource."))


class TextQuery(QuerySchema):
    after = fields.Integer(
        load_default=0, validate=between(0), metadata=described("The last version that you have.")
    )
    wait = fields.Float(
        load_default=0,
        validate=between(0, LONGEST_WAIT_S),
        metadata=described(
            "Seconds to hold the answer for while there is nothing to tell.", format="double"
        ),
    )


class EventsQuery(TextQuery):
    until = Id(
        get_args(Until),
        metadata=described("Hold it until `my_turn`, or until someone asks for a `rematch`."),
    )


class ReplayQuery(QuerySchema):
    seat = fields.Integer(
        validate=between(0), metadata=described("Whose updates to give. By default a spectator's.")
    )
    after = fields.Integer(
        load_default=0, validate=between(0), metadata=described("Begin after this version.")
    )


class PictureQuery(QuerySchema):
    width = fields.Integer(
        load_default=png.USUAL_WIDTH,
        validate=between(png.NARROWEST, png.WIDEST),
        metadata=described("In pixels. The height is 7/5 of it."),
    )


class ListingQuery(QuerySchema):
    player_id = OwnId("With an API key: only the tables at which this player has a seat.")
    my_turn = fields.Boolean(metadata=described("Of those, only the ones that wait for them."))
    include_left = fields.Boolean(metadata=described("Also those that the player has left."))
    group = OwnId("With an API key: only the tables of this group.")
    updated_before = Moment("Only tables that have not changed since then.")
    game = Id(GAMES, "game", metadata=described("Only tables of this game."))
    status = Id(
        list(Status),
        "status",
        metadata=described("`waiting`, `playing`, `finished` or `abandoned`."),
    )
    limit = fields.Integer(
        load_default=20,
        validate=between(1, MOST_PER_PAGE),
        metadata=described("The most tables on a page."),
    )
    cursor = Id(
        validate=validate.Regexp(listings.CURSOR, error="Send a page's `cursor` unchanged."),
        metadata=described("From the page before."),
    )
