"""Color Match: lay your cards on the pile, and score for each that follows its color."""

from typing import Annotated

from cardtable.authoring import (
    DRAW_PILE,
    HAND,
    Card,
    Context,
    Event,
    Game,
    Layout,
    Move,
    Options,
    Seat,
    Shown,
    Step,
    Tracker,
    Transfer,
    View,
    color_of,
    doc,
    left_of,
    round_from,
)
from engine.games.common.dealing import Dealt, TurnedUp, deal_hands, turn_up
from engine.games.common.places import DISCARDS, common_transfers


class ColorMatchOptions(Options, frozen=True, kw_only=True):
    hand_size: Annotated[int, doc("How many cards each seat is dealt.", ge=1, le=10)] = 3


class Lay(Move, frozen=True):
    """Put `card` face up on the discard pile."""

    card: Card
    rules = {"card": "You can only lay a card that you hold."}


class Laid(Event, frozen=True):
    """`seat` put `card` on the discard pile, and scored if it `followed` the color."""

    seat: Seat
    card: Card
    followed: Annotated[bool, doc("Whether a card had the color of the one under it.")]


class ColorMatchView(Shown, frozen=True):
    """The table in Color Match."""

    draw_pile: Annotated[int, doc("How many cards were not dealt.")]
    discard_pile: Annotated[int, doc("How many cards lie on the discard pile.")]
    top_discard: Card


class ColorMatchTracker(Tracker):
    move_events = (Laid,)

    def state(self, view: View, layout: Layout) -> Game:
        return self.build(
            hands=self.by_seat(layout),
            pile=layout[DRAW_PILE],
            discards=layout[DISCARDS],
            points=[standing.score for standing in view.seats],
            turn=self.turn(view),
        )


class ColorMatch(Game, kw_only=True):
    id = "color_match"
    name = "Color Match"
    players = range(2, 5)
    move_types = (Lay,)
    event_types = (Dealt, TurnedUp, Laid)
    endings = {"hands_empty": "Every card has been laid."}
    tracker = ColorMatchTracker

    options: ColorMatchOptions
    hands: list[list[Card]] = []
    pile: list[Card] = []
    discards: list[Card] = []  # top last
    points: list[int] = []
    turn: Seat = 0

    def set_up(self, deck: list[Card], step: Step) -> None:
        order = round_from(self.first_dealer, self.seats)
        self.hands = deal_hands(deck, self.seats, order, self.options.hand_size, step)
        self.discards = [turn_up(deck, step)]
        self.pile = deck
        self.points = [0] * self.seat_count
        self.turn = order[0]

    def on_turn(self) -> list[Seat]:
        return [self.turn]

    def moves(self, seat: Seat) -> list[Move]:
        return [Lay(card) for card in self.hands[seat]]

    def all_moves(self) -> list[Move]:
        return [Lay(card) for card in self.cards()]

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        assert isinstance(move, Lay)
        followed = color_of(move.card) == color_of(self.discards[-1])
        self.hands[seat].remove(move.card)
        self.discards.append(move.card)
        self.points[seat] += followed
        step.announce(Laid(seat, move.card, followed))
        self.turn = left_of(seat, self.seats)
        if not any(self.hands):
            step.end_game("hands_empty")

    @staticmethod
    def transfers(event: Event, context: Context) -> list[Transfer]:
        if isinstance(event, Laid):
            return [Transfer.of(HAND[event.seat], DISCARDS, event.card)]
        return common_transfers(event, context)

    def view(self, viewer: Seat | None) -> ColorMatchView:
        return ColorMatchView(len(self.pile), len(self.discards), self.discards[-1])

    def hand(self, seat: Seat) -> list[Card]:
        return self.hands[seat]

    def score(self, seat: Seat) -> int:
        return self.points[seat]
