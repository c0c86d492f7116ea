"""The rules of Stealing Bundles, with its options, moves, events and view."""

from typing import Annotated, Literal

from engine.authoring import (
    Card,
    Count,
    Event,
    Game,
    Move,
    Options,
    Seat,
    Shown,
    Step,
    character_of,
    doc,
    left_of,
    round_from,
)
from engine.games.common.dealing import Dealt, TurnedUp, deal_hands, turn_up

CARDS_A_DEAL = 4


class StealingBundlesOptions(Options, frozen=True, kw_only=True):
    play_until: Annotated[
        Literal["dealer_empty", "hands_empty"],
        doc("Stop when a refill is due and the dealer has no cards, or play the hands out."),
    ] = "dealer_empty"


class Capture(Move, frozen=True):
    """Take a center card of the same character as `card`, and put both on your bundle."""

    card: Card
    rules = dict.fromkeys(
        ("type", "card"), "To capture, you must hold a character that lies in the center."
    )


class Steal(Move, frozen=True):
    """Play `card` on the bundle of `target`, and put all of it on yours."""

    card: Card
    target: Seat
    rules = dict.fromkeys(
        ("type", "card", "target"),
        "To steal, you must hold the character on top of another seat's bundle.",
    )


class Trail(Move, frozen=True):
    """Add `card` to the center."""

    card: Card
    rules = {"card": "You can only trail a card that you hold."}


class Captured(Event, frozen=True):
    """`seat` played `card`, and put the pair of `cards` on its bundle with `card` on top."""

    seat: Seat
    card: Card
    cards: tuple[Card, ...]
    cues = {"seat": "gain"}


class Stole(Event, frozen=True):
    """`seat` played `card` on the `count` cards in `target`'s bundle, and took them all."""

    seat: Seat
    target: Seat
    card: Card
    count: Count
    cues = {"seat": "gain", "target": "loss"}


class Trailed(Event, frozen=True):
    """`seat` added `card` to the center."""

    seat: Seat
    card: Card


class StealingBundlesBundle(Shown, frozen=True):
    """The face-up pile of cards that a seat has won."""

    seat: Seat
    count: Count
    top_card: Card | None = None


class StealingBundlesView(Shown, frozen=True):
    """The table in Stealing Bundles."""

    draw_pile: Annotated[int, doc("How many cards the dealer has left.")]
    center: Annotated[list[Card], doc("The face-up cards, longest there first.")]
    bundles: Annotated[list[StealingBundlesBundle], doc("By seat.")]


class StealingBundlesRules(Game, kw_only=True):
    id = "stealing_bundles"
    name = "Stealing Bundles"
    players = range(2, 5)
    move_types = (Capture, Steal, Trail)
    event_types = (Dealt, TurnedUp, Captured, Stole, Trailed)
    endings = {
        "dealer_empty": "A refill was due, and the dealer had no cards left.",
        "hands_empty": "Every card has been played.",
    }

    options: StealingBundlesOptions
    hands: list[list[Card]] = []
    center: list[Card] = []
    bundles: list[list[Card]] = []  # top last
    pile: list[Card] = []
    turn: Seat = 0

    def set_up(self, deck: list[Card], step: Step) -> None:
        order = round_from(self.first_dealer, self.seats)
        self.hands = deal_hands(deck, self.seats, order, CARDS_A_DEAL, step)
        self.bundles = [[] for _ in self.seats]
        self.pile = deck
        self.turn = order[0]
        self._fill_center(step)

    def on_turn(self) -> list[Seat]:
        return [self.turn]

    def moves(self, seat: Seat) -> list[Move]:
        hand = sorted(self.hands[seat])
        in_center = set(map(character_of, self.center))
        captures = [Capture(card) for card in hand if character_of(card) in in_center]
        steals = [
            Steal(card, target)
            for card in hand
            for target, bundle in enumerate(self.bundles)
            if target != seat and bundle and character_of(bundle[-1]) == character_of(card)
        ]
        return [*captures, *steals, *map(Trail, hand)]

    def all_moves(self) -> list[Move]:
        cards = self.cards()
        steals = [Steal(card, target) for card in cards for target in self.seats]
        return [*map(Capture, cards), *steals, *map(Trail, cards)]

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        assert isinstance(move, Capture | Steal | Trail)
        self.hands[seat].remove(move.card)
        match move:
            case Capture(card):
                taken = next(c for c in self.center if character_of(c) == character_of(card))
                self.center.remove(taken)
                self.bundles[seat] += [taken, card]
                step.announce(Captured(seat, card, (taken, card)))
            case Steal(card, target):
                step.announce(Stole(seat, target, card, len(self.bundles[target])))
                self.bundles[seat] += [*self.bundles[target], card]
                self.bundles[target] = []
            case Trail(card):
                self.center.append(card)
                step.announce(Trailed(seat, card))
        self._refill(seat, step)
        self.turn = left_of(seat, self.seats, self.hand)

    def _refill(self, seat: Seat, step: Step) -> None:
        if self.pile and not self.hands[seat]:
            self.hands[seat] = deal_hands(self.pile, self.seats, [seat], CARDS_A_DEAL, step)[seat]
        if self.pile and not self.center:
            self._fill_center(step)

        if self.options.play_until == "hands_empty":
            if not any(self.hands):
                step.end_game("hands_empty")
        elif not (self.hands[seat] and self.center):
            step.end_game("dealer_empty")

    def _fill_center(self, step: Step) -> None:
        self.center = [turn_up(self.pile, step) for _ in range(CARDS_A_DEAL)]

    def view(self, viewer: Seat | None) -> StealingBundlesView:
        return StealingBundlesView(
            draw_pile=len(self.pile),
            center=list(self.center),
            bundles=[
                StealingBundlesBundle(seat, len(bundle), bundle[-1] if bundle else None)
                for seat, bundle in enumerate(self.bundles)
            ],
        )

    def hand(self, seat: Seat) -> list[Card]:
        return self.hands[seat]

    def score(self, seat: Seat) -> int:
        return len(self.bundles[seat])
