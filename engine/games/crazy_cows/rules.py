"""The rules of Crazy Cows, with its options, moves, events and view."""

from typing import Annotated

from msgspec import UNSET, UnsetType

from engine.authoring import (
    COLORS,
    Card,
    Color,
    Event,
    Game,
    Move,
    Options,
    Seat,
    Shown,
    Step,
    character_of,
    color_of,
    doc,
    left_of,
    round_from,
)
from engine.games.common.dealing import Dealt, Drew, TurnedUp, deal_hands, draw, turn_up
from engine.games.common.discards import Reshuffled, reshuffle

HAND_SIZE = 8
WILD = "cow"


class CrazyCowsOptions(Options, frozen=True, kw_only=True):
    hand_size: (
        Annotated[int, doc("How many cards each seat is dealt. By default 8.", ge=1, le=23)]
        | UnsetType
    ) = UNSET


class Play(Move, frozen=True):
    """Put `card` on the discard pile. With a Cow, name the `color` that must follow."""

    card: Card
    color: Color | None = None
    rules = {
        "type": "None of your cards can be played.",
        "card": "Play a card of your own that matches the color or the character, or a Cow.",
        "color": "A Cow must name a color, and no other card can.",
    }


class Draw(Move, frozen=True):
    """Take the top card of the draw pile."""

    rules = {"type": "You can only draw when you cannot play, and there is a card to draw."}


class Pass(Move, frozen=True):
    """Let your turn go by."""

    rules = {"type": "You can only pass when there is nothing to play and nothing to draw."}


class Played(Event, frozen=True):
    """`seat` put `card` on the discard pile, and if it is a Cow named `color`."""

    seat: Seat
    card: Card
    color: Color | None = None


class PassedTurn(Event, frozen=True):
    """`seat` could neither play nor draw."""

    seat: Seat


class CrazyCowsView(Shown, frozen=True):
    """The table in Crazy Cows."""

    draw_pile: Annotated[int, doc("How many cards are left to draw.")]
    discard_pile: Annotated[int, doc("How many cards lie on the discard pile.")]
    top_discard: Card
    color: Annotated[str, doc("The color to match: the top card's, or the one that a Cow named.")]


class CrazyCowsRules(Game, kw_only=True):
    id = "crazy_cows"
    name = "Crazy Cows"
    players = range(2, 6)
    move_types = (Play, Draw, Pass)
    event_types = (Dealt, TurnedUp, Played, Reshuffled, Drew, PassedTurn)
    endings = {"hand_empty": "A seat played its last card."}

    options: CrazyCowsOptions
    hands: list[list[Card]] = []
    pile: list[Card] = []
    discards: list[Card] = []  # top last
    named_color: Color | None = None
    turn: Seat = 0

    @property
    def color(self) -> Color:
        return self.named_color or color_of(self.discards[-1])

    @property
    def hand_size(self) -> int:
        return self.options.hand_size or HAND_SIZE

    def cards_needed(self) -> int:
        return self.seat_count * self.hand_size + 2  # one to turn up, and one to draw

    def set_up(self, deck: list[Card], step: Step) -> None:
        order = round_from(self.first_dealer, self.seats)
        self.hands = deal_hands(deck, self.seats, order, self.hand_size, step)
        self.discards = [turn_up(deck, step)]
        self.pile = deck
        self.turn = order[0]

    def on_turn(self) -> list[Seat]:
        return [self.turn]

    def moves(self, seat: Seat) -> list[Move]:
        color, character = self.color, character_of(self.discards[-1])
        plays: list[Move] = []
        for card in sorted(self.hands[seat]):
            if character_of(card) == WILD:
                plays += [Play(card, named) for named in COLORS]
            elif color_of(card) == color or character_of(card) == character:
                plays.append(Play(card))
        return plays or [Draw() if self.pile or len(self.discards) > 1 else Pass()]

    def all_moves(self) -> list[Move]:
        plays = [
            Play(card, color)
            for card in self.cards()
            for color in (COLORS if character_of(card) == WILD else [None])
        ]
        return [*plays, Draw(), Pass()]

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case Play(card, color):
                self.hands[seat].remove(card)
                self.discards.append(card)
                self.named_color = color
                step.announce(Played(seat, card, color))
                self.turn = left_of(seat, self.seats)
                if not self.hands[seat]:
                    step.end_game("hand_empty")
            case Draw():
                self.pile = self.pile or reshuffle(self.discards, step, leave=1)
                self.hands[seat].append(draw(self.pile, seat, step))
            case Pass():
                step.announce(PassedTurn(seat))
                self.turn = left_of(seat, self.seats)

    def view(self, viewer: Seat | None) -> CrazyCowsView:
        return CrazyCowsView(
            draw_pile=len(self.pile),
            discard_pile=len(self.discards),
            top_discard=self.discards[-1],
            color=self.color,
        )

    def hand(self, seat: Seat) -> list[Card]:
        return self.hands[seat]

    def score(self, seat: Seat) -> int:
        return len(self.hands[seat])

    def rank(self, seat: Seat) -> tuple[int, ...]:
        return (-self.score(seat),)
