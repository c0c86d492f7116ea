"""A screen that follows the motions alone has every zone's count right."""

import re
from collections import Counter

import pytest

from engine.games.go_fish import GoFish
from engine.games.go_fish.rules import WentFishing
from engine.places import DRAW_PILE, HAND, Transfer
from tests.engine.suite.layout import cards_named
from tests.engine.suite.moments import play_through
from tests.engine.suite.tables import Table
from tests.engine.suite.words import CATALOGS, told

ENGLISH = CATALOGS.best_for(["en"])
# These show cards that another zone counts: Old Maid's offer, I Doubt It's last doubt, War's last
# cards, and the four that end Spoons or Pig. No event says how many of them were there before.
COPIES = re.compile(r"offered|verdict|shown-\d+|last-round")


def counts_in(update):
    zones = update["table"]["scene"]["zones"]
    of_cards = (z for z in zones if z["kind"] not in ("tokens", "list") and not z.get("past"))
    return Counter({z["id"]: z["count"] for z in of_cards if not COPIES.fullmatch(z["id"])})


def check_motions(moment, viewer):
    update = told(moment, viewer, ENGLISH)
    counts = counts_in(told(moment.previous, viewer, ENGLISH)) if moment.previous else Counter()
    for event, seen in zip(update["events"][::-1], moment.match.events(viewer)[::-1], strict=False):
        shown = {card for motion in event.get("motions", ()) for card in motion.get("cards", ())}
        assert shown <= cards_named(seen), f"{event} shows more than its event.\n{moment}"
    for event in update["events"]:
        if event.get("clears"):
            counts.clear()
        for motion in event.get("motions", ()):
            counts[motion["source"]] -= motion["count"]
            assert motion["source"] == "away" or counts[motion["source"]] >= 0, (motion, moment)
            counts[motion["target"]] += motion["count"]
    del counts["away"]
    if moment.match.outcome and moment.match.game in ("spoons", "pig"):
        del counts["draw"], counts["discards"]  # their last scene leaves these out
    assert counts == counts_in(update), f"The motions miss the scene's counts.\n{moment}"


def with_places(game):
    if not game.places:
        pytest.skip("It lists no places, so it has no motions.")


def test_motions_turn_each_zones_old_count_into_its_new_one(game, sample):
    with_places(game)
    for moment in sample[::2]:
        check_motions(moment, getattr(moment.action, "seat", None))


@pytest.mark.slow
def test_that_holds_at_every_kind_of_moment_from_every_seat(game, sample):
    with_places(game)
    for moment in sample:
        for viewer in moment.viewers:
            check_motions(moment, viewer)


@pytest.mark.parametrize("seats", range(3, 9))
def test_the_last_claim_of_i_doubt_it_moves_one_card_or_two(seats):
    *_, last = play_through(Table("i_doubt_it", seats, {}))
    check_motions(last, None)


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
    with pytest.raises(AssertionError, match=complaint):
        check_motions(miss, None)
