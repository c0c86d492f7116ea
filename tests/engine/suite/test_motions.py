"""A screen that follows the motions alone has every zone's count right."""

import pytest

from cardtable.testing import CheckFailed
from cardtable.testing.motions import check_motions, check_motions_for
from cardtable.testing.tables import Table
from engine.games.go_fish import GoFish
from engine.games.go_fish.rules import WentFishing
from engine.places import DRAW_PILE, HAND, Transfer
from engine.words.catalogs import Catalogs
from tests.engine.suite.games import play_through

ENGLISH = Catalogs().best_for(["en"])


def test_motions_turn_each_zones_old_count_into_its_new_one(sample):
    for moment in sample[::2]:
        check_motions_for(moment, getattr(moment.action, "seat", None), ENGLISH)


@pytest.mark.slow
def test_that_holds_at_every_kind_of_moment_from_every_seat(sample):
    check_motions(sample, ENGLISH)


@pytest.mark.parametrize("seats", range(3, 9))
def test_the_last_claim_of_i_doubt_it_moves_one_card_or_two(seats):
    *_, last = play_through(Table("i_doubt_it", seats, {}))
    check_motions_for(last, None, ENGLISH)


@pytest.mark.parametrize(
    ("cards", "complaint"), [((), "miss the scene's counts"), (("red-cow",), "shows more")]
)
def test_a_motion_that_its_event_does_not_bear_out_is_caught(monkeypatch, cards, complaint):
    def faulty(event, context):
        if isinstance(event, WentFishing):
            return [Transfer(DRAW_PILE, HAND[event.seat], 1, cards)]
        return sound(event, context)

    sound = GoFish.transfers
    monkeypatch.setattr(GoFish, "transfers", staticmethod(faulty))
    moments = play_through(Table("go_fish", 3, {}))
    miss = next(m for m in moments if WentFishing in map(type, m.match.events()))
    with pytest.raises(CheckFailed, match=complaint):
        check_motions_for(miss, None, ENGLISH)
