"""The rules of Slap Sloth, with its options, moves, events and view."""

from typing import Annotated

from engine.authoring import (
    Call,
    Card,
    Count,
    Event,
    Move,
    Seat,
    Shown,
    Step,
    character_of,
    doc,
    round_from,
)
from engine.games.common.dealing import Dealt, deal_stacks
from engine.games.common.going_out import KnockedOut
from engine.games.common.house_rules import short_deck
from engine.games.common.races import Called, RaceExpired, RaceOpened
from engine.games.common.reflexes.rules import NextFlipper, PaidPenalty, ReflexGame
from engine.games.common.stacks import Flip, Flipped, WonCards


class Slap(Call, frozen=True):
    """Slap the pile."""

    rules = {"type": "You can only slap a Sloth that has just been flipped, and only once."}


class Slapped(Called, frozen=True):
    """`seat` slapped the pile."""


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
    next_flipper: NextFlipper = None


class SlapSlothRules(ReflexGame, kw_only=True):
    id = "slap_sloth"
    name = "Slap Sloth"
    players = range(2, 13)
    move_types = (Flip, Slap)
    event_types = (
        *(Dealt, Flipped, RaceOpened, Slapped, WonCards),
        *(RaceExpired, PaidPenalty, KnockedOut, PileGathered),
    )
    endings = {"all_cards": "One seat holds all the cards."}
    call_move = Slap
    call_event = Slapped

    pile: list[Card] = []  # bottom first

    def cards(self) -> tuple[Card, ...]:
        return short_deck(self.options.characters, needs="sloth")

    def set_up(self, deck: list[Card], step: Step) -> None:
        self.last_flipper = self.first_dealer
        self._deal(deck, step)

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        super().play(seat, move, step)
        self._redeal_if_stuck(step)

    def expire(self, step: Step) -> None:
        super().expire(step)
        self._redeal_if_stuck(step)

    def flip(self, seat: Seat, step: Step) -> bool:
        card = self.stacks[seat].pop(0)
        self.pile.append(card)
        step.announce(Flipped(seat, card))
        return character_of(card) == "sloth"

    def win_race(self, seat: Seat, step: Step) -> None:
        step.announce(WonCards(seat, len(self.pile)))
        self.stacks[seat] += self.pile
        self.pile = []
        self.knock_out_the_empty_handed(step)

    def pay_penalty(self, seat: Seat, card: Card, step: Step) -> None:
        self.pile.insert(0, card)
        step.announce(PaidPenalty(seat))

    def _redeal_if_stuck(self, step: Step) -> None:
        if not self.race and not any(self.stacks):
            step.announce(PileGathered(len(self.pile)))
            self._deal(step.chance.shuffled(self.pile), step)
            step.keep_open()

    def _deal(self, deck: list[Card], step: Step) -> None:
        order = [s for s in round_from(self.last_flipper, self.seats) if not self.is_out(s)]
        self.stacks = deal_stacks(deck, self.seats, order, None, step)
        self.pile = []
        self.false_callers = None

    def view(self, viewer: Seat | None) -> SlapSlothView:
        return SlapSlothView(
            pile=len(self.pile),
            race_open=self.race is not None,
            called=self.called(),
            last_chance=self.empty_handed(),
            top_card=self.pile[-1] if self.pile else None,
            next_flipper=self.next_flipper(),
        )

    def score(self, seat: Seat) -> int:
        return len(self.stacks[seat])
