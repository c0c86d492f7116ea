"""A table whose game is over is compressed, and answers as it did before."""

import pytest

from service.store.keys import TableKeys
from tests.support.client import Api, ok, refused
from tests.support.decks import short_game
from tests.support.processes import eventually


@pytest.fixture
def service(own_store, in_process, monkeypatch):
    monkeypatch.setattr("service.store.archive.PAGE_SIZE", 4)
    return in_process(own_store)


def archive(service, table):
    store = service.services.store
    service.call(lambda: store.archive(store.load(table.id)))


def play_with_keys(table):
    """Each request, with its events."""
    sent = []
    while (view := table.view())["status"] == "playing":
        seat = view["waiting_for"][0]
        request = {"who": seat, **ok(table.get("/hint", seat)), "key": str(len(sent))}
        sent.append((request, ok(table.move(**request))["events"]))
    return sent


def all_about(table):
    pages = [table.events(who, after) for who in (0, "spectator") for after in range(13)]
    return table.view(0), table.view("host"), pages, ok(table.get("/record"))


def bytes_of(store, table):
    keys = store.client.keys(f"*{table.id}*")
    return sum(store.client.memory_usage(key, samples=0) or 0 for key in keys)


def test_it_gives_its_views_events_record_and_repeats(service, own_store):
    table = short_game(Api(service.url))
    sent, before = play_with_keys(table), all_about(table)

    archive(service, table)

    assert not own_store.client.exists(TableKeys(table.id).log)
    assert all_about(table) == before
    for request, events in sent:
        assert ok(table.move(**request))["events"] == events
    refused(table.move(**{**sent[0][0], "version": 5}), 422, "idempotency_key_reused")
    refused(table.move(**{**sent[0][0], "key": "new"}), 409, "game_over")


def test_what_happens_afterwards_is_added_to_it(service):
    table = short_game(Api(service.url))
    table.play_out()
    before = table.events()
    archive(service, table)

    first = ok(table.post("/rematch", 0, key="again"))
    assert ok(table.post("/rematch", 0, key="again")) == first
    assert ok(table.post("/rematch", 1))["table"]["status"] == "playing"
    archive(service, table)

    *earlier, one, other = table.events()
    assert (earlier, one["version"], other["version"]) == (before, 12, 13)
    assert [table.events(after=version) for version in (11, 12)] == [[one, other], [other]]


def test_a_damaged_archive_is_refused(service, own_store):
    table = short_game(Api(service.url))
    table.play_out()
    archive(service, table)
    own_store.client.hdel(TableKeys(table.id).table, "log:1")
    refused(table.get("/record"), 500, "table_unreadable")


def test_a_game_shrinks_to_under_a_third_with_no_request_and_can_be_deleted(own_store, launch):
    instance = launch(own_store, constants={"store.writes.ARCHIVE_AFTER_MS": 1_000})
    table = Api(instance.url).create(seats=4, seed="go_fish")
    play_with_keys(table)
    whole = bytes_of(own_store, table)
    eventually(lambda: bytes_of(own_store, table) < whole / 3)
    assert table.delete().status_code == 204
    assert table.id not in repr(own_store.dump())
