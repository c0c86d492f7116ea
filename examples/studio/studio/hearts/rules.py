"""Hearts: take no hearts and not the Queen of Spades, or else take them all."""

from typing import Annotated, Literal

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
    suit_of,
)

SUITS = ("clubs", "diamonds", "spades", "hearts")
ACES_HIGH = [f"{suit}-{rank}" for suit in SUITS for rank in (*RANKS[1:], "ace")]
POINTS = {"spades-queen": 13} | {f"hearts-{rank}": 1 for rank in RANKS}
MOON = sum(POINTS.values())
FIRST_LEAD = "clubs-2"

Direction = Literal["left", "right", "across"]
PASSES: tuple[Direction | None, ...] = ("left", "right", "across", None)
SEATS_AWAY = {"left": 1, "across": 2, "right": 3}


class HeartsOptions(Options, frozen=True, kw_only=True):
    play_to: Annotated[int, doc("The game ends when a score reaches this.", ge=1, le=500)] = 100


class Pass(Move, frozen=True):
    """Put `card` aside, as one of the three that you pass."""

    card: Card
    confirm = False


class Play(Move, frozen=True):
    """Play `card` to the trick."""

    card: Card
    confirm = False
    rules = {"card": "Follow suit. Lead no heart until one is played, and open with no points."}


class Hearts(ZoneGame):
    id = "hearts"
    name = "Hearts"
    players = range(4, 5)
    deck = STANDARD
    move_types = (Pass, Play)
    lowest_wins = True

    passed = Zone.per_seat(seen_by="owner")
    trick = Zone(seen_by="all")
    won = Zone.per_seat(seen_by="nobody")

    options: HeartsOptions
    passing: Direction | None = None
    hearts_broken: bool = False

    def cards(self) -> list[Card]:
        return ACES_HIGH

    def start_round(self) -> None:
        self.deal(13)
        self.hearts_broken = False
        self.passing = PASSES[(self.round - 1) % len(PASSES)]
        if not self.passing:
            self.find_leader()

    def on_turn(self) -> list[Seat]:
        if self.passing:
            return [seat for seat in self.seats if len(self.passed[seat]) < 3]
        return [self.turn]

    def moves(self, seat: Seat) -> list[Move]:
        if self.passing:
            return [Pass(card) for card in self.hands[seat]]
        return [Play(card) for card in self.playable(list(self.hands[seat]))]

    def playable(self, hand: list[Card]) -> list[Card]:
        is_first_trick = len(hand) == 13
        if not self.trick:
            if is_first_trick:
                return [FIRST_LEAD]
            return [c for c in hand if self.hearts_broken or suit_of(c) != "hearts"] or hand
        led = suit_of(self.trick[0])
        following = [card for card in hand if suit_of(card) == led]
        return following or [c for c in hand if not (is_first_trick and c in POINTS)] or hand

    def apply(self, seat: Seat, move: Pass | Play) -> None:
        if self.passing:
            self.hands[seat].move(move.card, to=self.passed[seat])
            if not self.on_turn():
                self.exchange(SEATS_AWAY[self.passing])
            return
        self.hands[seat].move(move.card, to=self.trick)
        self.hearts_broken |= suit_of(move.card) == "hearts"
        self.turn = self.left_of(seat)
        if len(self.trick) == 4:
            self.take_trick(last=seat)

    def exchange(self, seats_away: int) -> None:
        for seat in self.seats:
            self.passed[seat].move_all(to=self.hands[(seat + seats_away) % 4])
        self.passing = None
        self.find_leader()

    def find_leader(self) -> None:
        self.turn = next(seat for seat in self.seats if FIRST_LEAD in self.hands[seat])
        self.hands[self.turn].reveal(FIRST_LEAD)

    def take_trick(self, last: Seat) -> None:
        led = suit_of(self.trick[0])
        highest = max((card for card in self.trick if suit_of(card) == led), key=ACES_HIGH.index)
        self.turn = self.seats_after(last)[self.trick.index(highest)]
        self.trick.move_all(to=self.won[self.turn])
        if not self.hands[last]:
            self.score_round()

    def score_round(self) -> None:
        taken = [sum(POINTS.get(card, 0) for card in won) for won in self.won]
        for seat, points in enumerate(taken):
            self.add_score(seat, MOON - points if MOON in taken else points)
        if max(self.scores) >= self.options.play_to:
            self.end_game()
        else:
            self.next_round()
