"""Requests about who sits where, and about what kind of table it is."""

from typing import Any, get_args

from marshmallow import ValidationError, fields, validate

from engine.bots.strategy import LEVELS
from engine.cards import DECK_OF
from engine.options import Options
from engine.registry import GAMES
from service.actions.lobby import NewTable
from service.api.schemas.blanks import is_blank, not_empty
from service.api.schemas.fields import (
    MOST_SEATS,
    BodySchema,
    Flag,
    Id,
    Items,
    Metadata,
    OwnId,
    Text,
    Trimmed,
    Whole,
    between,
    described,
    tidy_id,
)
from service.api.schemas.games import options_of, schema_of
from service.settings import DAY_MS
from service.tables.ids import tidy_join_code
from service.tables.model import (
    Join,
    OnTimeout,
    Rematches,
    SeatKind,
    SeatState,
    TableConfig,
)

NAME_LENGTH = 64
POOL_LENGTH = 128
SEED_LENGTH = 1_024
MOST_AVOIDED = 100
MOST_STACKED = 169  # the deck of Kings for twelve

_LEVEL = "`random`, `easy` or `hard`. By default the table's `bot_level`."
_PLAYER_ID = "Your own id for a user, which needs an API key. It is case-sensitive."


def _name() -> Text:
    return Text(validate=validate.Length(max=NAME_LENGTH), metadata=described("For display."))


def _duration(least: int, most: int, description: str) -> Whole:
    return Whole(validate=between(least, most), metadata=described(description, format="int64"))


def _turn_timeout() -> Whole:
    return _duration(1_000, 7 * DAY_MS, "When a turn takes this long, `on_timeout` happens.")


def _on_timeout() -> Id:
    about = "The server will `play` the hint (the default), or the seat must `forfeit`."
    return Id(get_args(OnTimeout), "choice", metadata=described(about))


def _bot_delay(default: str) -> Whole:
    return _duration(0, 7 * DAY_MS, f"How long a bot waits before it takes its turn.{default}")


def _listed() -> Flag:
    return Flag(metadata=described("Show it, with its join code, to anyone while a seat is open."))


class _BotTerms(BodySchema):
    bot_level = Id(
        LEVELS,
        "level",
        metadata=described(
            "Of bots that are given none: `random`, `easy` (the default) or `hard`."
        ),
    )
    bot_reaction_ms = _duration(
        1, DAY_MS, "Their typical time over a race or a doubt. By default their level's."
    )


class QuickMatchTerms(BodySchema):
    """The terms that a platform can set for a quick match."""

    turn_timeout_ms = _turn_timeout()
    round_break_ms = _duration(
        0, DAY_MS, "Between rounds, how long play rests unless all are ready sooner. By default 0."
    )
    rematches = Id(
        get_args(Rematches),
        "choice",
        metadata=described(
            "`same` (the default), `rotate` to move the deal one seat left each time (the default"
            " at a competitive table), or `off`."
        ),
    )
    keep_ms = _duration(
        1_000, 3_650 * DAY_MS, "How long it stays once it is over, up to the limit for idle tables."
    )
    group = OwnId("With an API key: your id for a league, a class or a room, to list it by.")
    metadata = Metadata("Only the host and webhooks see it.")


class SeatRequest(BodySchema):
    """A seat of a new table. `{}` is a player's."""

    kind = Id(
        list(SeatKind),
        "kind",
        metadata=described("`player` (the default), whose token you get, `open` or `bot`."),
    )
    name = _name()
    level = Id(LEVELS, "level", metadata=described(f"For a bot: {_LEVEL}"))
    reaction_ms = _duration(
        1, DAY_MS, "For a bot: its typical time over a race or a doubt. By default its level's."
    )
    metadata = Metadata("Such as your user's id. Only the host and webhooks see it.")
    player_id = OwnId(f"{_PLAYER_ID} On an open seat it reserves the seat for that player.")

    def build(self, data: dict[str, Any]) -> SeatState:
        kind = SeatKind(data.get("kind", SeatKind.PLAYER))
        if "level" in data and kind is not SeatKind.BOT:
            raise ValidationError({"level": ['Only a bot has a level. Add "kind": "bot".']})
        if "reaction_ms" in data and kind is not SeatKind.BOT:
            raise ValidationError({"reaction_ms": ['Only a bot has one. Add "kind": "bot".']})
        if "player_id" in data and kind is SeatKind.BOT:
            raise ValidationError({"player_id": ["A bot is no player. Leave it out."]})
        state = SeatState(kind, data.get("name") or None, data.get("level"))
        state.reaction_ms, state.metadata = data.get("reaction_ms"), data.get("metadata") or None
        state.player_id, state.is_reserved = data.get("player_id"), "player_id" in data
        return state


class _GameOptions(fields.Nested):
    """Documented as the options of all games, and checked as those of the table's own."""

    def _deserialize(
        self, value: Any, attr: Any = None, data: Any = None, *_: Any, **__: Any
    ) -> Any:
        game_id = data.get("game")
        game = GAMES.get(tidy_id(game_id)) if isinstance(game_id, str) else None
        return options_of(game).load(value) if game else {}


class TableRequest(QuickMatchTerms, _BotTerms):
    """A new table. Its game starts as soon as no seat is open."""

    game = Id(GAMES, "game", required=True, metadata=described("A game's id, as in the catalog."))
    seats = Items(
        fields.Nested(SeatRequest),
        MOST_SEATS,
        required=True,
        error_messages=dict.fromkeys(
            ("required", "invalid"), "Must list the seats, such as [{{}}, {{}}]."
        ),
    )
    options = _GameOptions(lambda: schema_of(Options))
    bot_delay_ms = _bot_delay(" By default 0.")
    listed = _listed()
    seed = fields.String(
        validate=[validate.Length(max=SEED_LENGTH), not_empty],
        metadata=described("The same seed and moves give the same game. Sets `rigged`."),
    )
    stacked_deck = Items(
        Id(DECK_OF, "card"),
        MOST_STACKED,
        metadata=described("The top cards of the first deal, top first. Sets `rigged`."),
    )
    join = Id(
        get_args(Join),
        "choice",
        metadata=described(
            "Who may seat a player: anyone with the `code` (the default), or only this API `key`."
        ),
    )
    on_timeout = _on_timeout()
    hints = Flag(metadata=described("Whether players can ask for hints. By default they can."))
    competitive = Flag(
        metadata=described(
            "For strangers and contests. There are no hints and no chosen deals, leaving and"
            " timing out forfeit, a turn has a minute by default, and the host's token can neither"
            " take a seat over nor interrupt the game."
        )
    )
    start_after_ms = _duration(
        100, 7 * DAY_MS, "A table that still waits after this long fills up with bots and starts."
    )
    shared_controls = Flag(metadata=described("Any seat may start, pause and resume."))

    def _check_together(self, data: dict[str, Any]) -> None:
        player_ids = [state.player_id for state in data["seats"]]
        for seat, player_id in enumerate(player_ids):
            if player_id and player_id in player_ids[:seat]:
                raise ValidationError(
                    {f"seats.{seat}.player_id": ["Another seat has this player."]}
                )
        if data.get("competitive"):
            unfair = [
                name for name in ("seed", "stacked_deck", "shared_controls") if data.get(name)
            ]
            unfair += ["on_timeout"] * (data.get("on_timeout") == "play")
            if unfair:
                raise ValidationError({name: ["Not at a competitive table."] for name in unfair})

    def build(self, data: dict[str, Any]) -> NewTable:
        self._check_together(data)
        seats, seed = data.pop("seats"), data.pop("seed", None)
        stacked_deck = data.pop("stacked_deck", [])
        config = (
            TableConfig.for_competition(**data) if data.get("competitive") else TableConfig(**data)
        )
        for state in seats:
            if state.kind is SeatKind.BOT:
                state.level = state.level or config.bot_level
                state.reaction_ms = state.reaction_ms or config.bot_reaction_ms
        return NewTable(config, seats, seed, stacked_deck)


class TermsRequest(BodySchema):
    """The terms that are to change."""

    turn_timeout_ms = _turn_timeout()
    on_timeout = _on_timeout()
    bot_delay_ms = _bot_delay("")
    listed = _listed()


class JoinRequest(BodySchema):
    """Who wants which table's next open seat."""

    code = fields.String(
        required=True,
        validate=validate.Length(max=200),
        metadata=described("The join code, in any letter case, with or without a hyphen."),
    )
    name = _name()
    metadata = Metadata("Only the host and webhooks see it.")
    seat = Whole(
        validate=between(0, MOST_SEATS - 1),
        metadata=described(
            "The open seat that you want. The lowest if unset, or 0 beside a blank."
        ),
    )
    player_id = OwnId(f"{_PLAYER_ID} Whoever has a seat already, or a reserved one, gets that.")

    def counts_as_left_out(self, name: str, data: dict[str, Any]) -> bool:
        """Seat 0 is real. But beside another blank it comes from a struct, and any seat will do."""
        if name == "seat" and is_blank(self.fields[name], data[name]):
            others = self.fields.keys() & data.keys() - {name}
            return any(is_blank(self.fields[other], data[other]) for other in others)
        return super().counts_as_left_out(name, data)

    def build(self, data: dict[str, Any]) -> dict[str, Any]:
        return {**data, "code": tidy_join_code(data["code"])}


class StartRequest(BodySchema):
    """What becomes of the seats that are still open."""

    fill_with_bots = Flag(metadata=described("Fill them. By default they are dropped."))
    level = Id(LEVELS, "level", metadata=described(f"Of those bots: {_LEVEL}"))


class QuickMatchRequest(_BotTerms):
    """What someone wants to play with strangers."""

    game = Id(GAMES, "game", required=True, metadata=described("A game's id, as in the catalog."))
    players = Whole(
        required=True,
        validate=between(2, MOST_SEATS),
        metadata=described("How many seats the table has."),
    )
    options = _GameOptions(lambda: schema_of(Options))
    pool = Trimmed(
        validate=validate.Length(max=POOL_LENGTH),
        metadata=described("Only those who name the same pool meet, such as a class or a league."),
    )
    name = _name()
    player_id = OwnId(_PLAYER_ID)
    start_after_ms = _duration(
        100, 7 * DAY_MS, "The longest that you wait for others. By default 30,000."
    )
    bot_delay_ms = _bot_delay(" By default 1,000.")
    terms = fields.Nested(QuickMatchTerms)
    avoid = Items(
        OwnId("A player's id."),
        MOST_AVOIDED,
        metadata=described("With an API key: players who are never seated with this one."),
    )


class RenameRequest(BodySchema):
    """A seat's new name."""

    name = Text(
        required=True,
        validate=validate.Length(max=NAME_LENGTH),
        metadata=described("For display. An empty one leaves the seat with none."),
    )


class TokenRequest(BodySchema):
    """What becomes of the seat's other tokens."""

    keep_others = Flag(metadata=described("Keep them, for a further device. By default they die."))
