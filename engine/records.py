"""Reading the record of a game, and playing it again."""

import json
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from engine import referee
from engine.cards import Card
from engine.errors import InvalidInput, Refusal, quoted
from engine.fields import Seat, doc
from engine.match import Match
from engine.migrations import RECORD, UnknownFormat
from engine.moves import Move
from engine.views import Shown

T = TypeVar("T")

Mover = Literal["player", "bot", "timeout"]


class RecordedMove(Shown, frozen=True):
    """A move, a forfeit, or the expiry of a race or doubt window."""

    at_ms: Annotated[int, doc("When it was made, counted from the deal without pauses.")]
    seat: Seat | None = None
    move: Annotated[dict[str, Any] | None, Move] = None
    reaction_ms: Annotated[int | None, doc("What the player's device reported.")] = None
    by: Annotated[Mover | None, doc("Who chose the move.")] = None
    expired: Annotated[bool | None, doc("True for an expiry, which has no seat or move.")] = None
    forfeited: Annotated[bool | None, doc("True if `seat` gave up. There is no move.")] = None
    tied_with: Annotated[list[Seat] | None, doc("The seats that forfeited with it.")] = None
    above: Annotated[list[Seat] | None, doc("Knocked out earlier, so placed below it.")] = None


class _Seat(Struct):
    kind: str


class Record(Struct):
    """As much of a record as decides the game."""

    game: str
    options: dict[str, Any]
    seats: list[_Seat]
    seed: str
    stacked_deck: list[Card]
    moves: list[RecordedMove]


def replay(record: Mapping[str, Any] | str | bytes) -> list[Match]:
    """The match after the deal and after each change, from a record that is parsed or JSON text."""
    return [match.copy() for match in play_again(read(record, Record))]


def read(given: Mapping[str, Any] | str | bytes, layout: type[T]) -> T:
    """A record of any format, in today's `layout`."""
    document = _parsed(given) if isinstance(given, str | bytes) else given
    if not isinstance(document, Mapping) or "format" not in document:
        raise _bad("This is not a record. Use the answer to GET /v1/tables/{id}/record.")
    if type(document["format"]) is not int:
        raise _bad(f"The record's format must be a whole number, not {quoted(document['format'])}.")
    try:
        upgraded = RECORD.upgrade(msgspec.json.encode(dict(document)), document["format"])
        return msgspec.json.decode(upgraded, type=layout)
    except UnknownFormat:
        found = quoted(document["format"])
        raise _bad(f"The record has format {found}. Upgrade Cardtable.") from None
    except (msgspec.DecodeError, TypeError, UnicodeEncodeError, RecursionError) as error:
        raise _bad(f"The record is malformed: {error}.") from None


def play_again(record: Record) -> Iterator[Match]:
    """One match, yielded after the deal and again after each change."""
    try:
        match = Match(
            record.game,
            len(record.seats),
            options=record.options,
            seed=record.seed,
            stacked_deck=record.stacked_deck,
        )
    except Refusal as error:
        raise _bad(f"The game cannot be dealt: {error}") from None
    yield match
    players = {seat for seat, each in enumerate(record.seats) if each.kind == "player"}
    for index, recorded in enumerate(record.moves):
        try:
            _apply(match, recorded)
        except Refusal as error:
            raise _bad(f"moves[{index}] is not legal: {error}") from None
        yield match
    forfeited = referee.forfeited(match)
    if forfeited and players <= set(forfeited) and not match.outcome:
        referee.end_by_forfeit(match)
        yield match


def _apply(match: Match, recorded: RecordedMove) -> None:
    if recorded.expired:
        match.expire(now=recorded.at_ms)
    elif recorded.forfeited and recorded.seat is not None and recorded.move is None:
        referee.forfeit(match, recorded.seat, *recorded.tied_with or (), above=recorded.above or ())
    elif recorded.seat is None or recorded.move is None or recorded.forfeited:
        raise Refusal("It needs a seat and a move, or to be an expiry or a forfeit.")
    elif recorded.seat in referee.forfeited(match) and recorded.by != "bot":
        raise Refusal("Only a bot moves for a seat that has forfeited.")
    else:
        match.play(
            recorded.seat, recorded.move, now=recorded.at_ms, reaction_ms=recorded.reaction_ms
        )


def _parsed(text: str | bytes) -> object:
    try:
        # Given bytes, json reads UTF-16 and byte-order marks too, as Windows shells write them.
        data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
        return json.loads(data, parse_float=_number)
    except UnicodeDecodeError:
        raise _bad("The record is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise _bad(f"The record is not JSON: {error}.") from None


def _number(text: str) -> float:
    """Some tools write every number as 1.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _bad(message: str) -> InvalidInput:
    return InvalidInput("record", message)
