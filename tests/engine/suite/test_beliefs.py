"""Samples are honest and possible. test_planted_samples.py shows that these checks can fail."""

import random
from itertools import islice

import pytest

from cardtable.testing.recording import OPENING_MOMENTS, some, varied
from cardtable.testing.tables import Table, is_allowed
from tests.engine.suite.games import play_through
from tests.engine.suite.samples import as_seen, check_ending, check_sample, check_twins

EARLY = 150  # moves, since a belief has to follow its match from the deal


@pytest.fixture
def early(moments):
    return [moment for moment in moments if moment.match.moves_made <= EARLY]


@pytest.mark.slow
def test_a_sample_agrees_with_all_that_its_seat_has_seen(early):
    for seen in as_seen(varied(early)):
        check_sample(seen)


def test_a_sample_depends_on_no_hidden_card_and_varies_with_its_seed(early):
    assert sum(map(check_twins, as_seen(varied(early, each=1))))


def test_a_sample_can_be_played_to_its_end(early):
    smallest = [moment for moment in early if moment.table == early[0].table]
    for seen in as_seen(some(smallest, 2, random.Random(0))):
        check_ending(seen)


@pytest.mark.slow
def test_samples_are_possible_at_every_moment_of_every_table(moments):
    for seen in as_seen(moments):
        check_sample(seen)


@pytest.mark.slow
def test_samples_are_honest_and_can_be_finished_at_moments_of_every_kind(moments):
    found = 0
    for seen in as_seen(varied(moments, each=2)):
        found += check_twins(seen)
        check_ending(seen)
    assert found


@pytest.mark.slow
def test_samples_are_possible_with_another_dealer_and_the_largest_hands(game):
    for seats in game.players:
        wanted = [{"dealer": 0, "hand_size": size} for size in range(24, 0, -1)] + [{"dealer": 0}]
        table = next(filter(is_allowed, (Table(game.id, seats, options) for options in wanted)))
        for seen in as_seen(list(islice(play_through(table), OPENING_MOMENTS))):
            check_sample(seen)
