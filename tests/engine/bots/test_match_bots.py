"""The bots of a table, as the service uses them."""

from itertools import islice

import pytest

from engine import Match, list_games
from engine.bots.match_bots import REACTION_MS, MatchBots
from engine.bots.simulation import play_out
from engine.bots.strategy import LEVELS
from engine.moves import Question
from engine.registry import GAMES
from tests.engine.games.table import deal

MOST_BYTES_A_SEAT = 1_200


def seated(game, seats, seed="crew", **options):
    match = Match(game, seats, seed=seed, options=options)
    return match, MatchBots.for_match(match)


def mixed_levels(match):
    return [LEVELS[seat % len(LEVELS)] for seat in match.seats]


@pytest.mark.parametrize("game", list_games())
def test_bots_that_are_stored_after_every_move_play_the_same_game(game):
    seats = list_games()[game][0] + 1
    match, bots = seated(game, seats, max_moves=120)
    twin, stored = match.copy(), bots.dumps()
    for made in play_out(match, bots, mixed_levels(match)):
        loaded = MatchBots.loads(twin, stored)
        assert next(play_out(twin, loaded, mixed_levels(twin))) == made
        stored = loaded.dumps()
        assert stored == bots.dumps()


@pytest.mark.parametrize("game", list_games())
def test_each_seat_remembers_what_it_saw_even_where_the_memory_is_shared(game):
    match, bots = seated(game, list_games()[game][0] + 1, max_moves=120)
    alone = [GAMES[game].strategy(seat) for seat in match.seats]
    for _ in range(120):
        for strategy in alone:
            for event in match.events(strategy.seat):
                strategy.observe(event)
            assert bots.strategy_of(strategy.seat) == strategy
        if match.outcome:
            break
        seat = next(seat for seat in match.seats if bots.hint(seat))
        match.play(seat, bots.hint(seat))
        bots.observe()


@pytest.mark.parametrize("game", list_games())
def test_memory_stays_small_through_a_long_game_of_random_moves(game):
    match, bots = seated(game, list_games()[game][-1], max_moves=1_000)
    for _ in play_out(match, bots, ["random"] * len(match.seats)):
        assert len(bots.dumps()) <= MOST_BYTES_A_SEAT * len(match.seats)


@pytest.mark.parametrize("game", list_games())
def test_every_level_can_take_over_from_random_play_and_choosing_changes_nothing(game):
    match, bots = seated(game, list_games()[game][0], max_moves=150)
    for _ in islice(play_out(match, bots, ["random"] * len(match.seats)), 0, None, 2):
        before = match.dumps(), bots.dumps()
        for seat in match.waiting_for:
            hint = bots.hint(seat)
            assert hint in match.legal_moves(seat)
            assert hint == bots.choose(seat, "hard", hint.question)
            assert bots.choose(seat, "easy", hint.question) in match.legal_moves(seat)
        assert (match.dumps(), bots.dumps()) == before


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_that_must_pass_before_its_grab_lands_keeps_its_four(level):
    for seed in range(40):
        hands = ["", "", "koala koala koala koala"]
        match = deal("spoons", hands, each=4, then="red-lion", seed=str(seed))
        assert MatchBots.for_match(match).choose(2, level, Question.TURN).id == "pass:red-lion"


def test_there_is_no_hint_for_a_seat_that_could_only_call_falsely():
    match = deal("slap_sloth", ["koala", ""], false_calls="penalty")
    match.play(0, "flip")
    assert match.legal_moves(0)
    assert MatchBots.for_match(match).hint(0) is None


@pytest.mark.parametrize("level", LEVELS)
def test_reaction_times_vary_within_the_range_of_the_level(level):
    times = {seated("snap", 2, seed=str(seed))[1].reaction_ms(0, level) for seed in range(20)}
    assert len(times) > 10
    assert all(time in REACTION_MS[level] for time in times)


@pytest.mark.parametrize(
    ("game", "released", "upgraded"),
    [
        (
            "go_fish",
            b'[{"seat":0,"holders":{"cow":[0]},"denials":[[1,"cow"]]}]',
            b'[{"seat":0,"holders":{"cow":[0]},"denials":[[1,"cow",0]]}]',
        ),
        ("i_doubt_it", *[b'[{"seat":0,"in_pile":["cow","cow"]},{"seat":1},{"seat":2}]'] * 2),
    ],
)
def test_a_memory_of_format_1_opens_whole(game, released, upgraded):
    assert MatchBots.loads(Match(game, 3), released, format=1).dumps() == upgraded
