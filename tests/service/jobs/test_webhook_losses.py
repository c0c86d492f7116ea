"""No webhook is lost to the instance that commits, to an expiry or to a hold, or goes uncounted."""

import json

import pytest

from service.store import keys
from tests.support.client import BOT, OPEN, Api, ok, refused
from tests.support.decks import go_fish
from tests.support.platforms import Platform, seated, table_of
from tests.support.processes import eventually
from tests.support.receiver import KEYS

pytestmark = pytest.mark.slow

HURRIED = {"jobs.webhooks.SHORTEST_PAUSE_MS": 100, "jobs.webhooks.LONGEST_PAUSE_MS": 300}


@pytest.fixture
def start(own_store, launch, receiver):
    def with_settings(constants=None, **settings):
        constants = HURRIED | (constants or {})
        instance = launch(own_store, constants=constants, **receiver.settings, **settings)
        return Platform(instance.url, api_key=KEYS["ACME"])

    return with_settings


def counts(api, result, count):
    return f'cardtable_webhooks_total{{result="{result}"}} {count}.0' in api.get("/metrics").text


def unsent(store, table):
    found = store.client.hscan_iter(keys.TableKeys(table.id).table, "hook:*")
    return [json.loads(payload) for _, payload in found]


@pytest.mark.parametrize("known", [{}, {"CARDTABLE_API_KEY_ACME": KEYS["ACME"]}])
def test_a_webhook_does_not_depend_on_which_instance_commits(
    own_store, launch, start, receiver, known
):
    other = Api(launch(own_store, **known).url)
    table = start({"jobs.platforms.WEBHOOK_CHECK_MS": 10**6}).create()
    ok(table.via(other).post("/resign", 0))
    assert receiver.delivered(3)[-1]["type"] == "table.ended"


def test_a_webhook_that_no_instance_has_any_more_is_not_queued(
    own_store, in_process, receiver, monkeypatch
):
    monkeypatch.setattr("service.store.platforms.ANNOUNCEMENT_S", 0)
    before = in_process(own_store, **receiver.settings)
    before.call(before.services.platforms.announce_webhooks)
    after = in_process(own_store, CARDTABLE_API_KEY_ACME=KEYS["ACME"])
    assert not unsent(own_store, Api(after.url, api_key=KEYS["ACME"]).create())
    assert own_store.client.exists(keys.ANNOUNCED_TOPICS)
    after.call(after.services.platforms.announce_webhooks)
    assert not own_store.client.exists(keys.ANNOUNCED_TOPICS)


def test_an_expired_table_is_gone_but_for_its_webhooks_which_an_erasure_reaches(
    start, own_store, receiver
):
    receiver.answers["/ACME"] = 500
    acme = start()
    table = go_fish(acme, [{"player_id": "u-ada", "name": "Ada"}, *seated("u-ben")], keep_ms=1_000)
    ok(table.post("/resign", 0))
    own = keys.TableKeys(table.id)
    eventually(lambda: not own_store.client.hexists(own.table, "state"))
    refused(table.get(), 404, "not_found")
    assert acme.tables_of("u-ben") == ok(acme.get("/v1/tables"))["tables"] == []
    fields = {field.partition(b":")[0] for field in own_store.client.hkeys(own.table)}
    assert fields == {b"head", b"expires_at", b"hook"}
    assert not own_store.client.exists(own.log, keys.join_code_lookup(table.code))

    assert acme.erase("u-ada").status_code == 204
    assert "u-ada" not in str(own_store.dump())
    assert "Ada" not in str(own_store.dump())
    receiver.answers.clear()
    ended = receiver.delivered(3)[-1]["data"]
    assert (ended["outcome"]["winners"], ended["seats"][1]["player_id"]) == ([1], "u-ben")
    eventually(lambda: table.id not in str(own_store.dump()))
    assert counts(acme, "given_up", 0)


@pytest.mark.parametrize("has_a_sender", [True, False])
def test_what_outlives_its_table_is_given_up_in_the_end_and_counted(
    start, own_store, receiver, has_a_sender
):
    receiver.answers["/ACME"] = 500
    constants = {"tables.webhooks.LIFETIME_MS": 3_000, "store.deletion.LAST_ATTEMPT_MS": 500}
    acme = start(constants | ({} if has_a_sender else {"jobs.webhooks.CONCURRENCY": 0}))
    table = acme.create(keep_ms=1_000)
    ok(table.post("/resign", 0))
    eventually(lambda: counts(acme, "given_up", 3), timeout=40)
    eventually(lambda: table.id not in str(own_store.dump()))


def test_what_is_deleted_with_its_table_is_counted(start, receiver):
    receiver.answers["/ACME"] = 500
    acme = start()
    assert acme.create().delete().status_code == 204
    assert counts(acme, "dropped", 2)


def test_a_turn_that_is_still_open_keeps_its_webhook(own_store, in_process, receiver, monkeypatch):
    monkeypatch.setattr("service.tables.webhooks.TURNS_KEPT_FOR", 2)
    table = Api(in_process(own_store, **receiver.settings).url, api_key=KEYS["ACME"]).create()
    for name in "ABCDEFGH":
        ok(table.rename(0, name))
    assert "seat.turn" in [each["type"] for each in unsent(own_store, table)]


@pytest.mark.parametrize(("status", "retry_after"), [(410, None), (429, "1800")])
def test_a_410_or_a_pause_holds_on_every_worker(start, own_store, receiver, status, retry_after):
    first, second = start(), start()
    receiver.answers["/ACME"], receiver.retry_after = status, retry_after
    first.create(seats=[BOT, BOT], bot_delay_ms=60_000)
    eventually(lambda: own_store.client.exists(keys.holds("acme")))
    receiver.answers.clear()

    held = second.create()
    retried = keys.retried(keys.TableKeys(held.id).shard, "acme")
    eventually(lambda: own_store.client.zcard(retried) >= 2)
    assert len(receiver.attempts) == 1


def test_webhooks_that_release_1_1_queues_are_found(start, own_store, in_process, receiver):
    """It marks no outbox as busy."""

    def create_as_before():
        instance = in_process(own_store, **receiver.settings)
        table = Api(instance.url, api_key=KEYS["ACME"]).create()
        own_store.client.delete(keys.busy_outboxes(keys.TableKeys(table.id).shard))

    own_store.client.set(keys.FORMAT, 2)
    create_as_before()
    start({"jobs.platforms.WEBHOOK_CHECK_MS": 500})
    receiver.delivered(2)
    create_as_before()
    assert len(receiver.delivered(4)) == 4


def test_after_a_rename_the_old_name_is_kept_nowhere_and_sent_nowhere(start, own_store, receiver):
    receiver.answers["/ACME"] = 500
    acme = start(
        CARDTABLE_WEBHOOK_TOPICS_ACME="table.updated,seat.joined", CARDTABLE_WEBHOOK_LANG_ACME="en"
    )
    first = go_fish(acme, [{"name": "Rude"}, {"name": "Ben"}])
    ok(first.step())
    ok(first.post("/resign", 0))
    second = table_of(acme, ok(first.post("/rematch", 0)))
    ok(first.post("/rematch", 1))
    ok(second.post("/resign", 0))
    third = table_of(acme, ok(second.post("/rematch", 0)))
    waiting = sum(len(unsent(own_store, table)) for table in (first, second, third))

    ok(first.rename(0, "Kind"))
    assert "Rude" not in str(own_store.dump())
    for table in (first, second, third):
        assert [seat["name"] for seat in table.view(0)["seats"]] == ["Kind", "Ben"]
    # An attempt that was under way at the rename must not be the one that is accepted.
    eventually(lambda: "Rude" not in str({id: body for *_, id, body in receiver.attempts[:]}))
    receiver.answers.clear()
    eventually(lambda: len(receiver.ids()) >= waiting)
    sent = [payload for _, status, _, payload in receiver.attempts if status == 204]
    assert "Rude" not in str(sent)
    assert any("Kind" in e["text"] for each in sent for e in each["data"].get("events", ()))


def test_a_rename_follows_a_renumbered_seat_and_spares_a_namesake(own_store, in_process, receiver):
    settings = receiver.settings | {"CARDTABLE_WEBHOOK_TOPICS_ACME": "table.updated"}
    acme = Api(in_process(own_store, **settings).url, api_key=KEYS["ACME"])
    renumbered = acme.create(seats=[OPEN, {"name": "Rude"}, {}])
    ok(renumbered.post("/start", "host"))
    ok(renumbered.rename(0, ""))
    assert "Rude" not in str(own_store.dump())

    twins = acme.create(seats=[{"name": "Ada"}, {"name": "Ada"}])
    ok(twins.rename(1, "Ben"))
    names = {tuple(s["name"] for s in each["data"]["seats"]) for each in unsent(own_store, twins)}
    assert names == {("Ada", "Ben")}


@pytest.mark.parametrize("token", ["", "the-token"])
def test_only_closed_metrics_name_a_platform(start, receiver, token):
    receiver.answers["/ZENITH"] = 500
    acme = start(CARDTABLE_METRICS_TOKEN=token)
    acme.create()
    Api(*acme.urls, api_key=KEYS["ZENITH"]).create()
    delivered, depth = ('platform="acme",', '{platform="zenith"}') if token else ("", "")
    line = f'cardtable_webhooks_total{{{delivered}result="delivered"}} 2.0'
    eventually(lambda: line in acme.get("/metrics", token).text)
    text = acme.get("/metrics", token).text
    assert f"cardtable_outbox_depth{depth} 2.0" in text
    assert ("acme" in text, "zenith" in text) == (bool(token), bool(token))
