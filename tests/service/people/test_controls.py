"""A table's time: pauses, breaks, aborting, starting by itself and being kept."""

from datetime import datetime, timedelta

import pytest

from service.store.keys import TableKeys
from tests.support.client import BOT, OPEN, Api, ok, refused, types_of
from tests.support.decks import A_DAY_MS, ASK_HIT, go_fish, in_a_break, open_race
from tests.support.patience import PatientApi
from tests.support.processes import eventually


def time_of(text):
    return datetime.fromisoformat(text)


def test_a_paused_table_takes_no_move_and_shows_no_deadline(api):
    table = open_race(api, turn_timeout_ms=A_DAY_MS)
    for who in (0, "spectator"):
        refused(table.post("/pause", who), 403, "forbidden")
    assert [ok(table.post("/pause", "host"))["version"] for _ in range(2)] == [3, 3]
    view = table.view(1)
    assert (view["status"], view["paused"], view["legal_moves"]) == ("playing", True, [])
    assert [name for name in view if "deadline" in name] == []
    refused(table.move(1, "slap", version=1), 409, "paused")
    refused(table.get("/hint", 1), 409, "paused")
    refused(table.post("/resume", 1), 403, "forbidden")
    assert [ok(table.post("/resume", "host"))["version"] for _ in range(2)] == [4, 4]
    assert "paused" not in ok(table.move(1, "slap", version=2))["table"]


def test_a_late_repeat_of_a_pause_pauses_nothing(api):
    table = go_fish(api)
    ok(table.post("/pause", "host", key="1"))
    ok(table.post("/resume", "host"))
    assert "paused" not in ok(table.post("/pause", "host", key="1"))
    refused(table.post("/resume", "host", key="1"), 422, "idempotency_key_reused")


@pytest.mark.parametrize("path", ["/pause", "/resume", "/ready", "/resign"])
def test_these_need_a_game_in_play(api, path):
    table = go_fish(api, [{}, OPEN], shared_controls=True)
    refused(table.post(path, 0), 409, "not_started")
    refused(table.post(path, "spectator"), 403, "forbidden")
    ok(table.post("/abort", "host"))
    refused(table.post(path, 0), 409, "game_over")


@pytest.mark.slow
def test_a_pause_across_a_restart_of_everything_takes_no_time_from_any_clock(own_store, launch):
    instance = launch(own_store)
    api = PatientApi(instance.url)
    tables = {
        "deadline": go_fish(api, turn_timeout_ms=A_DAY_MS),
        "window_deadline": open_race(api),
        "break_deadline": in_a_break(api)[0],
    }
    with_bot = go_fish(api, [BOT, {}], bot_delay_ms=A_DAY_MS)
    before = {name: time_of(table.view()[name]) for name, table in tables.items()}
    for table in (*tables.values(), with_bot):
        ok(table.post("/pause", "host"))

    instance.kill()
    own_store.kill()
    own_store.start()
    instance.start()

    for name, table in tables.items():
        later_by = time_of(ok(table.post("/resume", "host"))[name]) - before[name]
        ok(table.post("/abort", "host"))
        paused, resumed, _ = ok(table.get("/replay"))["steps"][-3:]
        pause = time_of(resumed["server_time"]) - time_of(paused["server_time"])
        assert later_by == pause > timedelta(0)
    assert ok(with_bot.post("/resume", "host"))["waiting_for"] == [0]


@pytest.mark.slow
def test_a_pause_that_outlasts_a_race_leaves_its_order_as_it_was(api):
    slow, quick = {**BOT, "reaction_ms": 3_000}, {**BOT, "reaction_ms": 1_000}
    table = open_race(api, [{}, slow, quick], bot_delay_ms=A_DAY_MS)
    version = ok(table.post("/pause", "host"))["version"]
    assert ok(table.get("/events", after=version, wait=4.5))["events"] == []
    ok(table.post("/resume", "host"))
    eventually(lambda: "window_deadline" not in table.view())
    ok(table.post("/abort", "host"))
    slap = ok(table.get("/record"))["moves"][1]
    assert (slap["seat"], slap["move"]["type"]) == (2, "slap")


def test_bots_go_on_by_themselves_after_a_pause(api):
    table = api.create("war", [BOT, BOT], bot_delay_ms=200)
    version = ok(table.post("/pause", "host"))["version"]
    ok(table.post("/resume", "host"))
    assert ok(table.get("/events", after=version + 1, wait=25))["events"]
    ok(table.post("/abort", "host"))


def test_a_break_lasts_until_every_player_is_ready(api):
    table, update = in_a_break(api, turn_timeout_ms=A_DAY_MS)
    view = update["table"]
    assert types_of(update)[-1] == "break_started"
    assert view["legal_moves"] == view["waiting_for"] == []
    assert ("break_deadline" in view, "deadline" in view) == (True, False)
    refused(table.get("/hint", 0), 409, "not_your_turn")
    assert ok(table.post("/ready", 0)) == ok(table.post("/ready", 0))
    ok(table.post("/ready", 1))
    view = ok(table.post("/ready", 3))
    assert [seat.get("ready") for seat in view["seats"]] == [True, True, None, True]
    view = ok(table.post("/ready", 2))
    assert ("break_deadline" in view, "deadline" in view) == (False, True)
    assert ok(table.post("/ready", 2)) == view
    assert ok(table.step())["table"]["version"] == view["version"] + 1


def test_a_break_does_not_wait_for_someone_who_has_gone(api):
    table, _ = in_a_break(api, bot_delay_ms=A_DAY_MS)
    for seat, path in enumerate(("/ready", "/resign", "/leave")):
        assert ("break_deadline" in ok(table.post(path, seat))) is (seat < 2)


def test_a_break_runs_out_and_by_default_there_is_none(api):
    table, update = in_a_break(api, 100)
    later = ok(table.get("/events", after=update["table"]["version"], wait=25))
    assert types_of(later) == ["break_ended"]
    assert later["server_time"] >= update["table"]["break_deadline"]
    assert in_a_break(api, 0)[1]["table"]["waiting_for"]


@pytest.mark.parametrize("seats", [[{}, {}], [{}, OPEN]])
def test_the_host_aborts_a_table(api, seats):
    table = go_fish(api, seats, shared_controls=True)
    refused(table.post("/abort", 0), 403, "forbidden")
    view = ok(table.post("/abort", "host"))
    assert (view["status"], "outcome" in view, "join_code" in view) == ("abandoned", False, False)
    assert ok(table.post("/abort", "host")) == view
    refused(table.move(0, ASK_HIT), 409, "game_over")
    refused(api.join(table.code), 409, "table_full")
    assert ok(table.get("/record"))["status"] == "abandoned"
    assert ok(table.post("/rematch", 0))["table"]["rematch_of"] == table.id


@pytest.mark.parametrize(
    ("first", "events"), [({}, ["bot_seated", "started"]), (BOT, ["abandoned"])]
)
def test_a_table_stops_waiting_by_itself(api, first, events):
    table = go_fish(api, [first, OPEN], start_after_ms=100)
    update = ok(table.get("/events", after=1, wait=25))
    assert types_of(update)[:2] == events
    assert update["server_time"] >= table.created["table"]["start_deadline"]
    assert "start_deadline" not in update["table"]


def test_with_shared_controls_any_seat_starts_pauses_and_resumes(api):
    refused(go_fish(api, [{}, {}, OPEN]).post("/start", 1), 403, "forbidden")
    table = go_fish(api, [{}, {}, OPEN], shared_controls=True)
    assert ok(table.post("/start", 1))["you"] == 1
    assert ok(table.post("/pause", 0))["paused"]
    assert "paused" not in ok(table.post("/resume", 1))


@pytest.mark.slow
def test_keep_ms_counts_from_the_end_and_up_to_the_operators_limit(own_store, in_process):
    api = Api(in_process(own_store, CARDTABLE_KEEP_IDLE_MS=5 * A_DAY_MS).url)
    stricter = Api(in_process(own_store, CARDTABLE_KEEP_IDLE_MS=2 * A_DAY_MS).url)

    def days_left(table):
        expires_at = int(own_store.client.hget(TableKeys(table.id).table, "expires_at"))
        return round((expires_at - own_store.client.time()[0] * 1000) / A_DAY_MS)

    tables = [go_fish(api), go_fish(api, keep_ms=3 * A_DAY_MS)]
    tables.append(go_fish(api, keep_ms=3 * A_DAY_MS).via(stricter))
    assert list(map(days_left, tables)) == [5, 5, 5]
    for table in tables:
        ok(table.post("/resign", 0))
    assert list(map(days_left, tables)) == [1, 3, 2]
    body = {"game": "war", "seats": [{}, {}], "keep_ms": 3 * A_DAY_MS}
    assert "keep_ms" in refused(stricter.post("/v1/tables", body), 422, "invalid_request")["detail"]
