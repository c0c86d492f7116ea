"""Format 1 stored no `stand_in_moves`, so a game that began in it is counted from its log."""

import pytest

from tests.release.receiver import API_KEY, Receiver
from tests.support.client import Api, ok
from tests.support.processes import CARDTABLE, eventually
from tests.support.tools import run

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def release(install):
    return install("1.0")


def with_a_stand_in(api):
    table = api.create("war", 3, options={"max_moves": 60}, seed="1")
    ok(table.post("/leave", 1))
    return play_on(table)


def play_on(table):
    enough = table.view()["version"] + 12
    while table.view()["version"] < enough:
        table.step()
    eventually(lambda: 1 not in table.view()["waiting_for"])
    return table


def counts(told):
    return [seat.get("stand_in_moves", 0) for seat in told["seats"]]


def logged(table):
    """Each of a seat's moves at War is a version whose first event is about that seat."""
    firsts = {event["version"]: event for event in reversed(table.events())}.values()
    return [0, sum(event.get("seat") == 1 and event["type"] != "left" for event in firsts), 0]


def test_view_webhook_replay_and_record_agree(install, release, own_store, launch):
    with Receiver() as receiver:
        settings = own_store.settings | receiver.settings
        instance = launch(own_store, command=(release.cardtable, "serve"), **settings)
        api = Api(instance.url, api_key=API_KEY)
        over_in_1, over_in_2, idle, early, late = (with_a_stand_in(api) for _ in range(5))
        over_in_1.play_out()
        timed_out = api.create("war", 2, turn_timeout_ms=1_000, seed="1")
        eventually(lambda: timed_out.view()["status"] == "abandoned")
        instance.stop()

        settings["PORT"] = instance.port
        between = install("1.1").cardtable
        run(between, "finish-upgrade", **settings)
        instance = launch(own_store, command=(between, "serve"), **settings)
        over_in_2.play_out()
        for table in (early, late):
            assert 0 < counts(play_on(table).view())[1] < logged(table)[1]
        eventually(lambda: not own_store.client.keys(f"*{over_in_2.id}:log"), timeout=60)
        instance.stop()

        launch(own_store, **settings)
        for table in (over_in_1, over_in_2, idle, early, late):
            assert counts(table.view()) == logged(table)
        early.play_out()
        play_on(late)
        run(CARDTABLE, "finish-upgrade", **settings)
        for table in (idle, late):
            table.play_out()
        for table in (early, idle, late):
            (ended, *_) = eventually(lambda table=table: receiver.heard("table.ended", table))
            assert counts(ended["data"]) == logged(table)

    expected = {table: logged(table) for table in (over_in_1, over_in_2, idle, early, late)}
    for table, made in (expected | {timed_out: [3, 3]}).items():
        last_step = ok(table.get("/replay"))["steps"][-1]["table"]
        assert list(map(counts, (table.view(), last_step, ok(table.get("/record"))))) == [made] * 3
