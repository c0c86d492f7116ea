"""Random play with no server: our engine beside OpenSpiel and RLCard, each called from Python.

Each player below is an endless generator that yields once for each decision. Dealing is included.
"""

from functools import partial
from itertools import islice
from random import choice
from statistics import median
from time import process_time

import pyspiel
import rlcard
from open_spiel.python.observation import make_observation

from engine import Match
from engine.registry import GAMES
from tests.bench.rig import Row, alternate, ratio

ROUND_S = 0.06

# The nearest game of each, for two players.
OPEN_SPIEL = {
    "go_fish": "go_fish(players=2,ranks=12)",
    "crazy_cows": "crazy_eights(players=2)",
    "rummy": "gin_rummy",
}
RLCARD = {"crazy_cows": "uno", "rummy": "gin-rummy"}


def ours(game, with_view):
    while True:
        match = Match(game, GAMES[game].players[0])
        while not match.outcome:
            seat = choice(match.waiting_for)
            legal = match.view(seat).legal_moves if with_view else match.legal_moves(seat)
            yield match.play(seat, choice(legal))


def open_spiel(name, with_view):
    game = pyspiel.load_game(name)
    observation = make_observation(game)
    while True:
        state = game.new_initial_state()
        while (player := state.current_player()) != pyspiel.PlayerId.TERMINAL:
            if player >= 0 and with_view:
                observation.set_from(state, player)
            state.apply_action(choice(state.legal_actions()))
            if player >= 0:
                yield


def rl_card(name):
    """It always makes a view."""
    env = rlcard.make(name)
    while True:
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(choice(list(state["legal_actions"])))
            yield


def rates(game):
    """Decisions per second in each round, for every engine that has this game."""
    players = {"ours": ours(game, False), "ours_viewing": ours(game, True)}
    if game in OPEN_SPIEL:
        players["open_spiel"] = open_spiel(OPEN_SPIEL[game], False)
        players["open_spiel_viewing"] = open_spiel(OPEN_SPIEL[game], True)
    if game in RLCARD:
        players["rlcard"] = rl_card(RLCARD[game])
    return alternate(5, **{name: partial(_rate, player) for name, player in players.items()})


def rows():
    for game in OPEN_SPIEL:
        found, name = rates(game), GAMES[game].name
        if game in RLCARD:
            measured, times = _compared(found["ours_viewing"], found["rlcard"])
            what = f"{name}, decisions/s with a view, against RLCard's `{RLCARD[game]}`"
            yield Row(what, measured, f"{times:.2f}x")
        for how, suffix in (("with a view", "_viewing"), ("with none", "")):
            measured, times = _compared(found[f"ours{suffix}"], found[f"open_spiel{suffix}"])
            theirs = OPEN_SPIEL[game].partition("(")[0]
            yield Row(f"{name}, {how}, against OpenSpiel's `{theirs}`", measured, f"{times:.2f}x")


def _compared(these, those):
    return f"{median(these):,.0f} against {median(those):,.0f}", ratio(these, those)


def _rate(player):
    start, decisions = process_time(), 0
    while (seconds := process_time() - start) < ROUND_S:
        decisions += len(list(islice(player, 100)))
    return decisions / seconds
