"""A package of games, as a studio would write one: a deck of its own, and partners."""

from pathlib import Path

from cardtable.authoring import Card, Deck, Event, Game, Move, Seat, Shown, Step

WOODS = Deck(
    "woods",
    "Woodland deck",
    [
        f"{season}-{who}"
        for who in ("owl", "fox")
        for season in ("spring", "summer", "fall", "winter")
    ],
    art=Path(__file__).with_name("art"),
    names={"fall-fox": "Autumn Fox"},
)


class Show(Move, frozen=True):
    """Show `card`. A fox scores."""

    card: Card


class Showed(Event, frozen=True):
    """`seat` showed `card`."""

    seat: Seat
    card: Card


class FoxesView(Shown, frozen=True):
    """The table in Foxes."""

    shown: list[Card]


class Foxes(Game, kw_only=True):
    id = "foxes"
    name = "Foxes"
    players = range(4, 5)
    deck = WOODS
    move_types = (Show,)
    event_types = (Showed,)
    endings = {"all_shown": "Everyone has shown a card."}

    hands: list[list[Card]] = []
    shown: list[Card] = []

    def teams(self) -> list[list[Seat]]:
        return [[0, 2], [1, 3]]

    def set_up(self, deck: list[Card], step: Step) -> None:
        self.hands = [deck[seat::4] for seat in self.seats]

    def on_turn(self) -> list[Seat]:
        return [len(self.shown)]

    def moves(self, seat: Seat) -> list[Move]:
        return [Show(card) for card in self.hands[seat]]

    def all_moves(self) -> list[Move]:
        return [Show(card) for card in self.cards()]

    def play(self, seat: Seat, move: Show, step: Step) -> None:
        self.hands[seat].remove(move.card)
        self.shown.append(move.card)
        step.announce(Showed(seat, move.card))
        if len(self.shown) == self.seat_count:
            step.end_game("all_shown")

    def view(self, viewer: Seat | None) -> FoxesView:
        return FoxesView(list(self.shown))

    def hand(self, seat: Seat) -> list[Card]:
        return self.hands[seat]

    def score(self, seat: Seat) -> int:
        return sum(card.endswith("fox") for card in self.shown[seat : seat + 1])
