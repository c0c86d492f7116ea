"""The base of a game that declares its zones. docs/authoring.md is its manual."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar

from msgspec.structs import asdict

from engine.bots.strategy import Strategy
from engine.cards import Card
from engine.chance import Chance
from engine.events import Event, RoundStarted
from engine.fields import Round, Seat, doc
from engine.game import Game
from engine.moves import Move, Question
from engine.places import Transfer
from engine.presenters.words import Context
from engine.seating import left_of, round_from
from engine.step import Step
from engine.views import Shown
from engine.zones.bot import ZoneStrategy
from engine.zones.declaring import Declared
from engine.zones.events import DRAW_PILE, HANDS, Moved, Scored, Showed, Shuffled, pile_id
from engine.zones.fields import Field, every_move
from engine.zones.memory import ZoneTracker
from engine.zones.piles import AnyZone, Pile, Table, Zone
from engine.zones.scene import ZonePresenter
from engine.zones.views import view_of

PLAYED_OUT = "played_out"


class ZoneGame(Game, dict=True, metaclass=Declared):
    """A game whose only secrets are the cards in its zones. Every other field is public."""

    endings = {PLAYED_OUT: "The game was played to its end."}
    event_types: ClassVar[tuple[type[Event], ...]] = (Moved, Showed, Shuffled, Scored, RoundStarted)
    strategy: ClassVar[type[Strategy]] = ZoneStrategy
    tracker = ZoneTracker
    presenter = ZonePresenter

    lowest_wins: ClassVar[bool] = False
    notes: ClassVar[tuple[str, ...] | None] = None  # the fields that its scene lists, if not all

    # Made from what the game declares
    zones: ClassVar[Mapping[str, AnyZone]]
    public_fields: ClassVar[tuple[Field, ...]]
    view_type: ClassVar[type[Shown]]
    announcements: ClassVar[Mapping[type[Move], type[Event]]]

    hands = Zone.per_seat(seen_by="owner")
    draw_pile = Zone(seen_by="nobody")

    piles: dict[str, list[Card]] = {}
    turn: Seat = 0
    dealer: Seat = 0
    round: Round = 1
    scores: Annotated[list[int], doc("Each seat's score.")] = []
    moves_made: Annotated[int, doc("How many moves the game has had.")] = 0

    # What a game says, beside `moves`

    @abstractmethod
    def start_round(self) -> None:
        """Deal. All cards lie shuffled in the draw pile, and the turn is on the dealer's left."""

    @abstractmethod
    def apply(self, seat: Seat, move: Any) -> None:
        """Carry out a listed move, and all that follows from it without a choice."""

    def on_turn(self) -> list[Seat]:
        """The seats that owe a move. Several can move at once."""
        return [self.turn]

    def sensible(self, seat: Seat, moves: Sequence[Any]) -> Sequence[Move]:
        """Those of `moves` that a bot should try. With none, it tries all."""
        return moves

    # What it can call

    def deal(self, count: int | None = None, *, to: Sequence[Pile] | None = None) -> None:
        """Give each seat so many cards, or share them all, into its hand or `to` its own pile.

        If they do not go round evenly, the seats on the dealer's left get one more.
        """
        if isinstance(to, Pile):
            raise TypeError("`deal` needs a pile for each seat. To fill one pile, use `move`.")
        left = len(self.draw_pile)
        total = left if count is None else min(count * self.seat_count, left)
        each, extra = divmod(total, self.seat_count)
        for place, seat in enumerate(self.seats_after(self.dealer)):
            self.draw_pile.move(each + (place < extra), to=(to or self.hands)[seat])

    def left_of(self, seat: Seat, eligible: Callable[[Seat], object] | None = None) -> Seat:
        """The next seat in the order of play, or the next that is `eligible`."""
        return left_of(seat, self.seats, eligible)

    def seats_after(self, seat: Seat) -> list[Seat]:
        """Every seat, starting on the left of `seat` and ending with it."""
        return round_from(seat, self.seats)

    def team_of(self, seat: Seat) -> list[Seat]:
        """The seat with its partners, if it has any."""
        return next((team for team in self.teams() if seat in team), [seat])

    def add_score(self, seat: Seat, points: int) -> None:
        """Partners share their score."""
        if points:
            team = self.team_of(seat)
            for each in team:
                self.scores[each] += points
            self.announce(Scored(tuple(team), points))

    def announce(self, event: Event) -> None:
        """Tell everyone an event of the game's own, which is among its `event_types`."""
        self._table.open_step().announce(event)

    def next_round(self) -> None:
        """Gather and shuffle all cards, pass the deal to the left, and start a round."""
        self.round += 1
        self.dealer = self.left_of(self.dealer)
        self.announce(RoundStarted(self.round, self.dealer))
        self._begin(self.chance.shuffled(self.cards()))

    def end_game(self, reason: str = PLAYED_OUT) -> None:
        """End the game after this move, for a reason among `endings`. Places go by the score."""
        self._table.open_step().end_game(reason)

    @property
    def chance(self) -> Chance:
        """The only source of luck that a replay can repeat."""
        return self._table.open_step().chance

    # What `Game` asks

    def set_up(self, deck: list[Card], step: Step) -> None:
        self._table.step = step
        self.dealer, self.scores = self.first_dealer, [0] * self.seat_count
        self._begin(deck)
        self._close_step()

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        self._table.step = step
        waiting = set(self.on_turn()) - {seat}
        if announcement := self.announcements.get(type(move)):
            step.announce(announcement(**{"seat": seat, **asdict(move)}))
        self.moves_made += 1
        self.apply(seat, move)
        if waiting and not step.ending and waiting <= set(self.on_turn()):
            step.keep_open(*step.left_open, Question.TURN)
        self._close_step()

    def all_moves(self) -> Sequence[Move]:
        cards = self.cards()
        return [move for kind in self.move_types for move in every_move(kind, cards, self.seats)]

    def view(self, viewer: Seat | None) -> Shown:
        return view_of(self, viewer)

    def hand(self, seat: Seat) -> list[Card]:
        return self.piles[pile_id(HANDS, seat)]

    def score(self, seat: Seat) -> int:
        return self.scores[seat]

    def rank(self, seat: Seat) -> tuple[int, ...]:
        return (-self.score(seat) if self.lowest_wins else self.score(seat),)

    @classmethod
    def transfers(cls, event: Event, context: Context) -> list[Transfer]:
        match event:
            case Moved(from_zone, to_zone, count, seat, target, cards):
                source, goal = cls.zones[from_zone].place(seat), cls.zones[to_zone].place(target)
                return [Transfer(source, goal, count, cards or ())]
            case Showed(zone, count, seat, cards):
                place = cls.zones[zone].place(seat)
                return [Transfer(place, place, count, cards or ())]
            case Shuffled(zone, seat):  # a transfer of no card still brings in a new round's deck
                place = cls.zones[zone].place(seat)
                return [Transfer(place, place, 0)]
        return []

    @cached_property
    def _table(self) -> Table:
        return Table(self)

    def _begin(self, deck: list[Card]) -> None:
        self.announce(Shuffled(DRAW_PILE))
        for cards in self.piles.values():
            cards.clear()
        self.piles[DRAW_PILE] += reversed(deck)
        self.turn = self.left_of(self.dealer)
        self.start_round()

    def _close_step(self) -> None:
        self._table.step = None
        for name in vars(self).keys() - {"_table"}:
            raise TypeError(f"`{name}` would not be stored. Declare it as a field, with a default.")
