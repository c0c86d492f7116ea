"""What the dearest requests about players cost, and that their callers pay for it."""

from contextlib import contextmanager

import pytest

from service.limits import Account, Cost
from tests.support.client import Api, new_key, ok, refused
from tests.support.decks import go_fish, short_game
from tests.support.platforms import KEYS, SETTINGS, Platform, seated

pytestmark = pytest.mark.slow


@pytest.fixture
def club(store, in_process):
    return Platform(in_process(store, **SETTINGS).url, api_key=KEYS["CLUB"])


@pytest.fixture
def charged(monkeypatch):
    """Gives a list of the units of work that are charged in its block."""

    @contextmanager
    def record():
        with monkeypatch.context() as patch:
            amounts = []
            patch.setattr(Account, "spend", lambda _, work: amounts.append(work))
            yield amounts

    return record


@pytest.fixture
def finished(club, monkeypatch):
    """A game of 11 versions, with a checkpoint after every fourth and a page for each."""
    monkeypatch.setattr("service.store.checkpoints.EVERY", 4)
    monkeypatch.setattr("service.api.routes.play.MOST_STEPS", 1)
    table = short_game(club)
    table.play_out()
    return table


def test_a_page_of_a_replay_begins_at_the_checkpoint_before_it(finished, charged):
    def versions_replayed(after):
        with charged() as amounts:
            ok(finished.get("/replay", after=after))
        return amounts.count(Cost.REPLAYED_VERSION)

    assert list(map(versions_replayed, (9, 9, 8, 4, 3, 11))) == [11, 3, 2, 2, 5, 0]


def test_a_replay_stops_when_the_budget_is_spent_and_keeps_what_it_did(
    own_store, in_process, monkeypatch
):
    monkeypatch.setattr("service.store.checkpoints.EVERY", 4)
    table = short_game(Api(in_process(own_store, CARDTABLE_RATE_LIMITS="off").url))
    table.play_out()
    monkeypatch.setattr("service.limits.Cost.REPLAYED_VERSION", 2)
    limited = table.via(Api(in_process(own_store, CARDTABLE_WORK_PER_ADDRESS=1).url))
    refused(limited.get("/replay", after=10), 429, "rate_limited")
    assert "checkpoint:8" in str(own_store.dump())


def test_a_full_store_still_gives_a_replay(own_store, in_process, monkeypatch):
    monkeypatch.setattr("service.store.checkpoints.EVERY", 1)
    table = go_fish(Api(in_process(own_store, CARDTABLE_RATE_LIMITS="off").url))
    ok(table.post("/resign", 0))
    own_store.client.config_set("maxmemory", 1)
    assert len(ok(table.get("/replay"))["steps"]) == 2


def test_each_table_that_is_listed_or_erased_is_paid_for(club, charged, ada):
    for _ in range(3):
        go_fish(club, [*seated(ada), {}])
    with charged() as amounts:
        assert club.tables_of(ada, game="war") == []
    assert Cost.LISTING + 3 * Cost.LISTED_TABLE in amounts
    with charged() as amounts:
        assert club.erase(ada).status_code == 204
    assert sum(amounts) >= Cost.REQUEST + 3 * Cost.ERASED_TABLE


def test_a_batch_that_waited_pays_for_both_its_readings(api, store, launch):
    limited = Api(launch(store, CARDTABLE_REQUESTS_PER_TOKEN=2).url)
    table = go_fish(api)
    batch = {"items": [{"table_id": table.id, "token": table.tokens[1], "after": 1}], "wait": 0.01}
    statuses = [ok(limited.post("/v1/batch", batch))["items"][0]["status"] for _ in range(2)]
    assert statuses == [200, 429]


def test_a_waiting_batch_takes_a_workers_room_for_each_item_and_gives_it_back(api, store, launch):
    small = Api(launch(store, CARDTABLE_STREAMS_PER_WORKER=2).url)
    tables = [go_fish(api) for _ in range(3)]
    items = [{"table_id": each.id, "token": each.tokens[1], "after": 1} for each in tables]
    refused(small.post("/v1/batch", {"items": items, "wait": 25}), 503, "unavailable")
    ok(small.post("/v1/batch", {"items": items[:2], "wait": 0.01}))


def test_quick_matches_renames_and_erasures_count_as_creates(own_store, in_process):
    instance = in_process(own_store, **SETTINGS, CARDTABLE_REQUESTS_PER_API_KEY=4)
    club = Platform(instance.url, api_key=KEYS["CLUB"])
    table = go_fish(club)
    requests = [
        lambda: club.post("/v1/quick-match", {"game": "war", "players": 2, "pool": new_key()}),
        lambda: table.rename(0, new_key()),
        lambda: club.erase("ada"),
    ]
    assert [request().status_code for request in requests * 2] == [200, 200, 204, 429, 429, 429]


def test_a_table_whose_log_is_full_can_still_be_resumed_resigned_and_erased(club, monkeypatch, ada):
    monkeypatch.setattr("service.tables.change.MOST_VERSIONS_BESIDE_PLAY", 2)
    table = go_fish(club, [*seated(ada), {}, {}])
    ok(table.post("/pause", "host"))
    ok(table.post("/resume", "host"))
    for response in (
        table.post("/pause", "host"),
        table.rename(0, "Ada"),
        table.post("/seats/0/token", "host", {"keep_others": True}),
        club.join(table.code, player_id=ada),
    ):
        refused(response, 409, "limit_reached")
    ok(table.post("/resign", 1))
    assert club.erase(ada).status_code == 204
