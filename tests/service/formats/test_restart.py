"""A worker knows the store's format before it writes, however many requests come first."""

import time
from functools import partial

import pytest

from engine.migrations import FORMAT, PREVIOUS_FORMAT
from service.store import keys
from service.store.errors import StoreUnavailable
from service.store.formats import StoreFormat
from service.store.keys import TableKeys
from tests.support.client import OPEN, Api, at_once, ok, refused
from tests.support.decks import short_game
from tests.support.relay import Relay


@pytest.fixture(params=[PREVIOUS_FORMAT, FORMAT], ids="format {}".format)
def format(request, own_store):
    own_store.client.set(keys.FORMAT, request.param)
    return request.param


@pytest.fixture
def restart(own_store, launch):
    """Starts a worker whose reading of the format is slow enough for requests to overtake it."""
    with Relay(own_store.port) as relay:
        relay.on_request = lambda data: time.sleep(0.3) if keys.FORMAT.encode() in data else None
        yield lambda: Api(launch(relay).url)


def assert_stored_in(format, store, table_id):
    state = store.client.hget(TableKeys(table_id).table, "state")
    assert state.startswith(b'{"format":%d,' % format)


def test_eight_competitive_tables_are_created_at_once(format, own_store, restart):
    for table in at_once(*[partial(restart().create, seats=[{}, OPEN], competitive=True)] * 8):
        assert table.view()["competitive"]
        assert_stored_in(format, own_store, table.id)


def test_eight_rematches_at_once_each_name_their_table(format, own_store, in_process, restart):
    before = Api(in_process(own_store).url)
    tables = [short_game(before) for _ in range(8)]
    for table in tables:
        ok(table.post("/abort", "host"))
    api = restart()
    claims = at_once(*(partial(table.via(api).post, "/rematch", 0) for table in tables))
    for table, claim in zip(tables, map(ok, claims), strict=True):
        stored = ok(before.get(f"/v1/tables/{claim['table']['id']}", claim["token"]))
        assert stored.get("rematch_of") == table.id
        assert_stored_in(format, own_store, stored["id"])


def test_a_worker_that_cannot_read_the_format_makes_no_table_and_serves_those_in_the_newest(
    own_store, in_process, monkeypatch
):
    def out_of_reach(_):
        raise StoreUnavailable("The cluster's node that holds the format is down.")

    table = short_game(Api(in_process(own_store).url))
    api = Api(in_process(own_store).url)
    with monkeypatch.context() as patch:
        patch.setattr(StoreFormat, "read", out_of_reach)
        refused(api.post("/v1/tables", {"game": "war", "seats": [{}, {}]}), 503, "unavailable")
        ok(table.via(api).step())
    for table_id in (table.id, api.create().id):
        assert_stored_in(FORMAT, own_store, table_id)
