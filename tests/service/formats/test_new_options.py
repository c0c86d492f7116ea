"""A table that is older than an option, or is made mid-upgrade, plays as it did without it."""

import json

import pytest

from engine import Match, referee, replay
from engine.migrations import FORMAT, PREVIOUS_FORMAT, NeedsNewerFormat
from service.store import keys
from service.store.keys import TableKeys
from service.tables.verification import verify
from tests.engine.games.test_i_doubt_it import doubt_every_claim
from tests.support.client import Api, ok, refused

PAST_A_STALEMATE = {"max_moves": 3 * 41}


@pytest.fixture
def api(own_store, in_process, monkeypatch):
    own_store.client.set(keys.FORMAT, PREVIOUS_FORMAT)
    monkeypatch.setattr("service.store.formats.RECHECK_EVERY_S", 0)
    return Api(in_process(own_store).url)


def doubted_to_the_end(table):
    """The record of a game in which every claim is doubted."""
    for claim in range(41):
        seat = claim % 3
        if not (moves := table.view(seat)["legal_moves"]):
            break
        ok(table.move(seat, moves[0]))
        ok(table.move(seat, {"type": "claim", "character": "walrus"}))
        ok(table.move((seat + 1) % 3, "doubt"))
    return ok(table.get("/record"))


def test_a_table_keeps_the_rules_that_it_was_made_with(api, own_store):
    old = api.create("i_doubt_it", [{}] * 3, options=PAST_A_STALEMATE, seed="old")
    stored = own_store.client.hget(TableKeys(old.id).table, "state").decode()
    assert "stalemate_after" not in stored
    assert "doubts_in_a_row" not in stored

    own_store.client.set(keys.FORMAT, FORMAT)
    new = api.create("i_doubt_it", [{}] * 3, options=PAST_A_STALEMATE, seed="old")

    for table, format, reason in ((old, 2, "move_limit"), (new, 3, "stalemate")):
        record = doubted_to_the_end(table)
        assert (record["format"], "stalemate_after" in record["options"]) == (format, format == 3)
        assert verify(json.dumps(record).encode()).outcome.reason == reason
        assert replay(record)[-1].outcome.reason == reason
        last = table.view(0)
        (step,) = ok(table.get("/replay", seat=0, after=last["version"] - 1))["steps"]
        assert step["table"] == last


@pytest.mark.parametrize("seats", [[{}] * 3, [{}, {}, {"kind": "open"}]])
def test_asking_for_a_new_option_waits_for_the_upgrade(api, own_store, seats):
    body = {"game": "i_doubt_it", "seats": seats, "options": {"stalemate_after": 40}}
    assert "upgrade" in refused(api.post("/v1/tables", body), 503, "unavailable")["detail"]
    own_store.client.set(keys.FORMAT, FORMAT)
    assert api.post("/v1/tables", body).status_code == 201


def test_a_quick_match_is_made_mid_upgrade(api):
    body = {"game": "i_doubt_it", "players": 3}
    tables = [ok(api.post("/v1/quick-match", body))["table"] for _ in range(3)]
    assert [table["status"] for table in tables] == ["waiting", "waiting", "playing"]


def test_an_older_match_has_no_stalemate_and_a_new_one_cannot_pass_for_older():
    with pytest.raises(NeedsNewerFormat):
        referee.dumps(Match("i_doubt_it", 3), PREVIOUS_FORMAT)
    old = Match("i_doubt_it", 3, seed="old", options={"stalemate_after": 20_000})
    match = Match.loads(Match.loads(referee.dumps(old, PREVIOUS_FORMAT)).dumps())
    doubt_every_claim(match, 50)
    assert not match.outcome


@pytest.mark.parametrize("term", [{"bot_level": "hard"}, {"bot_reaction_ms": 5}])
def test_a_new_term_waits_for_the_upgrade(api, term):
    refused(api.post("/v1/tables", {"game": "war", "seats": [{}, {}], **term}), 503, "unavailable")
    refused(api.post("/v1/quick-match", {"game": "war", "players": 2, **term}), 503, "unavailable")
    refused(api.create().amend(bot_delay_ms=5), 503, "unavailable")
