"""One game between built-in bots and a user's own."""

import random
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal, Protocol

from cardtable.arenas.play import Play
from engine import Event, IllegalMove, InvalidInput, Level, Match, Outcome, Refusal, View, referee
from engine.errors import quoted
from engine.fields import Seat
from engine.moves import Question, Request


class OwnBot(Protocol):
    def observe(self, events: list[Event], /) -> object: ...

    def choose(self, view: View, /) -> Request | None: ...


Player = Level | Callable[[Seat], OwnBot]
OnIllegal = Literal["raise", "forfeit"]


class BotFailed(Refusal):
    """A user's bot raised an error, which `trace` shows, or broke a rule."""

    trace = ""


def name_of(player: Player) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


class Game:
    """A new match, with the players in the order of their seats."""

    def __init__(self, match: Match, players: Sequence[Player], on_illegal: OnIllegal) -> None:
        self.match, self.players, self.on_illegal = match, players, on_illegal
        self.illegal: list[Seat] = []  # the seat of each illegal move
        levels = {seat: player for seat, player in enumerate(players) if isinstance(player, str)}
        self._play = Play(match, levels, self._show_events)
        self._own: dict[Seat, OwnBot] = {}

    def finish(self) -> Outcome:
        with _random_seeded(referee.seed(self.match)):
            seated = enumerate(self.players)
            self._own = {seat: self._make(seat, each) for seat, each in seated if callable(each)}
            self._show_events()
            while asked := self._play.next_asked():
                self._ask(*asked)
        outcome = self.match.outcome
        assert outcome
        return outcome

    def record(self) -> dict[str, Any]:
        return self._play.record(list(map(_recorded, self.players)))

    def _make(self, seat: Seat, factory: Callable[[Seat], OwnBot]) -> OwnBot:
        bot: OwnBot = self._call(seat, factory, seat)
        if not all(callable(getattr(bot, name, None)) for name in ("observe", "choose")):
            raise self._failure(seat, "needs the methods `observe(events)` and `choose(view)`")
        return bot

    def _show_events(self) -> None:
        for seat, bot in self._own.items():
            self._call(seat, bot.observe, self.match.events(seat))

    def _ask(self, seat: Seat, question: Question) -> None:
        view = self.match.view(seat)
        try:
            move = self._call(seat, self._own[seat].choose, view)
        except BotFailed as failure:
            if not isinstance(failure.__cause__, IllegalMove):  # as from a TextPlayer that gives up
                raise
            self._punish(seat, failure)
            return
        if move is None and (question is Question.CALL or view.deadline is not None):
            self._play.decline(seat, question)
        elif move is None:
            self._punish(seat, self._failure(seat, "chose None on its turn"))
        else:
            self._move(seat, move)

    def _move(self, seat: Seat, move: Request) -> None:
        try:
            self._play.move(seat, move)
        except (IllegalMove, InvalidInput) as error:
            fault = f"chose the illegal move {quoted(move)} ({error})"
        else:
            return
        self._punish(seat, self._failure(seat, fault))

    def _punish(self, seat: Seat, failure: BotFailed) -> None:
        if self.on_illegal == "raise":
            raise failure
        self.illegal.append(seat)
        self._play.forfeit(seat)

    def _call(self, seat: Seat, method: Callable[[Any], Any], argument: object) -> Any:
        try:
            return method(argument)
        except (Exception, SystemExit) as error:
            failure = self._failure(seat, f"raised {error!r}")
            failure.trace = "".join(traceback.format_exception(error))
            raise failure from error

    def _failure(self, seat: Seat, fault: str) -> BotFailed:
        match = self.match
        return BotFailed(
            f"{name_of(self.players[seat])} {fault}, in seat {seat} at move {match.moves_made + 1}."
            f" To repeat it, play {len(match.seats)} games with the seed {referee.seed(match)!r}."
        )


def _recorded(player: Player) -> dict[str, Any]:
    if isinstance(player, str):
        return {"kind": "bot", "level": player}
    return {"kind": "player", "name": name_of(player)}


@contextmanager
def _random_seeded(seed: str) -> Iterator[None]:
    """Many bots use the `random` module, and their games must repeat too."""
    state = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(state)
