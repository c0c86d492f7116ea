"""Tables of bots alone come to a natural end, and do not circle."""

import pytest

from cardtable.testing.tables import Table, tables_for
from engine import Match, simulate
from engine.bots.match_bots import MatchBots
from engine.bots.simulation import play_out
from engine.match import MOVE_LIMIT
from engine.registry import GAMES
from tests.engine.games.table import deal

SENSIBLE = {"max_moves": 8_000}


def ends_naturally(table, level, seed):
    options = table.options | SENSIBLE
    match = simulate(table.game, [level] * table.seats, seed=seed, options=options)
    return match.outcome.reason != MOVE_LIMIT


@pytest.mark.parametrize("size", [min, pytest.param(max, marks=pytest.mark.slow)])
@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("game", GAMES)
def test_the_smallest_and_the_largest_table_end(game, level, size):
    seats = size(GAMES[game].players)
    assert ends_naturally(Table(game, seats, {}), level, "endings")


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("game", GAMES)
def test_every_number_of_seats_and_every_option_ends(game, level):
    tables = tables_for(GAMES[game])
    assert [table for table in tables if not ends_naturally(table, level, str(table))] == []


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_seats_that_hold_each_others_pairs_give_in(level):
    hands = ["koala koala lion lion", "lion lion sloth sloth", "sloth sloth koala koala"]
    match = deal("pig", hands, each=4, word="P", max_moves=1_000)
    list(play_out(match, MatchBots.for_match(match), [level] * 3))
    assert match.outcome.reason == "word_spelled"


def test_crazy_cows_ends_although_at_times_only_cows_are_left_to_draw():
    ran_dry = 0
    for seed in range(60):
        match = Match("crazy_cows", 5, seed=str(seed), options={"max_moves": 2_000})
        tables = [
            match.view().table for _ in play_out(match, MatchBots.for_match(match), ["hard"] * 5)
        ]
        ran_dry += any(table.draw_pile + table.discard_pile <= 4 for table in tables)
        assert match.outcome.reason == "hand_empty"
    assert ran_dry
