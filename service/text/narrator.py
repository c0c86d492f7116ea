"""One viewer's words for one table, as JSON: logged events with their text, moves with labels."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any, Union

from msgspec import Raw, Struct, ValidationError, json
from msgspec.structs import astuple

from engine import Event, Move
from engine.events import Forfeited, GameEnded
from engine.fields import Seat
from engine.moves import as_json
from engine.options import Options
from engine.presenters.motions import Effects, effects_of
from engine.presenters.words import Context
from engine.registry import GAMES
from engine.words.language import Language
from engine.words.narrator import Narrator
from service.tables.events import (
    TABLE_EVENTS,
    BotSeated,
    Joined,
    Left,
    SeatDropped,
    Started,
    TimedOut,
)


class _Logged(Struct):
    version: int
    type: str


class _Told(Effects, frozen=True, kw_only=True):
    text: str


class TableNarrator(Narrator):
    def move(self, move: Move) -> Any:
        return self.names.encode(_labelled_moves(self.language, self.game.id)(move))

    def moves(self, moves: Sequence[Move]) -> Any:
        return self.names.encode(list(map(_labelled_moves(self.language, self.game.id), moves)))

    def events(self, logged: Sequence[Raw], options: Options, *, are_latest: bool) -> list[Raw]:
        """Each with its `text` and effects. `are_latest` says that nothing has happened since."""
        changes = [list(map(self._decode, each)) for _, each in groupby(logged, _version_of)]
        texts = reversed(list(self._texts_from_the_last(changes, options, are_latest)))
        effects = (each for change in changes for each in self._effects(change, options))
        return [
            Raw(b"%b,%b" % (bytes(event)[:-1], json.encode(_Told(*astuple(its), text=text))[1:]))
            for event, text, its in zip(logged, texts, effects, strict=True)
        ]

    def _effects(self, events: list[Event | str], options: Options) -> Iterator[Effects]:
        played = [e for e in events if isinstance(e, Event) and type(e) not in TABLE_EVENTS]
        change = Context(played, options, range(len(self.seats)))
        effects = effects_of(self.game, change, self.viewer, is_first=Started() in events)
        return (next(effects) if event in played else Effects() for event in events)

    def _decode(self, logged: Raw) -> Event | str:
        """The event, or only its type if it comes from a newer instance."""
        try:
            return _decoder(self.game.id).decode(logged)
        except ValidationError:
            return json.decode(logged, type=_Logged).type

    def _texts_from_the_last(
        self, changes: list[list[Event | str]], options: Options, are_latest: bool
    ) -> Iterator[str]:
        """No log holds a name, so who came or went is known only if the seat is still theirs."""
        seats = range(len(self.seats))
        unchanged = set(seats) if are_latest else {s for s in seats if self.seats[s].left}
        for events in reversed(changes):
            context = Context([each for each in events if isinstance(each, Event)], options, seats)
            for event in reversed(events):
                text = self._text(event, context, unchanged)
                yield self.names.in_sentence(text, of_people=type(event) in TABLE_EVENTS)
                if isinstance(event, Left):
                    unchanged.discard(event.seat)
                elif isinstance(event, SeatDropped):
                    unchanged &= set(range(event.seat))

    def _text(self, event: Event | str, context: Context, unchanged: set[Seat]) -> str:
        match event:
            case str():
                return self.say(f"event-{event}")
            case Joined() | Left() | BotSeated():
                return self.say(f"event-{event.type}", seat=self._who(event, unchanged))
            # After a timeout, or after a partner's forfeit.
            case Forfeited(seat) if context.all(TimedOut) or context.all(Forfeited)[0] != event:
                return self.say("event-forfeited_on_time", seat=seat)
            case _ if type(event) in TABLE_EVENTS:
                return self.say(f"event-{event.type}", seat=self._seat_in(event))
        return self.sentence(event, context)

    def _who(self, event: Joined | Left | BotSeated, unchanged: set[Seat]) -> Seat | None:
        # Only someone who leaves during the game leaves their name in the seat.
        is_known = event.seat in unchanged and (
            isinstance(event, Joined) or self.seats[event.seat].left
        )
        return event.seat if is_known else None

    def _seat_in(self, event: Event) -> Seat | None:
        seat: Seat | None = getattr(event, "seat", None)
        return seat if seat in range(len(self.seats)) else None  # it may have been dropped


def _version_of(logged: Raw) -> int:
    return json.decode(logged, type=_Logged).version


@cache
def _decoder(game: str) -> "json.Decoder[Event]":
    return json.Decoder(Union[(*TABLE_EVENTS, GameEnded, *GAMES[game].event_types)])


@cache
def _labelled_moves(language: Language, game: str) -> Any:
    """Encodes each move once, since a view can list hundreds."""
    narrator = Narrator(language, game, seats=(), viewer=None)

    @cache
    def labelled(move: Move) -> Raw:
        words = {"label": narrator.label(move), "picks": narrator.game.presenter.picks(move)}
        return Raw(json.encode({**as_json(move), **words}))

    return labelled
