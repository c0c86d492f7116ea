"""The rules of Pig, with its options, moves, events and view."""

from typing import Annotated

from msgspec.structs import asdict

from engine.authoring import Call, Card, Event, Seat, Step, doc
from engine.games.common.passing.rules import PASSING_EVENTS, Pass, PassingGame, PassingView
from engine.games.common.races import Called, RaceOptions


class PigOptions(RaceOptions, frozen=True, kw_only=True):
    word: Annotated[
        str, doc("Whoever collects all its letters loses.", min_length=1, max_length=12)
    ] = "PIG"

    def __post_init__(self) -> None:
        if not self.word.isalpha():
            raise ValueError("Expected letters only")


class TouchNose(Call, frozen=True):
    """Touch your nose."""

    rules = {"type": "You can touch once: with four of a character, or after someone else has."}


class TouchedNose(Called, frozen=True):
    """`seat` touched its nose."""


class GotLetter(Event, frozen=True):
    """`seat` lost the round and got `letter`."""

    seat: Seat
    letter: Annotated[str, doc("One letter of the table's word.")]
    cues = {"seat": "loss"}


class PigView(PassingView, frozen=True, kw_only=True):
    """The table in Pig."""

    letters: Annotated[list[str], doc("By seat, the start of the word so far, such as `PI`.")]


class PigRules(PassingGame, kw_only=True):
    id = "pig"
    name = "Pig"
    players = range(3, 11)
    move_types = (Pass, TouchNose)
    event_types = (*PASSING_EVENTS, TouchedNose, GotLetter)
    endings = {"word_spelled": "A seat has collected the whole word, and has lost."}
    call_move = TouchNose
    call_event = TouchedNose

    options: PigOptions
    letters: list[int] = []

    def set_up(self, deck: list[Card], step: Step) -> None:
        self.letters = [0] * self.seat_count
        super().set_up(deck, step)

    def lose_round(self, seat: Seat, step: Step) -> None:
        step.announce(GotLetter(seat, self.options.word[self.letters[seat]]))
        self.letters[seat] += 1
        if self._has_lost(seat):
            step.end_game("word_spelled")

    def _has_lost(self, seat: Seat) -> bool:
        return self.letters[seat] == len(self.options.word)

    def view(self, viewer: Seat | None) -> PigView:
        letters = [self.options.word[:count] for count in self.letters]
        return PigView(**asdict(self.shared_view()), letters=letters)

    def score(self, seat: Seat) -> int:
        return self.letters[seat]

    def rank(self, seat: Seat) -> tuple[int, ...]:
        if any(map(self._has_lost, self.seats)):
            return (not self._has_lost(seat),)
        return (-self.letters[seat],)
