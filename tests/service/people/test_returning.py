"""A player who has left comes back by their id."""

import pytest

from service.tables.verification import verify
from tests.support.client import new_key, ok, refused
from tests.support.decks import A_DAY_MS, ASK_MISS, go_fish
from tests.support.platforms import seated
from tests.support.processes import eventually


def test_they_take_over_from_the_bot_and_the_record_says_so(club, ada, ben):
    table = go_fish(club, seats=seated(ada, ben), options={"max_moves": 20})
    ok(table.rename(1, "Ben"))
    old_token = table.tokens[1]
    ok(table.post("/leave", 1))
    ok(table.move(0, ASK_MISS))
    eventually(lambda: table.view()["waiting_for"] == [0])
    assert club.tables_of(ben) == []

    key = new_key()
    taken = table.join(player_id=ben, name="Rude", key=key)
    seat = taken["table"]["seats"][1]
    assert (taken["seat"], seat["kind"], seat["name"]) == (1, "player", "Ben")
    assert (seat["stand_in_moves"] > 0, seat.keys() & {"left", "level"}) == (True, set())
    assert table.join(player_id=ben, name="Rude", key=key)["token"] == taken["token"]
    refused(table.get("", old_token), 401, "unauthorized")
    assert club.tables_of(ben) == [table.id]

    table.play_out()
    assert verify(table.get("/record").content).seats[1].returned
    steps = [step["table"] for step in ok(table.get("/replay", seat=1))["steps"]]
    assert (steps[taken["table"]["version"] - 1], steps[-1]) == (taken["table"], table.view(1))


def test_their_bot_makes_no_more_moves_and_their_clock_starts(club, ada, ben, store):
    terms = {"bot_delay_ms": 300, "turn_timeout_ms": A_DAY_MS}
    table = go_fish(club, seats=seated(ada, ben), **terms)
    ok(table.post("/pause", "host"))
    ok(table.post("/leave", 0))
    table.join(player_id=ada)
    view = ok(table.post("/resume", "host"))
    assert "deadline" in view
    assert ok(table.get("/events", after=view["version"], wait=0.6))["events"] == []


def _is_removed(table):
    assert table.remove(1, None).ok


def _leaves_and_is_removed(table):
    ok(table.post("/leave", 1))
    _is_removed(table)


def _resigns_and_leaves(table):
    ok(table.post("/resign", 1))
    ok(table.post("/leave", 1))


def _leaves_and_the_game_ends(table):
    ok(table.post("/leave", 1))
    ok(table.post("/abort", None))


@pytest.mark.parametrize(
    "goes", [_is_removed, _leaves_and_is_removed, _resigns_and_leaves, _leaves_and_the_game_ends]
)
def test_some_may_not(club, ada, ben, goes):
    table = club.create(seats=seated(ada, ben, new_key()))
    goes(table)
    refused(club.join(table.code, player_id=ben), 409, "table_full")


def test_leaving_a_competitive_table_is_final(club, ada, ben):
    table = club.create(seats=seated(ada, ben, new_key()), competitive=True)
    ok(table.post("/leave", 1))
    assert "forfeited" in refused(club.join(table.code, player_id=ben), 409, "table_full")["detail"]
