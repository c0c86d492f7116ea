"""Slap Sloth: flip cards onto a pile, and be the first to slap a Sloth."""

from typing import Annotated

from msgspec import field

from engine.cards import Card, character_of
from engine.events import Dealt, Event
from engine.fields import Count, Instant, Seat, doc
from engine.game import Game
from engine.games.common.dealing import deal_stacks
from engine.games.common.races import Race, RaceExpired, RaceOpened
from engine.games.common.seating import KnockedOut, Knockouts, left_of, round_from
from engine.games.common.stacks import Flip, Flipped, PaidPenalty, ReflexOptions, WonCards
from engine.moves import Call, Move, Question
from engine.step import Step
from engine.views import Shown


class Slap(Call, frozen=True):
    """Slap the pile."""

    rules = {"type": "You can only slap a Sloth that has just been flipped, and only once."}


class Slapped(Event, frozen=True):
    """`seat` slapped the pile."""

    seat: Seat


class PileGathered(Event, frozen=True):
    """Nobody had a card to flip, so the pile's `count` cards were shuffled to be dealt again."""

    count: Count


class SlapSlothView(Shown, frozen=True):
    """The table in Slap Sloth."""

    pile: Annotated[int, doc("How many cards lie in the center.")]
    race_open: Annotated[bool, doc("Whether a Sloth is there to be slapped.")]
    called: Annotated[list[Seat], doc("The seats that have slapped the top card.")]
    last_chance: Annotated[list[Seat], doc("Seats with no cards, which must win the next race.")]
    top_card: Annotated[Card | None, doc("The card on top of the pile.")] = None


class SlapSloth(Game, kw_only=True):
    id = "slap_sloth"
    name = "Slap Sloth"
    players = range(2, 13)
    move_types = (Flip, Slap)
    event_types = (
        *(Dealt, Flipped, RaceOpened, Slapped, WonCards),
        *(RaceExpired, PaidPenalty, KnockedOut, PileGathered),
    )
    endings = {"all_cards": "One seat holds all the cards."}

    options: ReflexOptions
    stacks: list[list[Card]] = []
    pile: list[Card] = []  # bottom first
    last_flipper: Seat = 0
    race: Race | None = None
    false_callers: list[Seat] = []  # on the top card
    knockouts: Knockouts = field(default_factory=Knockouts)

    def set_up(self, deck: list[Card], step: Step) -> None:
        self.last_flipper = self.seats[-1]
        self._deal(deck, step)

    def on_turn(self) -> list[Seat]:
        return [] if self.race else [left_of(self.last_flipper, self.seats, self.card_count)]

    def moves(self, seat: Seat) -> list[Move]:
        return [Flip()]

    def callers(self) -> list[Seat]:
        return self.race.yet_to_call() if self.race else []

    def calls(self, seat: Seat) -> list[Call]:
        return [Slap()] if seat in self.callers() else []

    def punishes_false_calls(self) -> bool:
        return self.options.false_calls == "penalty"

    def false_calls(self, seat: Seat) -> list[Call]:
        tempting = self.punishes_false_calls() and self.pile and not _is_sloth(self.pile[-1])
        return [Slap()] if tempting and self.stacks[seat] and seat not in self.false_callers else []

    def deadline(self) -> Instant | None:
        return self.race.deadline if self.race else None

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        if isinstance(move, Flip):
            self._flip(seat, step)
        elif self.race:
            self._slap(seat, self.race, step)
        else:
            self._slap_wrongly(seat, step)
        self._redeal_if_stuck(step)

    def expire(self, step: Step) -> None:
        assert self.race
        self._settle(self.race, step)
        self._redeal_if_stuck(step)

    def _flip(self, seat: Seat, step: Step) -> None:
        card = self.stacks[seat].pop(0)
        self.pile.append(card)
        self.last_flipper = seat
        self.false_callers = []
        step.announce(Flipped(seat, card))
        if _is_sloth(card):
            self.race = Race.open(self.knockouts.survivors(self.seats), 1, self.options, step)

    def _slap(self, seat: Seat, race: Race, step: Step) -> None:
        step.announce(Slapped(seat))
        race.call(seat, self.options, step)
        if race.is_over(step):
            self._settle(race, step)
        else:
            step.keep_open(Question.CALL)

    def _slap_wrongly(self, seat: Seat, step: Step) -> None:
        flipper = self.on_turn()
        self.false_callers.append(seat)
        self.pile.insert(0, self.stacks[seat].pop(0))
        step.announce(Slapped(seat))
        step.announce(PaidPenalty(seat))
        if any(self.stacks):
            same_turn = [Question.TURN] if self.on_turn() == flipper else []
            step.keep_open(Question.CALL, *same_turn)

    def _settle(self, race: Race, step: Step) -> None:
        self.race = None
        if not race.times:
            step.announce(RaceExpired())
            return
        winner = race.ranking()[0]
        step.announce(WonCards(winner, len(self.pile)))
        self.stacks[winner] += self.pile
        self.pile = []
        self.knockouts.add(self._on_last_chance(), step)
        if len(self.stacks[winner]) == len(self.cards()):
            step.end_game("all_cards")

    def _redeal_if_stuck(self, step: Step) -> None:
        if not self.race and not any(self.stacks):
            step.announce(PileGathered(len(self.pile)))
            self._deal(step.chance.shuffled(self.pile), step)

    def _deal(self, deck: list[Card], step: Step) -> None:
        order = [s for s in round_from(self.last_flipper, self.seats) if not self.is_out(s)]
        self.stacks = deal_stacks(deck, self.seats, order, None, step)
        self.pile = []
        self.false_callers = []

    def _on_last_chance(self) -> list[Seat]:
        return [seat for seat in self.knockouts.survivors(self.seats) if not self.stacks[seat]]

    def view(self, viewer: Seat | None) -> SlapSlothView:
        return SlapSlothView(
            pile=len(self.pile),
            race_open=self.race is not None,
            called=list(self.race.times if self.race else self.false_callers),
            last_chance=self._on_last_chance(),
            top_card=self.pile[-1] if self.pile else None,
        )

    def card_count(self, seat: Seat) -> int:
        return len(self.stacks[seat])

    def is_out(self, seat: Seat) -> bool:
        return seat in self.knockouts

    def score(self, seat: Seat) -> int:
        return len(self.stacks[seat])

    def rank(self, seat: Seat) -> tuple[int, ...]:
        return self.knockouts.lasted(seat), self.score(seat)


def _is_sloth(card: Card) -> bool:
    return character_of(card) == "sloth"
