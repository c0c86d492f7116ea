"""The rules of Memory, with its options, moves, events and view."""

from itertools import compress
from typing import Annotated

from engine.authoring import (
    CHARACTERS,
    KIDS,
    Card,
    Count,
    Event,
    Game,
    Move,
    Options,
    Position,
    Seat,
    Shown,
    Step,
    character_of,
    doc,
    left_of,
)
from engine.games.common.house_rules import short_deck
from engine.games.common.sets import LaidPair

FULL_GRID_ROWS = 6
SMALL_GRID_ROWS = 4


class MemoryOptions(Options, frozen=True, kw_only=True):
    characters: Annotated[
        int, doc("How many characters are in the grid, each in all four colors.", ge=2, le=12)
    ] = 12


class Flip(Move, frozen=True):
    """Turn over the card at `position`."""

    position: Position
    rules = {"position": "You can only flip a card that lies face down in the grid."}


class LaidOut(Event, frozen=True):
    """`count` cards were laid face down in a grid."""

    count: Count
    cues = {"everyone": "deal"}


class TurnedOver(Event, frozen=True):
    """`seat` turned up the `card` at `position`."""

    seat: Seat
    position: Position
    card: Card


class FoundPair(Event, frozen=True):
    """`seat` took the matching `cards` from `positions`."""

    seat: Seat
    positions: tuple[Position, ...]
    cards: tuple[Card, ...]
    cues = {"seat": "gain"}


class TurnedBack(Event, frozen=True):
    """The cards that `seat` turned up at `positions` did not match, and went face down again."""

    seat: Seat
    positions: tuple[Position, ...]


class MemoryPlace(Shown, frozen=True):
    """One place in the grid."""

    taken: Annotated[bool, doc("Whether its card has been won, which leaves a gap.")]
    card: Annotated[Card | None, doc("Only for this turn's first flip, or a missed pair.")] = None


class MemoryView(Shown, frozen=True):
    """The table in Memory."""

    rows: int
    columns: int
    grid: Annotated[list[MemoryPlace], doc("By position, row by row.")]
    missed: Annotated[list[Position], doc("The pair just missed, shown until the next flip.")]
    pairs: Annotated[list[LaidPair], doc("The pairs won, oldest first.")]


_FLIPS = tuple(map(Flip, range(len(KIDS.cards))))
_FACE_DOWN, _GAP = MemoryPlace(taken=False), MemoryPlace(taken=True)


class MemoryRules(Game, kw_only=True):
    id = "memory"
    name = "Memory"
    players = range(2, 13)
    move_types = (Flip,)
    event_types = (LaidOut, TurnedOver, FoundPair, TurnedBack)
    endings = {"grid_empty": "Every pair has been found."}

    options: MemoryOptions
    grid: list[Card | None] = []
    first: Position | None = None  # this turn's first flip
    missed: list[Position] = []
    pairs: list[LaidPair] = []
    turn: Seat = 0

    def cards(self) -> tuple[Card, ...]:
        return short_deck(self.options.characters)

    def cards_needed(self) -> int:
        return 0  # no seat is dealt any

    def set_up(self, deck: list[Card], step: Step) -> None:
        self.grid = list(deck)
        self.turn = left_of(self.first_dealer, self.seats)
        step.announce(LaidOut(len(deck)))

    def on_turn(self) -> list[Seat]:
        return [self.turn]

    def moves(self, seat: Seat) -> list[Move]:
        return [flip for flip in compress(_FLIPS, self.grid) if flip.position != self.first]

    def all_moves(self) -> list[Move]:
        return list(_FLIPS[: len(self.cards())])

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        assert isinstance(move, Flip)
        step.announce(TurnedOver(seat, move.position, self._card_at(move.position)))
        self.missed = []
        if self.first is None:
            self.first = move.position
        else:
            self._compare(seat, (self.first, move.position), step)
            self.first = None

    def _compare(self, seat: Seat, positions: tuple[Position, Position], step: Step) -> None:
        one, other = cards = tuple(map(self._card_at, positions))
        if character_of(one) != character_of(other):
            self.missed = list(positions)
            step.announce(TurnedBack(seat, positions))
            self.turn = left_of(seat, self.seats)
            return
        for position in positions:
            self.grid[position] = None
        self.pairs.append(LaidPair(seat, cards))
        step.announce(FoundPair(seat, positions, cards))
        if not any(self.grid):
            step.end_game("grid_empty")

    def _card_at(self, position: Position) -> Card:
        card = self.grid[position]
        assert card
        return card

    def view(self, viewer: Seat | None) -> MemoryView:
        rows = FULL_GRID_ROWS if self.options.characters == len(CHARACTERS) else SMALL_GRID_ROWS
        grid = [_FACE_DOWN if card else _GAP for card in self.grid]
        for position in self.missed if self.first is None else [self.first]:
            grid[position] = MemoryPlace(taken=False, card=self.grid[position])
        return MemoryView(rows, len(grid) // rows, grid, list(self.missed), list(self.pairs))

    def score(self, seat: Seat) -> int:
        return [pair.seat for pair in self.pairs].count(seat)
