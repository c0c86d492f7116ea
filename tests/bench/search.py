"""What a search bot leans on: samples and playouts, in CPU time at each game's fewest seats.

A decision is one random move through `legal_moves` and `play`. Samples are drawn after every move
of games between hard bots, and the first costs more since it takes in the new events. A ratio is
the median of the rounds.
"""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from time import process_time

from engine import Belief, Match
from engine.bots.match_bots import MatchBots
from engine.bots.simulation import play_out
from engine.registry import GAMES
from tests.bench import refereed
from tests.bench.rig import LOAD_CORE, alternate, ratio
from tests.release.releases import PREVIOUS, Release

ROUNDS = 9
TITLES = (
    *("Game", "Samples/s", "A sample, in decisions", "The first after a move"),
    *("Random playouts/s", "Hard playouts/s", "Random playout against the release"),
)

_deals = count()


def rows():
    os.sched_setaffinity(0, {LOAD_CORE})  # the release inherits it
    with _release() as in_the_release:
        for game in GAMES:
            yield _row(game, in_the_release)


def _row(game, in_the_release):
    found = alternate(
        ROUNDS,
        samples=partial(_seconds_a_sample, game),
        decision=partial(refereed.seconds_a_move, game),
        released=partial(in_the_release, game),
        random=partial(refereed.timed, game, partial(_playout, "random")),
        hard=partial(refereed.timed, game, partial(_playout, "hard")),
    )
    first, later = zip(*found["samples"], strict=True)
    costs = [ratio(seconds, found["decision"]) for seconds in (later, first)]
    speedup = ratio(found["released"], [seconds / moves for seconds, _, moves in found["random"]])
    return (
        GAMES[game].name,
        _rounded(1 / median(later)),
        *(f"{cost:.1f}" for cost in costs),
        *(_rounded(_games_a_second(found[level])) for level in ("random", "hard")),
        f"{speedup:.2f}x",
    )


def _seconds_a_sample(game):
    """Over hard bots' games: the first sample after each move, which follows it, and a second."""
    first = later = moments = 0
    while first + later < refereed.ROUND_S:
        match = Match(game, GAMES[game].players[0], seed=str(next(_deals)))
        belief = Belief(game, 0)
        belief.observe(match.events(0))
        for _ in play_out(match, MatchBots.for_match(match), ["hard"] * len(match.seats)):
            events, view = match.events(0), match.view(0)
            start = process_time()
            belief.observe(events)
            belief.sample(view)
            between = process_time()
            belief.sample(view)
            later += process_time() - between
            first += between - start
            moments += 1
    return first / moments, later / moments


def _playout(level, match):
    match.playout([level] * len(match.seats))


@contextmanager
def _release():
    with tempfile.TemporaryDirectory() as directory:
        command = [Release(PREVIOUS, Path(directory)).python, "-P", refereed.__file__]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, text=True, **pipes) as process:

            def seconds_a_move(game):
                print(game, file=process.stdin, flush=True)
                return float(process.stdout.readline())

            yield seconds_a_move


def _games_a_second(rounds):
    seconds, games, _ = map(sum, zip(*rounds, strict=True))
    return games / seconds


def _rounded(rate):
    """To two figures."""
    return f"{float(f'{rate:.2g}'):,.0f}"
