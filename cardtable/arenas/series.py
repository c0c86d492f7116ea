"""Measuring bots against each other, over many games and on every core."""

import multiprocessing
import os
import secrets
import signal
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from math import ceil, sqrt
from typing import Any, NamedTuple, get_args

from msgspec import Struct

from cardtable.arenas.game import Game, OnIllegal, Player, name_of
from cardtable.arenas.seating import seating, sides_of
from engine import InvalidInput, Match
from engine.arguments import as_list, as_seed, wrong_type
from engine.bots.strategy import check_level
from engine.match import MOVE_LIMIT

Z = 1.96  # for 95% confidence
BATCHES = 200

OnGame = Callable[[dict[str, Any]], object]


class _Ending(NamedTuple):
    """Of one game. Players are given by their places in the list of players."""

    winners: tuple[int, ...]
    illegal: list[int]
    stalled: bool
    record: dict[str, Any] | None


class Result(Struct, frozen=True):
    """How each player did, in the order in which they were given. It prints as a table."""

    names: list[str]
    win_rates: list[float]  # a tie counts as a share of a win
    intervals: list[tuple[float, float]]
    games: int
    stalled: int  # games that `max_moves` stopped
    seed: str
    illegal_moves: list[int]  # each of which forfeited a game

    def __str__(self) -> str:
        width = max(map(len, ["Player", *self.names]))
        lines = [f"{'Player':{width}}  Win rate  95% interval"]
        for name, rate, (low, high) in zip(self.names, self.win_rates, self.intervals, strict=True):
            lines.append(f"{name:{width}}  {rate:8.1%}  {low:.1%} to {high:.1%}")
        for line, count in enumerate(self.illegal_moves, start=1):
            lines[line] += f"  illegal moves: {count:,}" if count else ""
        stalled = f", of which {self.stalled:,} stopped at max_moves" if self.stalled else ""
        return "\n".join([*lines, f"Games: {self.games:,}{stalled}. Seed: {self.seed}"])


def arena(
    game: str,
    players: Sequence[Player],
    games: int,
    seed: str | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    workers: int | None = None,
    on_illegal: OnIllegal = "raise",
    on_game: OnGame | None = None,
) -> Result:
    """Play `games` games, in which the players take each seat of a deal, or each team, in turn.

    A player is a level, or a callable that takes a seat and gives an object with `observe` and
    `choose`. `workers` is the number of processes: by default one for each core, and with 1 the
    bots run in the caller's own. It does not change the result.

    An illegal move stops the series, or with `on_illegal="forfeit"` loses that game. `on_game` is
    given each game's record, in order and in the caller's process.
    """
    return Series(game, players, games, seed, options, on_illegal, on_game).run(workers)


class Series:
    """The checked arguments of `arena`."""

    def __init__(
        self,
        game: str,
        players: Sequence[Player],
        games: int,
        seed: str | None,
        options: Mapping[str, Any] | None,
        on_illegal: OnIllegal = "raise",
        on_game: OnGame | None = None,
    ) -> None:
        if on_illegal not in get_args(OnIllegal):
            raise wrong_type("on_illegal", "'raise' or 'forfeit'", on_illegal)
        if on_game is not None and not callable(on_game):
            raise wrong_type("on_game", "a function that takes a record", on_game)
        self.on_illegal, self.on_game = on_illegal, on_game
        self.game = game
        self.players = [_checked(player) for player in as_list(players, "players")]
        self.games = _count(games, "games")
        self.seed = secrets.token_hex(4) if seed is None else as_seed(seed)
        self.options = options or {}
        try:
            self.sides = sides_of(game, len(self.players), self.options)
        except InvalidInput as error:
            field = "players" if error.field == "seats" else error.field
            raise InvalidInput(field, error.message) from None

    def run(self, workers: int | None, progress: Callable[[int], None] = lambda _: None) -> Result:
        """`progress` is told of each game, by the number 1."""
        workers = _cores() if workers is None else _count(workers, "workers")
        wins: Counter[tuple[int, ...]] = Counter()
        illegal: Counter[int] = Counter()
        stalled = 0
        for ending in self._endings(workers):
            wins[ending.winners] += 1
            illegal.update(ending.illegal)
            stalled += ending.stalled
            if self.on_game and ending.record:
                self.on_game(ending.record)
            progress(1)
        players = range(len(self.players))
        rates = [
            sum(n / len(winners) for winners, n in wins.items() if player in winners) / self.games
            for player in players
        ]
        return Result(
            names=list(map(name_of, self.players)),
            win_rates=rates,
            intervals=[_wilson_interval(rate, self.games) for rate in rates],
            games=self.games,
            stalled=stalled,
            seed=self.seed,
            illegal_moves=[illegal[player] for player in players],
        )

    def play(self, number: int) -> _Ending:
        deal, shift = divmod(number, len(self.players))
        # The first deal has the series' own seed, so any deal can be repeated as a series' first.
        seed = f"{self.seed}/{deal}" if deal else self.seed
        by_side = seating(len(self.players), seed, shift)
        order = [by_side[side] for side in self.sides]
        match = Match(self.game, len(order), seed=seed, options=self.options)
        game = Game(match, [self.players[player] for player in order], self.on_illegal)
        outcome = game.finish()
        return _Ending(
            winners=tuple(dict.fromkeys(order[seat] for seat in outcome.winners)),
            illegal=[order[seat] for seat in game.illegal],
            stalled=outcome.reason == MOVE_LIMIT,
            record=game.record() if self.on_game else None,
        )

    def _endings(self, workers: int) -> Iterator[_Ending]:
        numbers, size = range(self.games), ceil(self.games / BATCHES)
        batches = [numbers[start : start + size] for start in numbers[::size]]
        workers = min(workers, len(batches))
        if workers == 1 or not _can_fork():
            yield from map(self.play, numbers)
            return
        # A forked worker inherits the players, so they may be lambdas or a notebook's classes.
        context = multiprocessing.get_context("fork")
        pool = ProcessPoolExecutor(workers, context, _start_worker, (self,))
        try:
            # Not `map`, whose way of cancelling prints a traceback after Ctrl-C in Python 3.11.
            futures = deque(pool.submit(_play_in_worker, batch) for batch in batches)
            while futures:
                yield from futures.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)


_inherited: Series  # set only in a worker


def _start_worker(series: Series) -> None:
    global _inherited
    _inherited = series
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends even a bot that is stuck


def _play_in_worker(numbers: range) -> list[_Ending]:
    return list(map(_inherited.play, numbers))


def _can_fork() -> bool:
    return hasattr(os, "fork") and not multiprocessing.current_process().daemon


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _checked(player: Player) -> Player:
    if isinstance(player, str):
        return check_level(player, "players")
    if not callable(player):
        raise wrong_type("players", "a level, or a class or function that makes a bot", player)
    return player


def _count(value: int, field: str) -> int:
    if type(value) is not int or value < 1:
        raise wrong_type(field, "a whole number from 1", value)
    return value


def _wilson_interval(rate: float, games: int) -> tuple[float, float]:
    """It takes the games to be independent and untied, and so is usually a little wide."""
    middle = rate + Z**2 / (2 * games)
    reach = Z * sqrt(rate * (1 - rate) / games + Z**2 / (4 * games**2))
    scale = 1 + Z**2 / games
    # Rounded, or the ends of a clean sweep would miss 0 and 1 by a hair.
    return abs(round((middle - reach) / scale, 9)), round((middle + reach) / scale, 9)
