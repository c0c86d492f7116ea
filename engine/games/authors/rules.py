"""The rules of Authors, with its options, moves, events and view."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import UNSET

from engine.authoring import (
    DECKS,
    Card,
    Event,
    Game,
    Move,
    Seat,
    Shown,
    Step,
    character_of,
    doc,
    left_of,
    round_from,
)
from engine.games.authors.decks import DeckId
from engine.games.common.dealing import Dealt, deal_hands
from engine.games.common.going_out import WentOut
from engine.games.common.house_rules import ShortDeckOptions
from engine.games.common.sets import (
    Asked,
    HandedOver,
    LaidDown,
    LaidSet,
    characters_in,
    hand_over,
    lay_down_sets,
)


class AuthorsOptions(ShortDeckOptions, frozen=True, kw_only=True):
    deck: DeckId = "kids"


class Ask(Move, frozen=True):
    """Ask `target` for one exact `card`."""

    target: Seat
    card: Card
    rules = {
        "target": "You can only ask another seat that has cards.",
        "card": "You can only ask for a card that you lack, of a character that you hold.",
    }


class Missed(Event, frozen=True):
    """`target` did not have the `card` that `seat` asked for."""

    seat: Seat
    target: Seat
    card: Card


class AuthorsView(Shown, frozen=True):
    """The table in Authors."""

    sets: Annotated[list[LaidSet], doc("The sets laid down, oldest first.")]


class AuthorsRules(Game, kw_only=True):
    id = "authors"
    name = "Authors"
    players = range(3, 6)
    move_types = (Ask,)
    event_types = (Dealt, Asked, HandedOver, Missed, LaidDown, WentOut)
    endings = {"all_sets": "All sets are down."}

    options: AuthorsOptions
    hands: list[list[Card]] = []
    sets: list[LaidSet] = []
    turn: Seat = 0

    def cards(self) -> Sequence[Card]:
        deck, count = DECKS[self.options.deck], self.options.characters
        if count is UNSET:
            return deck.cards
        chosen = list(deck.sets)[:count]
        return [card for card in deck.cards if character_of(card) in chosen]

    def set_up(self, deck: list[Card], step: Step) -> None:
        order = round_from(self.first_dealer, self.seats)
        self.hands = deal_hands(deck, self.seats, order, None, step)
        self._tidy_hands(order, step)
        self.turn = left_of(self.first_dealer, self.seats, self.hand)

    def on_turn(self) -> list[Seat]:
        return [self.turn]

    def moves(self, seat: Seat) -> list[Move]:
        hand = set(self.hands[seat])
        targets = [other for other in self.seats if other != seat and self.hands[other]]
        sets = DECKS[self.options.deck].sets
        wanted = [card for held in characters_in(hand) for card in sets[held] if card not in hand]
        return [Ask(target, card) for target in targets for card in wanted]

    def all_moves(self) -> list[Move]:
        return [Ask(target, card) for target in self.seats for card in self.cards()]

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        assert isinstance(move, Ask)
        step.announce(Asked(seat, move.target, character_of(move.card), move.card))
        asks_again = move.card in self.hands[move.target]
        if asks_again:
            hand_over([move.card], self.hands, move.target, seat, step)
            self._tidy_hands([move.target, seat], step)
        else:
            step.announce(Missed(seat, move.target, move.card))
        if not (asks_again and self.hands[seat]):
            self.turn = left_of(seat, self.seats, self.hand)

    def _tidy_hands(self, seats: list[Seat], step: Step) -> None:
        for seat in seats:
            self.sets += lay_down_sets(self.hands[seat], seat, step)
            if not self.hands[seat]:
                step.announce(WentOut(seat))
        if not any(self.hands):
            step.end_game("all_sets")

    def view(self, viewer: Seat | None) -> AuthorsView:
        return AuthorsView(sets=list(self.sets))

    def hand(self, seat: Seat) -> list[Card]:
        return self.hands[seat]

    def is_out(self, seat: Seat) -> bool:
        return not self.hands[seat]

    def score(self, seat: Seat) -> int:
        return [laid.seat for laid in self.sets].count(seat)
