"""The rules of Kings, with its options, moves, events and view."""

from itertools import cycle, islice
from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from engine.authoring import (
    RANKS,
    STANDARD,
    Card,
    Event,
    Game,
    Move,
    Options,
    Position,
    Round,
    RoundStarted,
    Seat,
    Shown,
    Step,
    detached,
    doc,
    left_of,
    round_from,
)
from engine.games.common.dealing import Dealt, Drew, TurnedUp, deal, draw, turn_up
from engine.games.common.discards import Discarded, Draw, TakeDiscard, TookDiscard
from engine.games.common.showing import Revealed
from engine.games.kings.scoring import TITLES, climb, points_after_knock, sole_lowest, value_of

POSITIONS = range(4)
FACE_UP = (0, 1)


class KingsOptions(Options, frozen=True, kw_only=True):
    hands: Annotated[
        Annotated[int, Meta(ge=1, le=100)] | None,
        doc("Hands to play. By default 5 for two, 6 on the ladder, else two deals a seat."),
    ] = None
    scoring: Annotated[
        Literal["points", "ladder"], doc("Add up points, or climb the children's ladder of titles.")
    ] = "points"

    def settled(self, seats: int) -> Self:
        usual = 6 if self.scoring == "ladder" else max(5, 2 * seats)
        return replace(self, hands=self.hands or usual)


class Knock(Move, frozen=True):
    """Instead of drawing, give every other seat one last turn."""

    rules = {"type": "You can only knock instead of drawing, and only if nobody has knocked."}


class Swap(Move, frozen=True):
    """Put the card that you took at `position`, and discard the one that lay there."""

    position: Position
    rules = {"type": "Take a card before you swap.", "position": "A square has four positions."}


class Discard(Move, frozen=True):
    """Throw away the card that you took."""

    rules = {"type": "You can only discard a card that you have just taken."}


class SquareDealt(Event, frozen=True):
    """`seat` turned up `cards`, the first two of its square."""

    seat: Seat
    cards: tuple[Card, ...]


class Swapped(Event, frozen=True):
    """`seat` put `card` at `position`. A drawn card that goes face down stays its secret."""

    seat: Seat
    position: Position
    card: Card | None = None


class Knocked(Event, frozen=True):
    """`seat` knocked."""

    seat: Seat


class Scored(Event, frozen=True):
    """The hand was worth `points` to `seat`, whose total or rung is now `score`."""

    seat: Seat
    points: Annotated[int, doc("What a hand counted, after the knock rule.")]
    score: Annotated[int, doc("A seat's score.")]


class KingsPlace(Shown, frozen=True):
    """One of the four places in a square."""

    face_up: bool
    card: Annotated[Card | None, doc("Left out when the viewer may not see it.")] = None


class KingsSquare(Shown, frozen=True):
    """One seat's four cards."""

    seat: Seat
    places: Annotated[list[KingsPlace], doc("By position.")]
    title: Annotated[str | None, doc("The seat's title on the ladder, if it has one.")] = None


class KingsShownHand(Shown, frozen=True, forbid_unknown_fields=True):
    """A square as it was shown at the end of a hand."""

    seat: Seat
    cards: Annotated[list[Card], doc("By position.")]
    value: Annotated[int, doc("What the four cards add up to.")]
    points: Annotated[int, doc("What the hand counted, after the knock rule.")]


class KingsSummary(Shown, frozen=True, forbid_unknown_fields=True):
    """How a hand of Kings ended."""

    round: Round
    hands: list[KingsShownHand]
    knocker: Seat | None = None
    winner: Annotated[Seat | None, doc("The one seat with the fewest points, if any.")] = None


class KingsView(Shown, frozen=True):
    """The table in Kings."""

    round: Round
    dealer: Seat
    draw_pile: Annotated[int, doc("How many cards are left to draw.")]
    discard_pile: Annotated[int, doc("How many cards lie on the discard pile.")]
    squares: list[KingsSquare]
    top_discard: Card | None = None
    holder: Annotated[Seat | None, doc("The seat that has taken a card and not placed it.")] = None
    held: Annotated[Card | None, doc("That card, for its holder, or if it was a discard.")] = None
    knocker: Seat | None = None
    last_round: KingsSummary | None = None


class KingsRules(Game, kw_only=True):
    id = "kings"
    name = "Kings"
    players = range(2, 13)
    deck = STANDARD
    move_types = (Draw, TakeDiscard, Knock, Swap, Discard)
    event_types = (
        *(RoundStarted, Dealt, SquareDealt, TurnedUp, Drew, TookDiscard),
        *(Swapped, Discarded, Knocked, Revealed, Scored),
    )
    endings = {"hands_played": "The last hand has been scored."}

    options: KingsOptions
    round: int = 0
    squares: list[list[Card]] = []
    placed: list[list[Position]] = []  # where each seat has put a card, and so knows it
    pile: list[Card] = []
    discards: list[Card] = []  # top last
    turn: Seat = 0
    held: Card | None = None
    held_openly: bool = False
    knocker: Seat | None = None
    scores: list[int] = []  # totals, or rungs of the ladder
    last_round: KingsSummary | None = None

    @property
    def dealer(self) -> Seat:
        return (self.first_dealer + self.round - 1) % self.seat_count

    def cards(self) -> list[Card]:
        suits = max(4, self.seat_count + 1)
        return list(islice(cycle(STANDARD.cards), suits * len(RANKS)))

    def set_up(self, deck: list[Card], step: Step) -> None:
        self.scores = [0] * self.seat_count
        self._deal(deck, step)

    def _deal(self, deck: list[Card], step: Step) -> None:
        self.round += 1
        step.announce(RoundStarted(self.round, self.dealer))
        dealt = deal(deck, round_from(self.dealer, self.seats), len(POSITIONS))
        for seat, square in dealt.items():
            step.announce(Dealt(seat, len(square)))
            step.announce(SquareDealt(seat, tuple(square[position] for position in FACE_UP)))
        self.squares = [dealt[seat] for seat in self.seats]
        self.placed = [[] for _ in self.seats]
        self.discards = [turn_up(deck, step)]
        self.pile = deck
        self.turn = left_of(self.dealer, self.seats)
        self.knocker = None

    def on_turn(self) -> list[Seat]:
        return [self.turn]

    def moves(self, seat: Seat) -> list[Move]:
        if self.held:
            return [*map(Swap, POSITIONS), Discard()]
        moves: list[Move] = [Draw(), TakeDiscard()] if self.pile else [TakeDiscard()]
        return [*moves, Knock()] if self.knocker is None else moves

    def all_moves(self) -> list[Move]:
        return [Draw(), TakeDiscard(), Knock(), *map(Swap, POSITIONS), Discard()]

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case Draw():
                self.held, self.held_openly = draw(self.pile, seat, step), False
            case TakeDiscard():
                self.held, self.held_openly = self.discards.pop(), True
                step.announce(TookDiscard(seat, self.held))
            case Knock():
                self.knocker = seat
                step.announce(Knocked(seat))
                self._end_turn(step)
            case Swap(position):
                self._swap(seat, position, step)
                self._discard(seat, step)
            case Discard():
                self._discard(seat, step)

    def _swap(self, seat: Seat, position: Position, step: Step) -> None:
        assert self.held
        swapped = Swapped(seat, position, self.held)
        if self.held_openly or position in FACE_UP:
            step.announce(swapped)
        else:
            step.confide(swapped, to=[seat], others_see=Swapped(seat, position))
        self.squares[seat][position], self.held = self.held, self.squares[seat][position]
        self.placed[seat] = sorted({*self.placed[seat], position})

    def _discard(self, seat: Seat, step: Step) -> None:
        assert self.held
        self.discards.append(self.held)
        step.announce(Discarded(seat, self.held))
        self.held = None
        self._end_turn(step)

    def _end_turn(self, step: Step) -> None:
        self.turn = left_of(self.turn, self.seats)
        if self.turn == self.knocker or (self.knocker is None and not self.pile):
            self._score_hand(step)
            if self.round == self.options.hands:
                step.end_game("hands_played")
            else:
                self._deal(step.chance.shuffled(self.cards()), step)

    def _score_hand(self, step: Step) -> None:
        values = [sum(map(value_of, square)) for square in self.squares]
        points = points_after_knock(values, self.knocker)
        winner = sole_lowest(points)
        if self.options.scoring == "ladder":
            self.scores = climb(self.scores, winner)
        else:
            self.scores = [self.scores[seat] + points[seat] for seat in self.seats]
        hands = [KingsShownHand(s, list(self.squares[s]), values[s], points[s]) for s in self.seats]
        self.last_round = KingsSummary(self.round, hands, self.knocker, winner)
        for seat in self.seats:
            step.announce(Revealed(seat, tuple(self.squares[seat])))
            step.announce(Scored(seat, points[seat], self.scores[seat]))

    def view(self, viewer: Seat | None) -> KingsView:
        return KingsView(
            round=self.round,
            dealer=self.dealer,
            draw_pile=len(self.pile),
            discard_pile=len(self.discards),
            squares=[self._square(seat, viewer) for seat in self.seats],
            top_discard=self.discards[-1] if self.discards else None,
            holder=self.turn if self.held else None,
            held=self.held if self.held_openly or viewer == self.turn else None,
            knocker=self.knocker,
            last_round=detached(self.last_round),
        )

    def _square(self, seat: Seat, viewer: Seat | None) -> KingsSquare:
        all_shown = self.last_round is not None and self.last_round.round == self.round
        face_up = POSITIONS if all_shown else FACE_UP
        known = {*face_up, *(self.placed[seat] if seat == viewer else ())}
        places = [
            KingsPlace(position in face_up, card if position in known else None)
            for position, card in enumerate(self.squares[seat])
        ]
        title = TITLES.get(self.scores[seat]) if self.options.scoring == "ladder" else None
        return KingsSquare(seat, places, title)

    def card_count(self, seat: Seat) -> int:
        return len(POSITIONS)

    def score(self, seat: Seat) -> int:
        return self.scores[seat]

    def rank(self, seat: Seat) -> tuple[int, ...]:
        return (self.scores[seat] if self.options.scoring == "ladder" else -self.scores[seat],)
