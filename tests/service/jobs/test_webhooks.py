import json
import re

import pytest

from service.store import keys
from tests.support.client import BOT, OPEN, Api, ok
from tests.support.contract import check_shape
from tests.support.decks import ALL_CARDS, ASK_HIT, ASK_MISS, go_fish, short_game
from tests.support.processes import eventually
from tests.support.receiver import HANG, KEYS

HURRIED = {
    "actions.delivery.TIMEOUT_S": 1.5,
    "store.outboxes.WEBHOOK_LEASE_MS": 2_000,
    "jobs.webhooks.SHORTEST_PAUSE_MS": 100,
}


@pytest.fixture
def instance(own_store, launch, receiver):
    return launch(own_store, constants=HURRIED, **receiver.settings)


@pytest.fixture
def acme(instance):
    return Api(instance.url, api_key=KEYS["ACME"])


def test_a_platform_hears_of_the_start_each_turn_and_the_end(acme, receiver):
    seats = [{"name": "Ada", "metadata": {"user": "u1"}}, OPEN]
    table = go_fish(acme, seats, metadata={"room": "r1"})
    table.join()
    ok(table.move(0, ASK_HIT))
    ok(table.move(0, ASK_MISS))
    ok(table.post("/leave", 0))
    ok(table.post("/leave", 1))

    payloads = receiver.delivered(4)
    assert [(each["type"], each["data"].get("seat")) for each in payloads] == [
        ("table.started", None),
        ("seat.turn", 0),
        ("seat.turn", 1),
        ("table.ended", None),
    ]
    assert payloads[1]["data"]["metadata"] == {"room": "r1"}
    assert payloads[1]["data"]["seats"][0]["metadata"] == {"user": "u1"}
    assert payloads[3]["data"]["status"] == "abandoned"
    for payload in payloads:
        check_shape("Webhook", payload)
    assert not any(secret in json.dumps(payloads) for secret in (*ALL_CARDS, "ct_", "seed"))


def test_the_end_carries_the_outcome_and_bots_get_no_turns(acme, receiver):
    outcome = short_game(acme, seats=[BOT, BOT]).play_out()["outcome"]
    started, ended = receiver.delivered(2)
    assert (started["type"], ended["data"]["outcome"]) == ("table.started", outcome)


@pytest.mark.parametrize("status", [500, 307])
def test_a_failed_delivery_is_repeated_with_its_id_and_follows_no_redirect(acme, receiver, status):
    receiver.answers["/ACME"] = status
    acme.create()
    eventually(lambda: len(receiver.attempts) >= 4)
    assert "cardtable_outbox_depth 2.0" in acme.get("/metrics").text
    receiver.answers.clear()
    eventually(lambda: receiver.ids() == receiver.ids(status=status), timeout=40)
    assert {path for path, *_ in receiver.attempts} == {"/ACME"}
    eventually(lambda: "cardtable_outbox_depth 0.0" in acme.get("/metrics").text)


def dropped(api):
    return float(re.search(r'webhooks_total{result="dropped"} (.+)', api.get("/metrics").text)[1])


def test_turn_webhooks_of_long_ago_do_not_pile_up(own_store, in_process, receiver, monkeypatch):
    monkeypatch.setattr("service.tables.webhooks.TURNS_KEPT_FOR", 5)
    acme = Api(in_process(own_store, **receiver.settings).url, api_key=KEYS["ACME"])
    dropped_before = dropped(acme)
    table = acme.create("slap_sloth", options={"max_moves": 40}, seed="1")
    table.play_out()
    [key] = own_store.client.keys(f"*{table.id}")
    unsent = [json.loads(v) for _, v in own_store.client.hscan_iter(key, "hook:*")]
    turns = [each["data"]["version"] for each in unsent if each["type"] == "seat.turn"]
    assert sorted(set(turns)) == list(range(35, 41))
    assert len(unsent) == len(turns) + 2
    assert f"depth {len(unsent)}.0" in acme.get("/metrics").text
    assert dropped(acme) > dropped_before


def test_a_hanging_receiver_delays_no_move_and_no_other_platform(acme, instance, receiver):
    receiver.answers["/ACME"] = HANG
    tables = [go_fish(acme) for _ in range(9)]
    eventually(lambda: len(receiver.ids(status=HANG)) >= 16)
    ok(tables[0].move(0, ASK_HIT))
    Api(instance.url, api_key=KEYS["ZENITH"]).create()
    eventually(lambda: len(receiver.ids("/ZENITH")) == 2)
    receiver.answers.clear()
    eventually(lambda: len(receiver.ids()) == 18, timeout=40)


def test_what_a_killed_sender_had_taken_is_sent_by_another(acme, instance, receiver):
    receiver.answers["/ACME"] = HANG
    acme.create()
    eventually(lambda: len(receiver.ids(status=HANG)) == 2)
    instance.kill()
    receiver.answers.clear()
    instance.start()
    eventually(lambda: receiver.ids() == receiver.ids(status=HANG), timeout=40)


def test_retry_after_sets_when_any_worker_tries_again(acme, receiver, own_store):
    receiver.answers["/ACME"], receiver.retry_after = 429, "1800"
    acme.create()
    [outbox] = own_store.client.keys("*outbox*")
    far_ms = (own_store.client.time()[0] + 1_500) * 1000
    eventually(lambda: own_store.client.zcount(outbox, far_ms, "+inf") == 2)


def test_after_410_nothing_is_sent_until_a_restart(acme, instance, receiver, own_store):
    receiver.answers["/ACME"] = 410
    acme.create(seats=[BOT, BOT], bot_delay_ms=5_000)
    eventually(lambda: own_store.client.exists(keys.holds("acme")))
    receiver.answers.clear()

    acme.create()
    Api(instance.url, api_key=KEYS["ZENITH"]).create()
    eventually(lambda: len(receiver.ids("/ZENITH")) == 2)
    assert not receiver.ids()

    instance.kill()
    instance.start()
    eventually(lambda: len(receiver.ids()) == 3)
