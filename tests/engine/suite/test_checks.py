"""The built-in games pass the checks of `cardtable.testing`, and a few that only they owe."""

import pytest

from cardtable.testing import AT_EVERY_MOMENT, AT_VARIED_MOMENTS, check_game, play, secrecy
from cardtable.testing.moves import TRIED_PER_SEAT, ever_listed
from cardtable.testing.recording import some
from cardtable.testing.tables import tables_for
from engine import IllegalMove
from engine.registry import GAMES
from tests.engine.suite.games import FACTS, LANGUAGES
from tests.engine.suite.layout import Uncounted
from tests.engine.suite.onlooker import followed_counts, true_counts


@pytest.mark.parametrize("check", AT_EVERY_MOMENT, ids=lambda check: check.__name__)
def test_at_every_moment(check, moments):
    check(moments)


@pytest.mark.parametrize("check", AT_VARIED_MOMENTS, ids=lambda check: check.__name__)
def test_at_moments_of_every_kind(check, sample):
    check(sample)


def test_hidden_cards_change_nothing_that_a_viewer_or_its_bot_can_find_out(sample):
    secrecy.check_positions(sample)


def test_hidden_cards_change_nothing_that_a_viewer_or_its_bot_is_told(sample):
    compared = secrecy.check_changes(sample)

    # An event for which no twin was ever found would have passed untested.
    assert set(compared) == {event.type for moment in sample for event in moment.match.events()}


@pytest.mark.parametrize(
    "tables",
    [
        pytest.param(slice(2), id="first tables"),
        pytest.param(slice(2, None), id="other tables", marks=pytest.mark.slow),
    ],
)
def test_a_game_with_a_hard_bot_in_it_reaches_a_natural_ending_at_every_table(game, tables):
    for table in tables_for(game)[tables]:
        play.check_ending(table, FACTS)


@pytest.mark.slow
def test_the_whole_suite_takes_a_game_with_facts_of_its_own(capsys):
    check_game(GAMES["go_fish"], LANGUAGES, facts=FACTS)

    assert "Go Fish passed" in capsys.readouterr().out


def test_a_refusal_begins_with_the_rule_that_was_broken(sample):
    known = ever_listed(sample)
    for moment in sample:
        dice = moment.dice()
        for seat in moment.match.seats:
            legal = moment.match.legal_moves(seat)
            for move in some(known, TRIED_PER_SEAT, dice):
                if legal and move not in legal:
                    with pytest.raises(IllegalMove) as refusal:
                        moment.match.play(seat, move)
                    assert str(refusal.value).startswith(tuple(move.rules.values())), moment


def count_in(view, name):
    match name:
        case int(seat):
            return view.seats[seat].card_count
        case (field, seat):
            return getattr(view.table, field)[seat].count
        case field:
            return getattr(view.table, field)


def test_a_view_counts_every_hand_stack_and_pile_and_agrees_with_its_match(sample):
    for moment in sample:
        match = moment.match
        for viewer in moment.viewers:
            view = match.view(viewer)
            assert (view.you, view.waiting_for) == (viewer, match.waiting_for), moment
            assert view.legal_moves == ([] if viewer is None else match.legal_moves(viewer)), moment
            for name, holding in moment.layout(viewer).items():
                if not isinstance(holding, Uncounted):
                    assert count_in(view, name) == len(holding.cards), (name, moment)


def test_public_events_are_enough_to_follow_every_card_count(moments):
    for moment in moments:
        assert followed_counts(moment) == true_counts(moment), moment
