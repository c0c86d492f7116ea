"""A suspended platform is refused, and its games lose no time."""

import time
from datetime import datetime, timedelta

import pytest

from service.store.keys import TableKeys
from tests.support.client import BOT, OPEN, Api, ok, refused
from tests.support.decks import A_DAY_MS, ASK_HIT, go_fish
from tests.support.platforms import KEYS, SETTINGS, Platform, seated, table_of
from tests.support.processes import eventually

at = datetime.fromisoformat


@pytest.fixture
def instance(own_store, in_process):
    return in_process(own_store, **SETTINGS)


@pytest.fixture
def command(operator, instance):
    def run(*words):
        printed = operator(*words)
        instance.call(instance.services.platforms.refresh)
        return printed

    return run


@pytest.fixture
def acme(command, instance):
    return Platform(instance.url, api_key=command("add", "acme"))


def test_its_key_and_its_tokens_are_refused_and_nobody_elses(acme, command, instance):
    anyone, club = Api(instance.url), Api(instance.url, api_key=KEYS["CLUB"])
    table, waiting = go_fish(acme), acme.create(seats=[{}, OPEN], listed=True)
    command("suspend", "acme")
    by_token = table.via(anyone)
    for response in (
        acme.get("/v1/tables"),
        acme.get("/v1/usage"),
        acme.post("/v1/quick-match", {"game": "war", "players": 2}),
        by_token.get(),
        by_token.move(0, ASK_HIT),
        by_token.delete(),
        anyone.join(waiting.code),
    ):
        assert "suspended" in refused(response, 403, "forbidden")["detail"]
    item = {"table_id": table.id, "token": table.tokens[0], "move": ASK_HIT}
    assert ok(anyone.post("/v1/batch", {"items": [item]}))["items"][0]["status"] == 403
    assert ok(anyone.get("/v1/tables"))["tables"] == []
    ok(club.create().step())

    command("resume", "acme")
    ok(by_token.move(0, ASK_HIT, version=1))
    ok(anyone.join(waiting.code))


def test_every_suspension_is_a_pause_of_its_own_length(acme, command, instance):
    table = go_fish(acme, turn_timeout_ms=A_DAY_MS)
    waiting = acme.create(seats=[{}, OPEN], start_after_ms=A_DAY_MS)
    paused = acme.create()
    ok(paused.post("/pause", "host"))
    for word in ("suspend", "suspend", "resume", "resume", "suspend", "resume"):
        command(word, "acme")
    past = instance.services.platforms.named("acme").past_suspensions
    lost = timedelta(milliseconds=sum(end - start for start, end in past))

    assert [each["type"] for each in table.events(after=1)] == ["paused", "resumed"] * 2
    for each, name in ((table, "deadline"), (waiting, "start_deadline")):
        assert at(each.view()[name]) - at(each.created["table"][name]) == lost
    assert paused.view()["paused"]
    started = waiting.join()["table"]
    assert (started["status"], "paused" in started) == ("playing", False)

    view = table.view()
    ok(table.post("/abort", "host"))
    assert ok(table.get("/replay"))["steps"][-2]["table"] == view


def test_quick_match_keeps_a_player_whom_a_suspension_has_silenced(own_store, operator, launch):
    key, wish = operator("add", "acme"), {"game": "go_fish", "players": 2}
    acme = Platform(launch(own_store, constants={"push.presence.GRACE_S": 0}).url, api_key=key)
    first = table_of(acme, ok(acme.post("/v1/quick-match", wish)))
    ok(first.get("/events", 0, after=1, wait=0.01))
    operator("suspend", "acme")
    eventually(lambda: not acme.get("/v1/usage").ok)
    marks = TableKeys(first.id).presence
    for mark in own_store.client.zrange(marks, 0, -1):
        own_store.client.zincrby(marks, -15_000, mark)
    operator("resume", "acme")
    eventually(lambda: acme.get("/v1/usage").ok)
    assert ok(acme.post("/v1/quick-match", wish))["table"]["id"] == first.id


@pytest.mark.slow
def test_no_timer_runs_meanwhile_and_all_go_on_afterwards(own_store, operator, launch):
    instance = launch(own_store)
    acme = Platform(instance.url, api_key=operator("add", "acme"))
    eventually(lambda: acme.get("/v1/usage").ok)
    clocked = acme.create(seats=seated("ada", "ben"), competitive=True, turn_timeout_ms=3_000)
    bots = acme.create("war", [BOT, BOT], bot_delay_ms=300)
    operator("suspend", "acme")
    eventually(lambda: clocked.get().status_code == 403)
    time.sleep(3.5)
    operator("resume", "acme")
    eventually(lambda: acme.get("/v1/usage").ok)
    view = clocked.view()
    assert (view["status"], view["version"]) == ("playing", 3)
    with clocked.stream() as stream:
        assert list(stream)[-2]["data"]["table"]["outcome"]["forfeited"]
    with bots.stream() as stream:
        assert next(stream)["data"]["table"]["version"] < next(stream)["data"]["table"]["version"]
    assert '"level":"error"' not in instance.log


def test_a_stream_ends_with_its_key(own_store, operator, launch):
    old = operator("add", "acme")
    hurried = {"push.feeds.RENEW_EVERY_S": 0.1, "push.feeds.UPKEEP_EVERY_S": 0.1}
    table = Api(launch(own_store, constants=hurried).url, api_key=old).create()
    with table.stream(None) as by_key:
        next(by_key)
        operator("add-key", "acme")
        operator("remove-key", "acme")
        assert "update" not in [frame["event"] for frame in by_key]


def test_a_removed_key_is_sent_no_further_change(own_store, operator, launch):
    old = operator("add", "acme")
    url = launch(own_store).url
    table = go_fish(Api(url, api_key=old))
    with table.stream(None) as by_key:
        next(by_key)
        operator("add-key", "acme")
        operator("remove-key", "acme")
        eventually(lambda: table.api.get("/v1/usage").status_code == 401)
        ok(table.via(Api(url)).move(0, ASK_HIT))
        assert "update" not in [frame["event"] for frame in by_key]
