"""Changing a table's terms, and the terms for bots that are seated later."""

import json

import pytest

from service.tables.verification import verify
from tests.support.client import BOT, OPEN, new_key, ok, refused, types_of
from tests.support.decks import A_DAY_MS, ASK_MISS, go_fish, short_game
from tests.support.processes import eventually


def bots_in(view):
    bots = [seat for seat in view["seats"] if seat["kind"] == "bot"]
    return [(seat["level"], seat.get("reaction_ms")) for seat in bots]


def test_a_clock_ends_a_stuck_game_and_the_replay_shows_when_it_came(api):
    table = go_fish(api)
    before = table.view(0)
    view = ok(table.amend(turn_timeout_ms=1_000, on_timeout="forfeit", bot_delay_ms=0))
    assert (view["turn_timeout_ms"], "deadline" in view) == (1_000, True)
    [event] = table.events(1, after=1)[:1]
    new = {"turn_timeout_ms": 1_000, "on_timeout": "forfeit"}
    assert event == {"version": 2, "type": "terms_changed", **new}
    assert ok(table.get("/events", after=1, lang="en"))["events"][0]["text"]

    eventually(lambda: table.view()["status"] == "finished")
    assert verify(table.get("/record").content).outcome.forfeited == [0]
    steps = [step["table"] for step in ok(table.get("/replay", seat=0))["steps"]]
    assert (steps[0], steps[1]["deadline"], steps[2]) == (before, view["deadline"], table.view(0))
    refused(table.amend(listed=True), 409, "game_over")


def test_a_bot_that_would_wait_for_a_day_moves_at_its_new_pace(api):
    table = go_fish(api, seats=[{}, BOT], bot_delay_ms=A_DAY_MS)
    ok(table.move(0, ASK_MISS))
    version = ok(table.amend(bot_delay_ms=0))["version"]
    assert "asked" in types_of(ok(table.get("/events", after=version, wait=10)))


def test_a_new_clock_waits_through_a_pause(api):
    table = go_fish(api)
    ok(table.post("/pause", "host"))
    assert "deadline" not in ok(table.amend(turn_timeout_ms=A_DAY_MS))
    assert "deadline" in ok(table.post("/resume", "host"))


def test_the_same_terms_or_the_same_key_change_nothing(api):
    table, key = go_fish(api, turn_timeout_ms=A_DAY_MS), new_key()
    assert ok(table.amend(turn_timeout_ms=A_DAY_MS))["version"] == ok(table.amend())["version"] == 1
    ok(table.amend(bot_delay_ms=5, key=key))
    ok(table.amend(bot_delay_ms=6))
    assert ok(table.amend(bot_delay_ms=5, key=key))["bot_delay_ms"] == 6
    refused(table.amend(turn_timeout_ms=999), 422, "invalid_request")
    refused(table.amend(hints=False), 422, "invalid_request")
    refused(table.amend(0, listed=True), 403, "forbidden")


def test_a_table_comes_to_the_lobby_goes_and_still_replays(api):
    table = short_game(api, seats=[{}, OPEN, OPEN])

    def is_in_the_lobby():
        return table.id in str(ok(api.get("/v1/tables", limit=100)))

    for _ in range(2):
        assert ok(table.amend(listed=True))["listed"]
        assert is_in_the_lobby()
        table.code = table.view("host")["join_code"]
        assert table.remove(table.join()["seat"]).ok
        assert not is_in_the_lobby()
    ok(table.post("/start", "host", {"fill_with_bots": True}))
    last = table.play_out()
    steps = ok(table.get("/replay"))["steps"]
    assert [step["table"]["version"] for step in steps] == list(range(1, last["version"] + 1))
    assert steps[-1]["table"] == last


def test_only_the_key_changes_a_competitive_table(club):
    table = club.create(seats=[{}, OPEN], competitive=True)
    refused(table.amend("host", turn_timeout_ms=1_000), 403, "forbidden")
    refused(table.amend(None, on_timeout="play"), 422, "invalid_request")
    assert ok(table.amend(None, turn_timeout_ms=A_DAY_MS))["turn_timeout_ms"] == A_DAY_MS


SLOW = {"bot_level": "random", "bot_reaction_ms": 3_000}


@pytest.mark.parametrize(("start", "level"), [({}, "random"), ({"level": "hard"}, "hard")])
def test_an_early_start_seats_the_tables_bots(api, start, level):
    table = api.create(seats=[{}, BOT, {**BOT, "level": "easy", "reaction_ms": 5}, OPEN], **SLOW)
    view = ok(table.post("/start", "host", {"fill_with_bots": True, **start}))
    assert bots_in(view) == [("random", 3_000), ("easy", 5), (level, 3_000)]


def test_so_does_a_wait_that_ends(api):
    table = api.create(seats=[{}, OPEN], start_after_ms=100, **SLOW)
    assert eventually(lambda: bots_in(table.view())) == [("random", 3_000)]


def test_so_do_a_leaver_and_a_rematch(api):
    table = short_game(api, seats=3, **SLOW)
    first = table.view(0)
    assert bots_in(ok(table.post("/leave", 1))) == [("random", 3_000)]
    table.play_out()
    assert ok(table.get("/replay", seat=0))["steps"][0]["table"] == first
    verify(json.dumps(ok(table.get("/record"))).encode())
    ok(table.post("/rematch", 0))
    assert table.post("/leave", 2).ok
    assert bots_in(ok(table.post("/rematch", 0))["table"]) == [("random", 3_000)] * 2
