"""What Slap Sloth and Snap share: seats flip in turn, and some cards start a race."""

from abc import abstractmethod
from typing import Annotated, ClassVar, Protocol

from msgspec import field

from engine.authoring import (
    Call,
    Card,
    Event,
    Game,
    Instant,
    Move,
    Question,
    Seat,
    Step,
    doc,
    left_of,
)
from engine.games.common.going_out import Knockouts
from engine.games.common.races import Called, Race, RaceExpired
from engine.games.common.stacks import Flip, ReflexOptions

NextFlipper = Annotated[
    Seat | None,
    doc(
        "In a race with no alerts, the seat that would flip if there were no race.",
        extra={"for_screens": True},
    ),
]


class PaidPenalty(Event, frozen=True):
    """`seat` called wrongly and gave up its top card unseen: to `target`, or else to the pile."""

    seat: Seat
    target: Seat | None = None
    cues = {"seat": "loss"}


class ReflexGame(Game, kw_only=True):
    """A game whose score is the number of cards that a seat has to flip."""

    call_move: ClassVar[type[Call]]
    call_event: ClassVar[type[Called]]

    options: ReflexOptions
    stacks: list[list[Card]] = []
    last_flipper: Seat = 0
    race: Race | None = None
    # None unless the last card flipped started no race, so a late call is never taken as false.
    false_callers: list[Seat] | None = None
    knockouts: Knockouts = field(default_factory=Knockouts)

    @abstractmethod
    def flip(self, seat: Seat, step: Step) -> bool:
        """Turn over the seat's top card, and say whether it starts a race."""

    @abstractmethod
    def win_race(self, seat: Seat, step: Step) -> None:
        """Give the quickest seat its prize."""

    @abstractmethod
    def pay_penalty(self, seat: Seat, card: Card, step: Step) -> None:
        """Put away the card that a false call has cost the seat."""

    def on_turn(self) -> list[Seat]:
        return [] if self.race else [left_of(self.last_flipper, self.seats, self.score)]

    def next_flipper(self) -> Seat | None:
        is_unannounced = self.race and self.options.race_alerts is False
        return left_of(self.last_flipper, self.seats, self.score) if is_unannounced else None

    def moves(self, seat: Seat) -> list[Move]:
        return [Flip()]

    def all_moves(self) -> list[Move]:
        return [Flip(), self.call_move()]

    def callers(self) -> list[Seat]:
        return self.race.yet_to_call() if self.race else []

    def calls(self, seat: Seat) -> list[Call]:
        return [self.call_move()] if seat in self.callers() else []

    def punishes_false_calls(self) -> bool:
        return self.options.false_calls == "penalty"

    def false_calls(self, seat: Seat) -> list[Call]:
        if not self.punishes_false_calls() or self.false_callers is None:
            return []
        return [self.call_move()] if self.stacks[seat] and seat not in self.false_callers else []

    def deadline(self) -> Instant | None:
        return self.race.deadline if self.race else None

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        if isinstance(move, Flip):
            self._take_turn(seat, step)
        elif self.race:
            self._call(seat, self.race, step)
        else:
            self._call_wrongly(seat, step)

    def expire(self, step: Step) -> None:
        assert self.race
        self._settle(self.race, step)

    def _take_turn(self, seat: Seat, step: Step) -> None:
        if self.flip(seat, step):
            self.race = Race.open(self.knockouts.survivors(self.seats), 1, self.options, step)
        self.false_callers = None if self.race else []
        self.last_flipper = seat

    def _call(self, seat: Seat, race: Race, step: Step) -> None:
        step.announce(self.call_event(seat))
        race.call(seat, self.options, step)
        if race.is_over(step):
            self._settle(race, step)
        else:
            step.keep_open(Question.CALL)

    def _call_wrongly(self, seat: Seat, step: Step) -> None:
        assert self.false_callers is not None
        flipper = self.on_turn()
        self.false_callers.append(seat)
        step.announce(self.call_event(seat))
        self.pay_penalty(seat, self.stacks[seat].pop(0), step)
        same_turn = [Question.TURN] if self.on_turn() == flipper else []
        step.keep_open(Question.CALL, *same_turn)

    def _settle(self, race: Race, step: Step) -> None:
        self.race = None
        if race.times:
            self.win_race(race.ranking()[0], step)
        else:
            step.announce(RaceExpired())

    def empty_handed(self) -> list[Seat]:
        """The seats that are still in, with no cards."""
        return [seat for seat in self.knockouts.survivors(self.seats) if not self.score(seat)]

    def knock_out_the_empty_handed(self, step: Step) -> None:
        self.knockouts.add(self.empty_handed(), step)
        if len(self.knockouts.survivors(self.seats)) == 1:
            step.end_game("all_cards")

    def called(self) -> list[Seat]:
        """The seats that have called on the last card, rightly or wrongly."""
        return list(self.race.times if self.race else self.false_callers or ())

    def card_count(self, seat: Seat) -> int:
        return len(self.stacks[seat])

    def is_out(self, seat: Seat) -> bool:
        return seat in self.knockouts

    def rank(self, seat: Seat) -> tuple[int, ...]:
        return self.knockouts.lasted(seat), self.score(seat)


class ReflexTable(Protocol):
    """What the views of both games have."""

    @property
    def race_open(self) -> bool: ...
    @property
    def called(self) -> list[Seat]: ...
    @property
    def next_flipper(self) -> Seat | None: ...
