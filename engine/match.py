"""One game being played: the referee between the players and the rules."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

import msgspec
from msgspec import Raw, Struct

from engine import moves
from engine.arguments import as_list, as_milliseconds, as_seed, wrong_type
from engine.bots.strategy import Level, check_level
from engine.cards import Card
from engine.chance import Chance
from engine.errors import GameOver, IllegalMove, InvalidInput, NotYourTurn, quoted
from engine.events import Event, GameEnded
from engine.fields import Instant, Seat
from engine.game import Game
from engine.migrations import FORMAT, MATCH, UnknownFormat
from engine.moves import Move
from engine.playout import play_on
from engine.setup import find_game, undealt_game, unstacked_cards
from engine.step import Step
from engine.views import Outcome, Standing, View, detached

MOVE_LIMIT = "move_limit"

State = TypeVar("State")
# The places that forfeits have settled, the lowest first. The seats of one tier share a place.
Tiers = tuple[tuple[Seat, ...], ...]


def random_seed() -> str:
    return secrets.token_hex(32)


class _Header(Struct):
    format: int


class _Stored(_Header, Generic[State], forbid_unknown_fields=True, omit_defaults=True):
    game: str
    state: State
    chance: Chance
    clock: Instant
    moves_made: int
    outcome: Outcome | None
    forfeited: tuple[Seat, ...] = ()
    placed: Tiers = ()  # left out while it is just `forfeited`, one seat after another


_decode_header = msgspec.json.Decoder(_Header).decode
_decode = msgspec.json.Decoder(_Stored[Raw]).decode


class Match:
    """A game from the deal to its outcome. The same seed and moves always give the same game.

    The engine reads no clock: `now` is the caller's time in milliseconds, and only races and
    doubt windows care. Left out, time stands still.
    """

    __slots__ = (
        "_chance",
        "_clock",
        "_forfeited",
        "_game",
        "_last_step",
        "_legal",
        "_moves_made",
        "_outcome",
        "_placed",
    )

    def __init__(
        self,
        game: str,
        seats: int,
        *,
        options: Mapping[str, Any] | None = None,
        seed: str | None = None,
        stacked_deck: Sequence[Card] = (),
        now: Instant = 0,
    ) -> None:
        self._game = undealt_game(game, seats, options or {})
        self._chance = Chance(random_seed() if seed is None else as_seed(seed))
        self._clock = 0 if now is None else as_milliseconds(now, "now")
        self._moves_made = 0
        self._forfeited: tuple[Seat, ...] = ()
        self._placed: Tiers = ()
        self._outcome: Outcome | None = None
        stacked_deck = [] if stacked_deck is None else as_list(stacked_deck, "stacked_deck")
        rest = self._chance.shuffled(unstacked_cards(self._game, stacked_deck))
        step = Step(self._chance, self._clock)
        self._game.set_up([*stacked_deck, *rest], step)
        self._finish(step)

    def __repr__(self) -> str:
        return f"<Match of {self.game}: {len(self.seats)} seats, {self._moves_made} moves made>"

    @property
    def game(self) -> str:
        return self._game.id

    @property
    def seats(self) -> range:
        return self._game.seats

    @property
    def moves_made(self) -> int:
        return self._moves_made

    @property
    def outcome(self) -> Outcome | None:
        return detached(self._outcome)

    @property
    def deadline(self) -> Instant | None:
        """When the open race or doubt window closes, and `expire` is due."""
        return None if self._outcome else self._game.deadline()

    @property
    def waiting_for(self) -> list[Seat]:
        """The seats that everyone knows can move. In Spoons and Pig others secretly can too."""
        return [] if self._outcome else sorted({*self._game.on_turn(), *self._game.callers()})

    def legal_moves(self, seat: Seat) -> list[Move]:
        self._check_seat(seat)
        if self._outcome:
            return []
        # Kept until the next change, since whoever plays a move has usually just asked for these.
        if seat not in self._legal:
            game = self._game
            turn = game.moves(seat) if seat in game.on_turn() else ()
            self._legal[seat] = (*turn, *game.calls(seat), *game.false_calls(seat))
        return list(self._legal[seat])

    def view(self, seat: Seat | None = None) -> View:
        """What a seat may know, or with no seat what a spectator may."""
        game = self._game
        legal_moves = [] if seat is None else self.legal_moves(seat)
        hand = None if seat is None else game.hand(seat)
        return View(
            you=seat,
            options=game.options,
            seats=[Standing(game.card_count(s), game.score(s), game.is_out(s)) for s in game.seats],
            waiting_for=self.waiting_for,
            deadline=self.deadline,
            hand=None if hand is None else list(hand),
            table=game.view(seat),
            legal_moves=legal_moves,
            outcome=self.outcome,
            teams=game.teams() or None,
        )

    def events(self, seat: Seat | None = None) -> list[Event]:
        """What a seat, or a spectator, saw of the last change: the deal, a move or an expiry."""
        if seat is not None:
            self._check_seat(seat)
        return [notice.seen_by(seat) for notice in self._last_step.notices]

    def play(
        self,
        seat: Seat,
        move: moves.Request,
        *,
        now: Instant | None = None,
        reaction_ms: int | None = None,
    ) -> Move:
        """Make a legal move, given as listed, by its id or as a dict, and return it as listed."""
        legal = self.legal_moves(seat)
        if not isinstance(move, (dict, Move, str, Mapping)):
            raise wrong_type("move", "a legal move, its id or a dict of its fields", move)
        if reaction_ms is not None:
            reaction_ms = as_milliseconds(reaction_ms, "reaction_ms")
        time = self._time(now)
        if self._outcome:
            raise GameOver("The game is over.")
        if not legal:
            raise NotYourTurn(f"Seat {seat} has no move now.")
        step = Step(self._chance, time, reaction_ms)
        deadline = self._game.deadline()
        if deadline is not None and step.now >= deadline:
            raise IllegalMove("The window has run out, so it must expire before anyone moves.")
        listed = moves.find(move, legal, self._game.move_types)
        self._game.play(seat, listed, step)
        self._moves_made += 1
        self._finish(step)
        return listed

    def expire(self, *, now: Instant | None = None) -> None:
        """Let the open window run out: at its deadline, or at a later `now`."""
        now = None if now is None else as_milliseconds(now, "now")
        deadline = self.deadline
        if deadline is None:
            raise IllegalMove("No race or doubt window is open.")
        if now is not None and now < deadline:
            raise IllegalMove(f"The window is open for another {deadline - now} ms.")
        step = Step(self._chance, self._time(deadline if now is None else now))
        self._game.expire(step)
        self._finish(step)

    def playout(self, levels: Sequence[Level], seed: str | None = None) -> Outcome:
        """Let a built-in bot of each level, by seat, play this match on to its end."""
        levels = [check_level(level, "levels") for level in as_list(levels, "levels")]
        if len(levels) != len(self.seats):
            raise wrong_type("levels", f"a level for each of {len(self.seats)} seats", levels)
        seed = random_seed() if seed is None else as_seed(seed)
        steps = play_on(self._game, self._last_step, self.view, levels, seed)
        while not self._outcome:
            step = next(steps)
            self._moves_made += 1
            self._finish(step)
        outcome = self.outcome
        assert outcome
        return outcome

    def copy(self) -> Self:
        """An independent match with the same future, for looking ahead."""
        twin = self.loads(self.dumps())
        twin._last_step = self._last_step
        return twin

    def dumps(self) -> bytes:
        """The whole state as JSON, hidden cards and seed included."""
        return self._dumps(FORMAT)

    @classmethod
    def loads(cls, data: bytes | str | Raw) -> Self:
        """The match that `dumps` wrote, with no `events` until its next change."""
        try:
            stored = _decode(MATCH.upgrade(data, _decode_header(data).format))
            game = msgspec.json.decode(stored.state, type=find_game(stored.game))
        except UnknownFormat as error:
            raise InvalidInput("data", f"Format {error} needs a newer Cardtable.") from None
        except (msgspec.DecodeError, TypeError, UnicodeError, RecursionError) as error:
            raise InvalidInput("data", f"Not a stored match: {error}") from None
        progress = stored.moves_made, stored.outcome, stored.forfeited, stored.placed
        return cls._restored(game, stored.chance, stored.clock, *progress)

    @classmethod
    def _restored(
        cls,
        game: Game,
        chance: Chance,
        clock: Instant,
        moves_made: int,
        outcome: Outcome | None,
        forfeited: tuple[Seat, ...],
        placed: Tiers = (),
    ) -> Self:
        match = cls.__new__(cls)
        match._game = game
        match._chance = chance
        match._clock = clock
        match._moves_made = moves_made
        match._outcome = outcome
        match._forfeited = forfeited
        match._placed = placed or tuple(zip(forfeited))
        match._last_step = Step(chance, clock)
        match._legal = {}
        return match

    def _dumps(self, format: int) -> bytes:
        state = (self._game, self._chance, self._clock, self._moves_made, self._outcome)
        placed = () if self._placed == tuple(zip(self._forfeited)) else self._placed
        stored = _Stored(MATCH.format(format), self.game, *state, self._forfeited, placed)
        return MATCH.downgrade(msgspec.json.encode(stored), format)

    def _check_seat(self, seat: Seat) -> None:
        if type(seat) is not int or not 0 <= seat < self._game.seat_count:
            raise InvalidInput("seat", f"Seats run from 0 to {self.seats[-1]}, not {quoted(seat)}.")

    def _time(self, now: Instant | None) -> Instant:
        # A clock that jumps back, as a store's may in a failover, must not rewind a race.
        return self._clock if now is None else max(as_milliseconds(now, "now"), self._clock)

    def _finish(self, step: Step) -> None:
        if step.ending is None and self._moves_made >= self._game.options.max_moves:
            step.end_game(MOVE_LIMIT)
        if step.ending is not None:
            self._outcome = self._ranked(step.ending)
            step.announce(GameEnded(step.ending, tuple(self._outcome.winners)))
        self._clock = step.now
        self._last_step = step
        self._legal: dict[Seat, tuple[Move, ...]] = {}

    def _team_of(self, seat: Seat) -> list[Seat]:
        return next((team for team in self._game.teams() if seat in team), [seat])

    def _rank(self, seat: Seat) -> tuple[int, ...]:
        return max(map(self._game.rank, self._team_of(seat)))

    def _ranked(self, reason: str) -> Outcome:
        tiers = enumerate(self._placed)
        placed = {each: (n,) for n, tier in tiers for seat in tier for each in self._team_of(seat)}
        top = len(self._placed)
        ranks = [placed.get(seat) or (top, *self._rank(seat)) for seat in self.seats]
        places = [1 + sum(other > rank for other in ranks) for rank in ranks]
        return Outcome(
            winners=[seat for seat in self.seats if places[seat] == 1],
            places=places,
            scores=[self._game.score(seat) for seat in self.seats],
            reason=reason,
            forfeited=list(self._forfeited) or None,
            teams=self._game.teams() or None,
        )
