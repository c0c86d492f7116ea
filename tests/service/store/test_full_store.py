"""A store that is out of memory refuses changes whole, and still does what frees it."""

from tests.support.client import Api, new_key, ok, refused
from tests.support.processes import eventually


def test_a_full_store_answers_reads_and_refuses_a_move_without_a_trace(own_store, launch):
    table = Api(launch(own_store, CARDTABLE_RATE_LIMITS="off").url).create()
    move, key, before = table.view(0)["legal_moves"][0], new_key(), own_store.dump()
    own_store.client.config_set("maxmemory", 1)

    refused(table.move(0, move, key=key), 503, "unavailable")
    assert table.view()["version"] == 1

    own_store.client.config_set("maxmemory", 0)
    assert own_store.dump() == before
    assert ok(table.move(0, move, key=key))["table"]["version"] == 2


def test_tables_expire_from_a_full_store(own_store, launch):
    Api(launch(own_store, CARDTABLE_KEEP_IDLE_MS=2_000).url).create()
    own_store.client.config_set("maxmemory", 1)
    eventually(lambda: not own_store.client.keys("*:table:*"))
