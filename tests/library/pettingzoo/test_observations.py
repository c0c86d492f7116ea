"""What the numbers of an observation mean."""

import re

import pytest

from cardtable.pettingzoo import env
from cardtable.testing.facts import cards_named
from engine.registry import GAMES
from tests.library.pettingzoo.playing import allowed, make, named, random_steps
from tests.support.processes import ROOT


def test_the_view_is_written_as_the_manual_says():
    table = env("go_fish", 2)
    table.reset(0)
    seen = {name: n for name, n in named(table, "player_1").items() if "(" not in name}
    assert seen == pytest.approx(
        {
            "you=1": 1,
            "waiting_for=0": 1,
            "seats[0].card_count": 7 / 17,
            "seats[1].card_count": 7 / 17,
            "table.draw_pile": 34 / 44,
            **{f"hand={card}": 1 for card in table._match.view(1).hand},
        }
    )


def test_a_fact_is_remembered_and_fades_towards_a_half():
    table = env("memory", 2)
    table.reset(0)
    make(table, "flip:5")
    fact = f"turned_over(position=5,card={table._match.events()[0].card})"
    assert named(table, "player_1")[fact] == 1
    for position in range(10, 20):
        make(table, f"flip:{position}")
    assert named(table, "player_1")[fact] == 0.75
    table.reset(0)
    assert fact not in named(table, "player_1")


def test_a_new_round_clears_the_memory():
    table = env("kings", 2)
    table.reset(0)
    make(table, "knock")
    assert "knocked(seat=0)" in named(table, "player_1")
    for _ in range(2):
        make(table, allowed(table, "player_1")[0].id)
    assert "round_started()" in named(table, "player_1")
    assert "knocked(seat=0)" not in named(table, "player_1")


@pytest.mark.parametrize("steps", [12, pytest.param(300, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", GAMES)
def test_it_names_the_cards_that_the_seat_sees_and_none_that_it_never_saw(game, steps):
    table, ever = env(game, GAMES[game].players[0]), set()
    for _ in random_steps(table, most=steps):
        view, events = table._match.view(0), table._match.events(0)
        ever |= cards_named([view.hand, view.table, events])
        new_round = any(event.type == "round_started" for event in events)
        now = cards_named([view.hand, view.table, [] if new_round else events])
        assert now <= cards_named(re.findall(r"[\w-]+", str(named(table, "player_0")))) <= ever


# A trained policy depends on these. Each is the seats, the actions and the features.
SIZES = {
    "go_fish": (2, 24, 1175),
    "old_maid": (3, 12, 1592),
    "crazy_cows": (2, 62, 631),
    "rummy": (2, 3114, 1253),
    "memory": (2, 48, 7606),
    "i_doubt_it": (3, 1190, 1056),
    "spoons": (3, 49, 1081),
    "pig": (3, 49, 1131),
    "war": (2, 1, 615),
    "slap_sloth": (2, 2, 423),
    "snap": (2, 2, 527),
    "stealing_bundles": (2, 192, 1084),
    "authors": (3, 144, 1656),
    "kings": (2, 8, 2135),
}


@pytest.mark.parametrize("game", GAMES)
def test_the_sizes_do_not_change_unnoticed(game):
    table = env(game, SIZES[game][0])
    assert (len(table.moves), len(table.features)) == SIZES[game][1:]


def test_the_manuals_snippets_run_and_its_features_exist(capsys):
    manual = (ROOT / "docs/training.md").read_text(encoding="utf-8")
    code = re.findall(r"^```python\n(.*?)^```", manual, flags=re.DOTALL | re.MULTILINE)
    exec("\n".join(code).replace("games=20", "games=1"), {})
    assert "learned" in capsys.readouterr().out
    examples = re.findall(r"(?:as in |\| )`(hand=\S+|table\.\S+|seats\[\S+|asked\S+)`", manual)
    assert len(examples) == 8
    assert set(examples) <= {*env("go_fish", 2).features, *env("crazy_cows", 2).features}
