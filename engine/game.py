"""What a game has to say for itself. docs/authoring.md is its manual."""

import inspect
from abc import ABCMeta, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, get_type_hints

from msgspec import UNSET, Struct, StructMeta

from engine.beliefs.tracker import Tracker
from engine.bots.strategy import Strategy
from engine.cards import KIDS, Card, Deck
from engine.events import Event
from engine.fields import Instant, Seat
from engine.moves import Call, Move
from engine.options import Options
from engine.places import Place, Transfer
from engine.presenters.presenter import Presenter
from engine.presenters.words import Context
from engine.step import Step
from engine.views import Shown


class GameType(StructMeta, ABCMeta):
    """A game is both a struct and an abstract class."""


class Game(Struct, kw_only=True, forbid_unknown_fields=True, metaclass=GameType):
    """The rules of one game, and as its fields everything on and under the table.

    `Match` does all checking, so the rules only ever meet a move that they listed themselves.
    The fields are the stored format: a released one cannot be renamed or change its meaning.
    """

    id: ClassVar[str]
    name: ClassVar[str]
    players: ClassVar[range]
    deck: ClassVar[Deck] = KIDS
    move_types: ClassVar[tuple[type[Move], ...]]
    event_types: ClassVar[tuple[type[Event], ...]]
    endings: ClassVar[Mapping[str, str]]  # the meaning of each reason given to `step.end_game`

    # Its other parts. By default its bots play at random, and its scene and words are plain.
    places: ClassVar[tuple[Place, ...]] = ()  # those that its scene draws
    strategy: ClassVar[type[Strategy]] = Strategy
    tracker: ClassVar[type[Tracker] | None] = None
    presenter: ClassVar[type[Presenter[Any]]] = Presenter

    seat_count: int
    options: Options

    @property
    def seats(self) -> range:
        return range(self.seat_count)

    @property
    def first_dealer(self) -> Seat:
        return self.seats[-1] if self.options.dealer is UNSET else self.options.dealer

    def teams(self) -> list[list[Seat]]:
        """The seats that win, lose and forfeit together. It is asked before the deal too."""
        return []

    # Play

    def cards(self) -> Sequence[Card]:
        """The cards that this table plays with, before any shuffle."""
        return self.deck.cards

    def cards_needed(self) -> int:
        """The fewest that give every seat its cards and leave any draw pile with one."""
        return self.seat_count

    @abstractmethod
    def set_up(self, deck: list[Card], step: Step) -> None:
        """Deal from the shuffled `deck`, whose first card is its top."""

    @abstractmethod
    def on_turn(self) -> list[Seat]:
        """The seats that owe a move. This must follow from public facts."""

    @abstractmethod
    def moves(self, seat: Seat) -> Sequence[Move]:
        """The moves of a seat that is on turn, in a stable order."""

    @abstractmethod
    def all_moves(self) -> Sequence[Move]:
        """Every move and call that can ever be legal at this table. It is asked before the deal."""

    @abstractmethod
    def play(self, seat: Seat, move: Move, step: Step) -> None:
        """Carry out a listed move or call, and all that follows from it without a choice."""

    # Races and doubt windows

    def callers(self) -> list[Seat]:
        """The seats that an open window is waiting for. This must follow from public facts."""
        return []

    def calls(self, seat: Seat) -> Sequence[Call]:
        """What a seat may rightly call now, on turn or not."""
        return ()

    def able_to_call(self) -> list[Seat]:
        """The seats that have `calls`. Override it if a seat can call with no window open."""
        return self.callers()

    def false_calls(self, seat: Seat) -> Sequence[Call]:
        """What a seat may call wrongly now, and pay for."""
        return ()

    def punishes_false_calls(self) -> bool:
        return False

    def deadline(self) -> Instant | None:
        """When the open window closes."""
        return None

    def expire(self, step: Step) -> None:
        """Close the window whose deadline has come."""
        raise TypeError(f"{self.name} has a deadline, so it must say what its expiry does")

    # What people see

    @staticmethod
    def transfers(event: Event, context: Context) -> list[Transfer]:
        """The cards that an event moves, as far as its viewer saw. It never meets the state."""
        return []

    @abstractmethod
    def view(self, viewer: Seat | None) -> Shown:
        """What lies on the table, as a seat or a spectator (None) sees it."""

    def hand(self, seat: Seat) -> list[Card] | None:
        """The cards that only this seat sees, in games that have hands."""
        return None

    def card_count(self, seat: Seat) -> int:
        return len(self.hand(seat) or ())

    def is_out(self, seat: Seat) -> bool:
        return False

    @abstractmethod
    def score(self, seat: Seat) -> int:
        """The quantity that the game is about."""

    def rank(self, seat: Seat) -> tuple[int, ...]:
        """Decides the places when the game ends: higher is better, and equal is a tie.

        A team has the best rank among its seats.
        """
        return (self.score(seat),)


@cache
def options_type(game: type[Game]) -> type[Options]:
    declared: type[Options] = get_type_hints(game)["options"]
    return declared


@cache
def view_type(game: type[Game]) -> type[Shown]:
    """That which its `view` returns, unless the game has made its own from its zones."""
    declared: type[Shown] = getattr(game, "view_type", None) or get_type_hints(game.view)["return"]
    return declared


def folder_of(game: type[Game]) -> Path:
    """That of the game's module. It holds `rules.md`, and any `locales` of the game's own."""
    return Path(inspect.getfile(game)).parent


def rules_page(game: type[Game]) -> str:
    return (folder_of(game) / "rules.md").read_text(encoding="utf-8")
