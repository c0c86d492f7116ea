"""Nobody learns what the rules hide. test_planted_leaks.py shows that these checks can fail."""

from tests.engine.suite.moments import play_through
from tests.engine.suite.secrecy import check_changes, check_names, check_picks, check_positions
from tests.engine.suite.tables import Table


def test_hidden_cards_change_nothing_that_a_viewer_or_its_bot_can_find_out(sample):
    check_positions(sample)


def test_hidden_cards_change_nothing_that_a_viewer_or_its_bot_is_told(sample):
    compared = check_changes(sample)

    # An event for which no twin was ever found would have passed untested.
    assert set(compared) == {event.type for moment in sample for event in moment.match.events()}


def test_events_name_only_cards_that_their_viewer_saw(moments):
    check_names(moments)


def test_a_position_in_old_maid_tells_nothing_about_its_card():
    check_picks(play_through(Table("old_maid", 3, {})))
