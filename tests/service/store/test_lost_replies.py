"""Failures at the worst moment: after the store has committed, and before anyone knows."""

import os
import signal
import threading

import pytest
import requests

from tests.support.client import Api, new_key, ok, refused
from tests.support.decks import ASK_HIT, ASK_MISS, go_fish
from tests.support.forking import IMPATIENT
from tests.support.peeking import stored_version
from tests.support.processes import eventually
from tests.support.relay import A_COMMIT, Relay

pytestmark = pytest.mark.slow


@pytest.fixture
def relay(own_store):
    with Relay(own_store.port) as running:
        yield running


@pytest.fixture
def instance(relay, launch):
    return launch(relay)


@pytest.fixture
def table(instance):
    return go_fish(Api(instance.url))


def assert_moved_once(table, update):
    assert update["table"]["version"] == table.view()["version"] == 2
    assert update["events"] == table.events(0, after=1)


def test_a_commit_whose_reply_is_lost_recognizes_itself_even_with_no_key(table, relay):
    lost = relay.lose_reply_to(A_COMMIT)
    assert_moved_once(table, ok(table.move(0, ASK_HIT)))
    assert lost.is_set()


def test_items_behind_one_whose_fate_is_unknown_do_not_overtake_it(table, relay, own_store):
    item = {"table_id": table.id, "token": table.tokens[0]}
    batch = {"items": [{**item, "move": ASK_HIT}, {**item, "move": ASK_MISS}]}

    def statuses():
        return [each["status"] for each in ok(table.api.post("/v1/batch", batch, key="1"))["items"]]

    relay.lose_reply_to(A_COMMIT, then=own_store.kill)
    assert statuses() == [503, 503]
    own_store.start()
    assert stored_version(own_store, table) == 2
    assert statuses() == [200, 200]
    assert stored_version(own_store, table) == 3


def test_a_retry_after_the_store_died_on_committing_moves_once(table, relay, own_store):
    relay.lose_reply_to(A_COMMIT, then=own_store.kill)
    refused(table.move(0, ASK_HIT, key="1"), 503, "unavailable")
    own_store.start()
    assert stored_version(own_store, table) == 2
    assert_moved_once(table, ok(table.move(0, ASK_HIT, key="1")))


def test_a_retry_after_the_worker_died_on_committing_moves_once(table, relay, instance, own_store):
    [worker] = instance.worker_pids()
    relay.lose_reply_to(A_COMMIT, then=lambda: os.kill(worker, signal.SIGKILL))
    with pytest.raises(requests.ConnectionError):
        table.move(0, ASK_HIT, key="1")
    assert stored_version(own_store, table) == 2
    assert_moved_once(table, ok(table.move(0, ASK_HIT, key="1")))


def test_a_retry_after_the_worker_died_before_committing_moves_once(table, relay, instance):
    [worker] = instance.worker_pids()
    relay.lose_reply_to(f"{table.id}:rates".encode(), then=lambda: os.kill(worker, signal.SIGKILL))
    with pytest.raises(requests.ConnectionError):
        table.move(0, ASK_HIT, key="1")
    assert table.view()["version"] == 1
    assert_moved_once(table, ok(table.move(0, ASK_HIT, key="1")))


def test_a_create_whose_worker_died_gives_its_tokens_to_the_retry(
    table, relay, instance, own_store
):
    [worker], key = instance.worker_pids(), new_key()
    relay.lose_reply_to(A_COMMIT, then=lambda: os.kill(worker, signal.SIGKILL))
    with pytest.raises(requests.ConnectionError):
        table.api.create(key=key)
    assert table.api.create(key=key).view(0)["hand"]
    assert len([name for name in own_store.dump() if name.endswith(":log")]) == 2


def test_a_worker_that_stalls_does_not_blame_the_store(table, relay, instance):
    [worker] = instance.worker_pids()

    def stall(data):
        if A_COMMIT in data:
            relay.on_request = lambda data: None
            os.kill(worker, signal.SIGSTOP)
            threading.Timer(2, os.kill, (worker, signal.SIGCONT)).start()

    relay.on_request = stall
    assert_moved_once(table, ok(table.move(0, ASK_HIT)))


@pytest.mark.parametrize("outage", ["dead", "frozen"])
def test_a_store_that_is_down_gives_503_and_the_service_recovers(own_store, launch, outage):
    api = Api(launch(own_store, constants=IMPATIENT).url)
    table = go_fish(api)
    own_store.process.send_signal(signal.SIGKILL if outage == "dead" else signal.SIGSTOP)
    for response in (table.get(), api.get("/readyz")):
        refused(response, 503, "unavailable")
        assert response.headers["Retry-After"] == "1"
    ok(api.get("/healthz"))
    own_store.kill()
    own_store.start()
    eventually(lambda: api.get("/readyz").ok)
    assert_moved_once(table, ok(table.move(0, ASK_HIT)))
