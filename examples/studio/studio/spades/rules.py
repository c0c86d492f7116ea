"""Spades: two pairs of partners bid for tricks, and spades are trumps."""

from collections.abc import Sequence
from typing import Annotated

from cardtable.authoring import (
    RANKS,
    STANDARD,
    Card,
    Move,
    Options,
    Seat,
    Zone,
    ZoneGame,
    doc,
    rank_of,
    suit_of,
)

SUITS = ("diamonds", "clubs", "hearts", "spades")
ACES_HIGH = [f"{suit}-{rank}" for suit in SUITS for rank in (*RANKS[1:], "ace")]
TRUMPS = "spades"
NIL = 0
LOSING_SCORE = -200


class SpadesOptions(Options, frozen=True, kw_only=True):
    play_to: Annotated[int, doc("The game ends when a score reaches this.", ge=1, le=1000)] = 500


class Bid(Move, frozen=True):
    """Promise to take so many `tricks`. A bid of 0 is nil."""

    tricks: Annotated[int, doc("A number of tricks.", ge=0, le=13)]


class Play(Move, frozen=True):
    """Play `card` to the trick."""

    card: Card
    rules = {"card": "Follow suit, and lead no spade until one is played."}


class Spades(ZoneGame):
    id = "spades"
    name = "Spades"
    players = range(4, 5)
    deck = STANDARD
    move_types = (Bid, Play)

    trick = Zone(seen_by="all")
    won = Zone.per_seat(seen_by="nobody")

    options: SpadesOptions
    bids: dict[Seat, int] = {}
    tricks: dict[Seat, int] = {}
    bags: dict[Seat, int] = {}  # partners have the same
    spades_broken: bool = False

    def teams(self) -> list[list[Seat]]:
        return [[0, 2], [1, 3]]

    def cards(self) -> list[Card]:
        return ACES_HIGH

    def start_round(self) -> None:
        self.deal(13)
        self.bids, self.tricks, self.spades_broken = {}, {}, False

    def moves(self, seat: Seat) -> list[Move]:
        if seat not in self.bids:
            return [Bid(tricks) for tricks in range(14)]
        hand = self.hands[seat]
        if self.trick:
            led = suit_of(self.trick[0])
            allowed = [card for card in hand if suit_of(card) == led]
        else:
            allowed = [card for card in hand if self.spades_broken or suit_of(card) != TRUMPS]
        return [Play(card) for card in allowed or hand]

    def sensible(self, seat: Seat, moves: Sequence[Move]) -> Sequence[Move]:
        """Bids near what the hand is worth. Against random bids, a bot would learn nothing."""
        if seat in self.bids:
            return moves
        hand = self.hands[seat]
        high_cards = sum(rank_of(card) in ("ace", "king") for card in hand)
        long_trumps = max(sum(suit_of(card) == TRUMPS for card in hand) - 3, 0)
        return [Bid(high_cards + long_trumps), Bid(high_cards + long_trumps + 1)]

    def apply(self, seat: Seat, move: Bid | Play) -> None:
        self.turn = self.left_of(seat)
        match move:
            case Bid(tricks):
                self.bids[seat] = tricks
            case Play(card):
                self.hands[seat].move(card, to=self.trick)
                self.spades_broken |= suit_of(card) == TRUMPS
                if len(self.trick) == 4:
                    self.take_trick(last=seat)

    def take_trick(self, last: Seat) -> None:
        # Trumps come last in the deck's order, so they beat the suit that was led.
        suits = (suit_of(self.trick[0]), TRUMPS)
        highest = max((card for card in self.trick if suit_of(card) in suits), key=ACES_HIGH.index)
        self.turn = self.seats_after(last)[self.trick.index(highest)]
        self.trick.move_all(to=self.won[self.turn])
        self.tricks[self.turn] = self.tricks.get(self.turn, 0) + 1
        if not self.hands[last]:
            self.score_round()

    def score_round(self) -> None:
        for team in self.teams():
            self.score_team(team)
        low, high = min(self.scores), max(self.scores)
        if low != high and (high >= self.options.play_to or low <= LOSING_SCORE):
            self.end_game()
        else:
            self.next_round()

    def score_team(self, team: list[Seat]) -> None:
        contract = sum(self.bids[seat] for seat in team)
        taken = sum(self.tricks.get(seat, 0) for seat in team)
        new_bags = max(taken - contract, 0)
        points = 10 * contract + new_bags if taken >= contract else -10 * contract
        for seat in team:
            if self.bids[seat] == NIL:
                points += -100 if seat in self.tricks else 100
        penalties, bags = divmod(self.bags.get(team[0], 0) + new_bags, 10)
        self.bags |= dict.fromkeys(team, bags)
        self.add_score(team[0], points - 100 * penalties)
