"""Every term and action, mixed at the same tables. A new action is a `do_` method of Evening."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from engine import referee
from service.limits import Account
from service.tables import forfeits, model, records
from tests.service.stateful.evening import GAMES, Broken, Evening
from tests.service.stateful.world import World
from tests.support.processes import Store

QUICK, ALL = 7, 84  # seeds
IN_TURN = [*GAMES, "war", "old_maid"]


def check(store, seed, game):
    seats = 3 + seed % 2
    results = []
    for turned in (0, 1 + seed % (seats - 1)):
        with (
            pytest.MonkeyPatch.context() as patch,
            closing(World(store, patch, seats, turned)) as w,
        ):
            results.append(Evening(w, seed, game).play())
    if results[0] != results[1]:
        raise Broken(f"turning the seats turns the result: by person they were {results}")


@pytest.fixture(scope="module")
def quiet_store(tmp_path_factory):
    """No instance serves it, so no timer runs but by the test's clock."""
    store = Store(tmp_path_factory.mktemp("stateful"))
    yield store
    store.stop()


@pytest.mark.parametrize(
    "seed", [*range(QUICK), *(pytest.param(n, marks=pytest.mark.slow) for n in range(QUICK, ALL))]
)
def test_results_are_earned(quiet_store, seed):
    check(quiet_store, seed, IN_TURN[seed % len(IN_TURN)])


def _refusing_everything(account, *_, **__):
    return account._over_budget


def _without_ties(given, started_at, sound=records._recorded):
    return replace(sound(given, started_at), tied_with=None)


def _by_seat_number(change, seats, sound=forfeits.time_out):
    sound(change, [min(seats)])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("promise", "owner", "name", "fault", "likeliest"),
    [
        ("turning the seats", forfeits, "time_out", _by_seat_number, 37),
        ("nobody loses by a refusal", Account, "refusal_at", _refusing_everything, 2),
        ("a decided place stays", referee, "knocked_out", lambda _: [], 22),
        ("every table can end", model, "SLOWEST_COMPETITIVE_BOT_MS", 10**9, 9),
        ("the record verifies", records, "_recorded", _without_ties, 37),
    ],
)
def test_a_planted_fault_is_caught(
    quiet_store, monkeypatch, promise, owner, name, fault, likeliest
):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(Broken, match=f"^{promise}"):  # noqa: PT012
        for seed in (likeliest, *range(ALL)):
            check(quiet_store, seed, "war")  # in which all are asked at once, and seats go out
