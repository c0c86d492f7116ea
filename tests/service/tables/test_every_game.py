"""Forfeits, pauses and replays in every game, at its fewest and its most seats."""

import random

import pytest

from engine.registry import GAMES
from service.tables import departures, forfeits, pauses
from service.tables.model import TableConfig
from tests.support.sittings import Sitting, assert_can_be_trusted

pytestmark = pytest.mark.slow

MAX_MOVES = 200
WITH_WINDOWS = ("i_doubt_it", "spoons", "pig", "slap_sloth", "snap")
WITH_ROUNDS = ("rummy", "spoons", "pig", "kings")
SIZES = [(game, kind.players[end]) for game, kind in GAMES.items() for end in (0, -1)]
MOMENTS = {
    "turn": lambda table: table.match.moves_made >= 2 and table.match.deadline is None,
    "window": lambda table: table.match.deadline is not None,
    "break": lambda table: table.break_deadline is not None,
}
CASES = [
    *((*size, "turn") for size in SIZES),
    *((*size, "window") for size in SIZES if size[0] in WITH_WINDOWS),
    *((*size, "break") for size in SIZES if size[0] in WITH_ROUNDS),
]


def config(game, max_moves):
    return TableConfig.for_competition(
        game=game, options={"max_moves": max_moves}, round_break_ms=9_000, bot_delay_ms=300
    )


def played_until(moment, game, seats, max_moves, watched=None):
    sitting = Sitting(config(game, max_moves), seats, "1", watched=watched)
    chance = random.Random(1)
    while not MOMENTS[moment](sitting.table):
        sitting.step(chance)
    return sitting


@pytest.mark.parametrize("is_paused", [False, True])
@pytest.mark.parametrize(("game", "seats", "moment"), CASES)
def test_a_seat_can_forfeit_in_each_way_at_any_moment(game, seats, moment, is_paused):
    max_moves = played_until(moment, game, seats, 20_000).table.match.moves_made + 40
    for way in ("resign", "leave", "time out"):
        chance = random.Random(way)
        # Only once, since a replay is the dearest part.
        watched = chance.randrange(seats) if way == "leave" else None
        sitting = played_until(moment, game, seats, max_moves, watched)
        quitter = chance.choice(sitting.table.match.waiting_for)
        if is_paused:
            sitting.do(pauses.pause)
            sitting.wait(1_000_000)
        if way != "time out":
            sitting.do(forfeits.resign if way == "resign" else departures.leave, quitter)
        sitting.reload()
        if sitting.table.paused_at:
            sitting.do(pauses.resume)
        while not sitting.table.is_over:
            sitting.step(chance, idle=[quitter])
        if way != "time out" or moment != "window":  # a call that is not made is no fault
            assert sitting.table.match.outcome.forfeited == [quitter]
        assert_can_be_trusted(sitting)


@pytest.mark.parametrize(("game", "seats"), SIZES)
@pytest.mark.parametrize("is_competitive", [True, False])
def test_players_can_go_one_after_another_in_any_way(game, seats, is_competitive):
    chance = random.Random(f"{game} {seats} {is_competitive}")
    terms = config(game, MAX_MOVES)
    if not is_competitive:
        terms.competitive, terms.on_timeout = False, "play"
    bots = [seats - 1] if seats > 3 else []
    sitting = Sitting(terms, seats, str(chance.random()), bots=bots, watched=0)
    while not (table := sitting.table).is_over:
        seat = chance.choice([n for n, state in enumerate(table.seats) if state.token_digest])
        roll = chance.random()
        if roll < 0.1:
            sitting.do(chance.choice([forfeits.resign, departures.leave]), seat)
        elif roll < 0.15:
            sitting.do(pauses.pause)
        elif roll < 0.25:
            sitting.wait(chance.choice([100, 70_000]))
        elif roll < 0.35:
            sitting.do(pauses.mark_ready, seat)
        elif table.paused_at:
            sitting.do(pauses.resume)
        else:
            sitting.step(chance)
    assert_can_be_trusted(sitting)


@pytest.mark.parametrize(("game", "seats"), SIZES)
def test_pauses_change_nothing_in_a_game(game, seats):
    def record(pause_ms):
        terms = config(game, 120)
        terms.on_timeout, terms.turn_timeout_ms = "play", 1_000
        sitting, chance = Sitting(terms, seats, "1", bots=range(1, seats, 2)), random.Random(1)
        while not sitting.table.is_over:
            if pause_ms:
                sitting.do(pauses.pause)
                sitting.wait(pause_ms)
                sitting.do(pauses.resume)
            if chance.random() < 0.5:
                sitting.wait(chance.randrange(1_500))
            else:
                sitting.step(chance)
        return sitting.record() | dict.fromkeys(("table_id", "updated_at", "ended_at"))

    assert record(0) == record(1) == record(10**9)
