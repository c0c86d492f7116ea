"""`arena` and `cardtable arena`, as the author of a bot uses them."""

import os
import random
import re
import sys

import pytest
from click.testing import CliRunner

from cardtable import Bot, InvalidInput, Match, Refusal, arena, list_games, simulate
from cardtable.arenas.seating import seating
from service.cli import main


class Dice:
    def __init__(self, seat):
        self.seat = seat

    def observe(self, events):
        pass

    def choose(self, view):
        return random.choice(view.legal_moves)


def choosing(choose):
    return type("Mine", (Dice,), {"choose": lambda _, view: choose(view)})


@pytest.mark.parametrize("game", list_games())
def test_a_game_between_levels_is_the_one_that_simulate_plays(game):
    levels = ["hard", *["easy"] * (list_games()[game][0] - 1)]
    options = {"max_moves": 150}
    winners = simulate(game, levels, seed="same", options=options).outcome.winners
    shares = [(seat in winners) / len(winners) for seat in range(len(levels))]
    assert arena(game, levels, 1, "same", options).win_rates == shares


def test_each_player_gets_each_hand_of_a_deal():
    hands = []

    class Collector(Dice):
        def observe(self, events):
            hands.extend(e.cards for e in events if e.type == "dealt" and e.seat == self.seat)

    arena("go_fish", ["easy", Collector, "easy"], 6, seed="s", workers=1)
    deals = [Match("go_fish", 3, seed=seed) for seed in ("s", "s/1")]
    for deal, held in zip(deals, (hands[:3], hands[3:]), strict=True):
        assert sorted(map(sorted, held)) == sorted(sorted(deal.view(s).hand) for s in deal.seats)


def test_a_player_sits_behind_each_of_the_others_equally_often():
    orders = [seating(4, f"s/{deal}", shift=0) for deal in range(6)]
    assert sorted(order[1] for order in orders) == [1, 1, 2, 2, 3, 3]


def test_lambdas_and_bots_that_use_random_give_one_result_on_any_number_of_cores():
    players = [lambda seat: Bot("go_fish", seat, seed="mine"), Dice]
    before = random.getstate()
    one, three = (arena("go_fish", players, 15, seed="cores", workers=n) for n in (1, 3))
    assert one == three
    assert sum(one.win_rates) == pytest.approx(1)
    assert random.getstate() == before


def test_the_interval_is_wilsons():
    result = arena("memory", ["random", "hard"], 10, seed="sweep", workers=1)
    assert result.win_rates == [0, 1]
    assert result.intervals == [(0, pytest.approx(0.2775, 1e-3)), (pytest.approx(0.7225, 1e-3), 1)]


def test_a_bot_may_let_a_race_run_out_and_stopped_games_are_counted():
    idle = choosing(lambda view: None if view.deadline else "flip")
    result = arena("slap_sloth", [idle, idle], 2, "idle", {"max_moves": 40}, workers=1)
    assert result.stalled == 2
    assert "2 stopped at max_moves" in str(result)


@pytest.mark.parametrize("workers", [1, 2])
def test_the_seed_in_a_failure_repeats_it(workers):
    flaky = choosing(lambda view: view.legal_moves[1 // random.randrange(200) * 0])
    with pytest.raises(Refusal, match="Mine raised ZeroDivisionError") as first:
        arena("go_fish", ["easy", flaky], 100, seed="flaky", workers=workers)
    games, seed = re.search(r"play (\d+) games with the seed '(.+/\d+)'", str(first.value)).groups()
    with pytest.raises(Refusal) as again:
        arena("go_fish", ["easy", flaky], int(games), seed=seed, workers=1)
    assert str(again.value) == str(first.value)


@pytest.mark.parametrize(
    ("player", "complaint"),
    [
        (choosing(lambda view: "ask:0:unicorn"), "Mine chose the illegal move 'ask:0:unicorn'"),
        (choosing(lambda view: 3), "Mine chose the illegal move 3"),
        (choosing(lambda view: None), "Mine chose None on its turn"),
        (choosing(lambda view: sys.exit()), "Mine raised SystemExit"),
        (lambda: None, "<lambda> raised TypeError"),
        (lambda seat: None, "<lambda> needs the methods"),
    ],
)
def test_a_faulty_bot_is_named(player, complaint):
    with pytest.raises(Refusal, match=complaint):
        arena("go_fish", [player, "easy"], 1)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"game": "poker"}, "game"),
        ({"players": "hard"}, "players"),
        ({"players": ["hard"]}, "players"),
        ({"players": ["hard", "expert"]}, "players"),
        ({"players": ["hard", Dice(0)]}, "players"),
        ({"games": 0}, "games"),
        ({"games": "9"}, "games"),
        ({"options": {"jokers": True}}, "options"),
        ({"workers": 0}, "workers"),
    ],
)
def test_a_bad_argument_is_named(change, field):
    with pytest.raises(InvalidInput) as refusal:
        arena(**{"game": "war", "players": ["hard", "easy"], "games": 2} | change)
    assert refusal.value.field == field


MY_BOTS = """
import os

class First:
    def __init__(self, seat): pass
    def observe(self, events): pass
    def choose(self, view): return view.legal_moves[0]

class Broken(First):
    def choose(self, view): return view.legal_moves[99]

class Crashing(First):
    def choose(self, view): os._exit(1)
"""


@pytest.fixture
def command(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(MY_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield lambda line: CliRunner().invoke(main, ["arena", *line.split()], catch_exceptions=False)
    sys.modules.pop("my_bots", None)


@pytest.mark.parametrize("player", ["my_bots:First", f".{os.sep}my_bots.py:First"])
def test_the_command_prints_what_the_library_gives(command, player):
    flags = "--games 4 --seed s --workers 1 --option play_until=all_sets --option max_moves=70"
    printed = command(f"go_fish {player} hard {flags}").output
    players = [sys.modules["my_bots"].First, "hard"]
    options = {"play_until": "all_sets", "max_moves": 70}
    assert printed == f"{arena('go_fish', players, 4, 's', options, workers=1)}\n"
    assert re.search(r"^First +[\d.]+%  [\d.]+% to [\d.]+%$", printed, re.MULTILINE)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("war hard expert", "random, easy, hard or module:Class"),
        ("war hard nowhere:Bot", "No module named 'nowhere'"),
        ("war hard my_bots:Missing", "has no attribute 'Missing'"),
        ("war hard", "War takes 2 to 12 players"),
        ("war hard hard --option dealer", "NAME=VALUE"),
        ("war hard my_bots:Broken --workers 2", r'(?s)my_bots.py", line 10.*Error: Broken raised'),
        ("war hard my_bots:Crashing --workers 2", "A bot ended its process"),
    ],
)
def test_the_command_says_what_is_wrong(command, line, complaint):
    result = command(line)
    assert result.exit_code
    assert re.search(complaint, result.output)
