"""`Belief` as its callers meet it, mistakes included."""

import random
import sys

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from engine import Belief, InvalidInput, Match, list_games, referee
from engine.registry import GAMES
from tests.support.tools import run


def history(game, moves=30):
    """Seat 0's events and view after each change of a random match."""
    match = Match(game, list_games()[game][0], seed="1", options={"max_moves": moves})
    dice = random.Random(0)
    while True:
        yield match.events(0), match.view(0)
        if match.outcome:
            return
        seat = dice.choice(match.waiting_for)
        match.play(seat, dice.choice(match.legal_moves(seat)))


def following(match, seat=0):
    belief = Belief(match.game, seat)
    belief.observe(match.events(seat))
    return belief


@pytest.mark.parametrize(
    ("attempt", "field"),
    [
        (lambda: Belief("poker", 0), "game"),
        (lambda: Belief("war", 12), "seat"),
        (lambda: Belief("war", None), "seat"),
        (lambda: Belief("war", 0).observe(Match("war", 2)), "events"),
        (lambda: Belief("war", 0).observe(to_builtins(Match("war", 2).events(0))), "events"),
        (lambda: Belief("war", 0).observe(Match("memory", 2).events(0)), "events"),
        (lambda: Belief("war", 0).sample(Match("war", 2)), "view"),
        (lambda: following(Match("war", 2)).sample(Match("war", 2).view(1)), "view"),
        (lambda: following(Match("war", 2)).sample(Match("war", 2).view()), "view"),
        (lambda: following(Match("war", 2)).sample(Match("snap", 2).view(0)), "view"),
        (lambda: following(Match("war", 2)).sample(Match("war", 3).view(0)), "view"),
        (lambda: following(Match("war", 2)).sample(Match("war", 2).view(0), "\ud800"), "seed"),
    ],
)
def test_nonsense_is_refused_by_name(attempt, field):
    with pytest.raises(InvalidInput) as refused:
        attempt()
    assert refused.value.field == field


def test_a_game_with_no_tracker_is_refused_with_the_remedy(monkeypatch):
    monkeypatch.setattr(GAMES["war"], "tracker", None)
    with pytest.raises(InvalidInput, match=r"War has no tracker.*authoring"):
        Belief("war", 0)


@pytest.mark.parametrize("game", list_games())
def test_events_that_are_missed_or_repeated_give_a_refusal_or_still_the_right_view(game):
    changes, dice, refusals = list(history(game)), random.Random(0), 0
    for wrong in [0, *dice.sample(range(1, len(changes)), 3)]:
        for times in (0, 2):
            belief, view = Belief(game, 0), changes[-2][1]
            for index, (events, _) in enumerate(changes[:-1]):
                belief.observe(events * (times if index == wrong else 1))
            try:
                assert belief.sample(view, "1").view(0) == view
            except InvalidInput:
                refusals += 1
    assert refusals


def test_an_old_view_is_refused_and_spoils_nothing():
    (dealt, old), (asked, latest), *_ = history("go_fish")
    belief = Belief("go_fish", 0)
    belief.observe(dealt + asked)
    before = belief.sample(latest, "1").dumps()
    with pytest.raises(InvalidInput, match="latest view"):
        belief.sample(old)
    assert belief.sample(latest, "1").dumps() == before


def test_the_view_of_a_resting_table_is_refused_since_it_hides_the_turn():
    match = Match("go_fish", 2)
    with pytest.raises(InvalidInput, match="paused"):
        following(match).sample(replace(match.view(0), waiting_for=[], legal_moves=[]))


def test_a_seat_that_has_forfeited_comes_last_in_a_sample():
    match = Match("go_fish", 3, seed="1")
    belief = following(match)
    referee.forfeit(match, 1)
    belief.observe(match.events(0))
    outcome = belief.sample(match.view(0)).playout(["easy", "hard", "easy"])
    assert (outcome.forfeited, outcome.places[1]) == ([1], 3)


def test_samples_with_no_seed_differ():
    match = Match("war", 2)
    belief = following(match)
    assert belief.sample(match.view(0))._game != belief.sample(match.view(0))._game


@pytest.mark.slow
def test_a_seed_gives_the_same_sample_and_playout_in_every_process():
    script = """
import hashlib, engine
from tests.engine.beliefs.test_belief import history
for game in engine.list_games():
    belief, digest = engine.Belief(game, 0), hashlib.sha256()
    for events, view in history(game, 100):
        belief.observe(events)
        sample = belief.sample(view, "1")
        digest.update(sample.dumps())
        if sample.moves_made % 20 == 0:
            digest.update(repr(sample.playout(["hard"] * len(view.seats), "1")).encode())
    print(game, digest.hexdigest())
"""
    one, other = (run(sys.executable, "-c", script, PYTHONHASHSEED=seed) for seed in "12")
    assert one == other
