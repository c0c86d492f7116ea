"""When a table was created, last changed and ended."""

import pytest

from service.store import keys
from tests.support.client import OPEN, Api, ok
from tests.support.decks import ASK_HIT, go_fish
from tests.support.platforms import KEYS, SETTINGS

NAMES = ("created_at", "updated_at", "ended_at")


def dates(body):
    return [body.get(name) for name in NAMES]


@pytest.mark.parametrize("format", [2, 3])
@pytest.mark.parametrize("ending", [("/resign", 0), ("/abort", "host")])
def test_the_host_listings_and_the_record_have_them(own_store, in_process, format, ending):
    own_store.client.set(keys.FORMAT, format)
    instance = in_process(own_store, **SETTINGS)
    club = Api(instance.url, api_key=KEYS["CLUB"])
    table = go_fish(club)
    created = table.view("host")["created_at"]
    assert dates(table.view("host")) == [created, created, None]
    moved = ok(table.move(0, ASK_HIT))["server_time"]
    assert dates(table.view("host")) == [created, moved, None]
    assert dates(table.view(0)) == dates(table.view()) == [None] * 3

    ok(table.post(*ending))
    ended = ok(table.get("/replay"))["steps"][-1]["server_time"]
    store = instance.services.store
    instance.call(lambda: store.archive(store.load(table.id)))
    record = ok(table.get("/record"))
    assert dates(record) == dates(table.view("host")) == [created, ended, ended]
    left = ok(table.post("/leave", 1)) and ok(table.get("/replay"))["steps"][-1]["server_time"]
    assert dates(ok(club.get("/v1/tables"))["tables"][0]) == [created, left, ended]
    assert ok(table.get("/record")) == record


def test_the_lobby_and_webhooks_have_them(start, receiver):
    acme = start()
    table = acme.create(seats=[{}, OPEN], listed=True)
    assert dates(ok(Api(*acme.urls).get("/v1/tables"))["tables"][0]) == dates(table.view("host"))
    table.join()
    started = dates(table.view("host"))
    ok(table.post("/resign", 0))
    first, *_, last = receiver.delivered(3)
    assert (dates(first["data"]), dates(last["data"])) == (started, dates(table.view("host")))
