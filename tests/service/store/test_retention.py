import pytest

from service.store.keys import TableKeys, kind_of, outbox
from tests.support.client import OPEN, Api, new_key, ok, refused
from tests.support.decks import short_game
from tests.support.processes import eventually
from tests.support.receiver import KEYS


@pytest.fixture
def start(own_store, launch, receiver):
    def with_settings(**settings):
        instance = launch(own_store, **receiver.settings, **settings)
        return Api(instance.url, api_key=KEYS["ACME"])

    return with_settings


def traces(store):
    """All keys but those of the store, the limits and the platform, which name no table."""
    others = ("format", "counter", "platforms", "senders", "receiver", "usage")
    return [key for key in store.dump() if kind_of(key) not in others]


def table_with_every_kind_of_key(api):
    table = api.create(seats=[{}, OPEN, OPEN], listed=True, key=new_key())
    table.join(key=new_key())
    return table


def test_a_delete_leaves_nothing_behind(start, own_store, receiver):
    receiver.answers["/ACME"] = 500
    api = start()
    waiting, playing = (table_with_every_kind_of_key(api) for _ in range(2))
    playing.join(key=new_key())
    ok(playing.move(0, playing.view(0)["legal_moves"][0], key="1"))
    with playing.stream() as stream:
        next(stream)
        kinds = set(map(kind_of, traces(own_store))) - {"retried"}
        assert kinds == {"table", "timers", "listing", "alias", "outbox"}
        for table in (waiting, playing):
            assert table.delete().status_code == 204
        assert traces(own_store) == []
        assert list(stream) == []
    assert traces(own_store) == []


def test_a_table_with_very_many_unsent_webhooks_is_deleted_in_slices(start, own_store):
    table = start().create()
    own = TableKeys(table.id)
    ids = [f"{table.id}_{number}" for number in range(3_000)]
    own_store.client.zadd(outbox(own.shard, "acme"), dict.fromkeys(ids, 2**50))
    own_store.client.sadd(own.references, *(f"{outbox(own.shard, 'acme')} {each}" for each in ids))
    assert table.delete().status_code == 204
    assert traces(own_store) == []


def test_idle_tables_expire_with_no_request_and_leave_nothing_behind(start, own_store):
    api = start(CARDTABLE_KEEP_IDLE_MS=3_000)
    table = table_with_every_kind_of_key(api)
    api.create()
    assert traces(own_store)
    eventually(lambda: not traces(own_store))
    refused(table.get(), 404, "not_found")


def test_a_finished_table_goes_sooner_than_an_idle_one(start, own_store):
    api = start(CARDTABLE_KEEP_FINISHED_MS=1_000)
    idle, finished = api.create(), short_game(api, seats=[{"kind": "bot"}] * 2)
    eventually(lambda: finished.id not in repr(own_store.dump()))
    ok(idle.get())
