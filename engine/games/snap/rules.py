"""The rules of Snap, with its options, moves, events and view."""

from typing import Annotated

from engine.authoring import (
    Call,
    Card,
    Count,
    Event,
    Seat,
    Shown,
    Step,
    character_of,
    doc,
    left_of,
    round_from,
)
from engine.games.common.dealing import Dealt, deal_stacks
from engine.games.common.going_out import KnockedOut
from engine.games.common.house_rules import short_deck
from engine.games.common.races import Called, RaceExpired, RaceOpened
from engine.games.common.reflexes.rules import NextFlipper, PaidPenalty, ReflexGame
from engine.games.common.stacks import Flip, Flipped, WonCards


class Snap(Call, frozen=True):
    """Call "Snap!"."""

    rules = {"type": "You can only call snap when two flips in a row match, and only once."}


class Snapped(Called, frozen=True):
    """`seat` called "Snap!"."""


class Restacked(Event, frozen=True):
    """`seat` shuffled the `count` cards of its face-up pile into a new stack."""

    seat: Seat
    count: Count


class LostPile(Event, frozen=True):
    """The `count` cards of `seat`'s face-up pile went to `target`, who won the race."""

    seat: Seat
    target: Seat
    count: Count
    cues = {"target": "gain", "seat": "loss"}


class SnapPile(Shown, frozen=True):
    """One seat's face-up pile."""

    seat: Seat
    count: Count
    top_card: Card | None = None


class SnapView(Shown, frozen=True):
    """The table in Snap."""

    piles: Annotated[list[SnapPile], doc("By seat.")]
    race_open: Annotated[bool, doc("Whether two cards match and may be called.")]
    at_stake: Annotated[list[Seat], doc("The two seats whose piles the open race is for.")]
    called: Annotated[list[Seat], doc("The seats that have called since the last flip.")]
    to_match: Annotated[Card | None, doc("The card that the next flip could match.")] = None
    next_flipper: NextFlipper = None


def can_ever_match(owned: list[list[Card]]) -> bool:
    """Whether two neighbors have a character in common, given the cards of each seat that is in."""
    held = [set(map(character_of, cards)) for cards in owned]
    return any(characters & held[place - 1] for place, characters in enumerate(held))


class SnapRules(ReflexGame, kw_only=True):
    id = "snap"
    name = "Snap"
    players = range(2, 13)
    move_types = (Flip, Snap)
    event_types = (
        *(Dealt, Restacked, Flipped, RaceOpened, Snapped, LostPile),
        *(WonCards, RaceExpired, PaidPenalty, KnockedOut),
    )
    endings = {
        "all_cards": "One seat holds all the cards.",
        "no_match_possible": "No two neighbors have a character in common.",
    }
    call_move = Snap
    call_event = Snapped

    piles: list[list[Card]] = []  # top last
    in_a_row: list[Seat] = []  # who made the last two flips since a race was won

    def cards(self) -> tuple[Card, ...]:
        return short_deck(self.options.characters)

    def set_up(self, deck: list[Card], step: Step) -> None:
        order = round_from(self.first_dealer, self.seats)
        self.stacks = deal_stacks(deck, self.seats, order, None, step)
        self.piles = [[] for _ in self.seats]
        self.last_flipper = self.first_dealer
        self._take_stock(step)

    def flip(self, seat: Seat, step: Step) -> bool:
        if not self.stacks[seat]:
            self.stacks[seat], self.piles[seat] = step.chance.shuffled(self.piles[seat]), []
            step.announce(Restacked(seat, len(self.stacks[seat])))
        before = self._to_match()
        card = self.stacks[seat].pop(0)
        self.piles[seat].append(card)
        self.in_a_row = [*self.in_a_row[-1:], seat]
        step.announce(Flipped(seat, card))
        return before is not None and character_of(before) == character_of(card)

    def win_race(self, seat: Seat, step: Step) -> None:
        won: list[Card] = []
        for owner in self.in_a_row:
            step.announce(LostPile(owner, seat, len(self.piles[owner])))
            won += self.piles[owner]
            self.piles[owner] = []
        self.stacks[seat] += step.chance.shuffled(won)
        self.in_a_row = []
        step.announce(WonCards(seat, len(won)))
        self._take_stock(step)

    def pay_penalty(self, seat: Seat, card: Card, step: Step) -> None:
        neighbor = left_of(seat, self.seats, self.score)
        self.stacks[neighbor].append(card)
        step.announce(PaidPenalty(seat, neighbor))
        self._take_stock(step)

    def _take_stock(self, step: Step) -> None:
        """Cards have changed hands, which may put seats out or make a match impossible."""
        self.knock_out_the_empty_handed(step)
        owned = [self.stacks[s] + self.piles[s] for s in self.knockouts.survivors(self.seats)]
        if not step.ending and not can_ever_match(owned):
            step.end_game("no_match_possible")

    def _to_match(self) -> Card | None:
        return self.piles[self.in_a_row[-1]][-1] if self.in_a_row else None

    def view(self, viewer: Seat | None) -> SnapView:
        return SnapView(
            piles=[
                SnapPile(seat, len(pile), pile[-1] if pile else None)
                for seat, pile in enumerate(self.piles)
            ],
            race_open=self.race is not None,
            at_stake=list(self.in_a_row) if self.race else [],
            called=self.called(),
            to_match=self._to_match(),
            next_flipper=self.next_flipper(),
        )

    def score(self, seat: Seat) -> int:
        return len(self.stacks[seat]) + len(self.piles[seat])
