"""What any release has stored must open, and play on, in this one."""

import json
from contextlib import ExitStack
from operator import itemgetter

import pytest
from msgspec.json import encode

from cardtable.testing.words import check_words
from engine import replay
from engine.migrations import FORMAT
from engine.registry import GAMES
from service.store.codec import decode_table
from service.tables.verification import verify
from tests.release.answers import all_about, lost
from tests.service.formats.capture import API_KEY, SETTINGS, club_receiver, play_to_the_end
from tests.service.formats.restoring import HERE, is_a_table, load, restore
from tests.service.formats.scenarios import FORFEITS, scenarios_of
from tests.support.client import ok, refused
from tests.support.decks import ASK_MISS
from tests.support.forking import ForkedInstance
from tests.support.platforms import Platform
from tests.support.processes import Store, eventually


def every_format_of(*names):
    paths = [path for name in names for path in sorted(HERE.glob(f"*/{name}.json*"))]
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(HERE)))


@pytest.fixture(scope="module")
def club():
    with club_receiver() as receiver:
        yield receiver


@pytest.fixture(scope="module")
def service(club, tmp_path_factory):
    with ExitStack() as cleanup:
        store = Store(tmp_path_factory.mktemp("store"))
        cleanup.callback(store.stop)
        settings = store.settings | SETTINGS | club.settings
        quick = {"store.queues.WEBHOOK_CHECK_MS": 1_000}
        instance = ForkedInstance(tmp_path_factory.mktemp("instance"), constants=quick, **settings)
        cleanup.callback(instance.kill)
        yield store, Platform(instance.url, api_key=API_KEY)


@pytest.fixture
def restored(service, path):
    """It is as the release showed it."""
    table, saved = restore(*service, path)
    if "events" in saved:
        assert table.events(0)[: len(saved["events"])] == saved["events"]
    if "answers" in saved:
        assert lost(saved["answers"], json.loads(json.dumps(all_about(table)))) == []
    return table, saved


def assert_it_verifies_and_replays(table):
    last = table.view(0)
    outcome = verify(table.get("/record").content).outcome
    assert (outcome.places, outcome.scores) == itemgetter("places", "scores")(last["outcome"])
    (step,) = ok(table.get("/replay", seat=0, after=last["version"] - 1))["steps"]
    assert step["table"] == last


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_every_format_has_all_its_tables(version):
    """If the newest has none, run capture.py."""
    names = {path.name.partition(".")[0] for path in HERE.glob(f"{version}/*")}
    assert names >= {"waiting", "rematched", *scenarios_of(version)}
    assert len(names & GAMES.keys()) >= 14
    assert version == 1 or "unsent_webhooks" in names


@pytest.mark.slow
@every_format_of(*GAMES)
def test_a_stored_game_knows_its_keys_finishes_and_verifies(restored):
    table, saved = restored
    repeated = ok(table.move(0, saved["move"], key="first"))["events"]
    assert repeated
    assert all(event in saved["events"] for event in repeated)
    table.play_out()
    told = ok(table.get("/events", 0, lang="de"))
    assert len(told["events"]) >= len(saved["events"])
    check_words(told)
    assert any("motions" in event for event in told["events"])
    assert_it_verifies_and_replays(table)


@every_format_of("waiting")
def test_a_stored_waiting_table_is_listed_and_can_be_joined(restored):
    table, _ = restored
    listed = ok(table.api.get("/v1/tables", status="waiting"))["tables"]
    assert [view["metadata"] for view in listed if view["id"] == table.id] == [{"room": "r1"}]
    assert table.join()["table"]["status"] == "playing"


@every_format_of("rematched")
def test_a_stored_rematch_starts_and_a_saved_record_verifies(restored):
    table, saved = restored
    assert ok(table.post("/rematch", 1))["table"]["status"] == "playing"
    assert ok(table.post("/rematch", 0))["table"]["you"] == 0
    outcome = verify(json.dumps(saved["record"]).encode()).outcome
    assert outcome
    assert replay(saved["record"])[-1].outcome == outcome


@every_format_of("players")
def test_stored_players_keep_their_seats_their_devices_and_their_listings(restored):
    table, _ = restored
    assert all(table.id in table.api.tables_of(player) for player in ("ada", "ben", "cy"))
    assert table.join(player_id="cy")["seat"] == 2
    assert table.view("tablet")["hand"] == table.view(0)["hand"]
    assert table.api.erase("ben").ok
    assert "Ben" not in table.get("", "host").text
    play_to_the_end(table)
    assert_it_verifies_and_replays(table)


@every_format_of("removed_player")
def test_a_stored_removal_keeps_the_player_out(restored):
    table, _ = restored
    table.code = table.view("host")["join_code"]
    refused(table.api.join(table.code, player_id="eve"), 403, "forbidden")
    assert table.join(player_id="fay")["seat"] == 1


@every_format_of("amended")
def test_stored_terms_a_group_and_a_seat_that_was_left_hold(restored):
    table, _ = restored
    assert table.id in table.api.listed(group="4b")
    assert table.view()["seats"][2]["level"] == "hard"
    assert table.join(player_id="ida")["seat"] == 2
    play_to_the_end(table)
    assert_it_verifies_and_replays(table)


@every_format_of("paused")
def test_a_stored_pause_holds_until_it_is_resumed(restored):
    table, _ = restored
    refused(table.move(0, ASK_MISS), 409, "paused")
    play_to_the_end(table)
    assert "timed_out" not in [event["type"] for event in table.events()]
    assert_it_verifies_and_replays(table)


@every_format_of("checkpointed", *(name for name in FORFEITS if "_in_play" not in name))
def test_a_game_that_is_over_replays_and_is_placed_as_it_was(restored):
    table, saved = restored
    replayed = ok(table.get("/replay", seat=0, after=saved["replay"]["after"]))
    assert lost(saved["replay"]["answer"], replayed) == []
    released = saved["answers"]["record"]
    for record in (released, ok(table.get("/record"))):
        for outcome in (verify(json.dumps(record).encode()).outcome, replay(record)[-1].outcome):
            assert lost(released.get("outcome"), json.loads(encode(outcome))) == []


@every_format_of("checkpointed")
def test_an_archived_game_has_a_checkpoint_that_opens(path):
    (command,) = filter(is_a_table, load(path)["commands"])
    fields = dict(zip(command[2::2], command[3::2], strict=True))
    assert "log:5" in fields
    assert decode_table(fields["checkpoint:1000"].encode(errors="surrogateescape")).version == 1_000


@every_format_of("*_in_play")
def test_a_forfeit_in_a_game_that_goes_on_keeps_its_place(restored):
    table, saved = restored
    gone = [seat["seat"] for seat in table.view()["seats"] if seat.get("forfeited")]
    then, now = saved["later_outcome"]["places"], play_to_the_end(table)["places"]
    assert [now[seat] for seat in gone] == [then[seat] for seat in gone]
    assert_it_verifies_and_replays(table)


@every_format_of("unsent_webhooks")
def test_stored_webhooks_are_sent_as_they_were_written(path, own_store, launch, club):
    _, saved = restore(own_store, None, path)
    launch(own_store, **SETTINGS, **club.settings)
    unsent = {id: body.encode() for id, body in saved["webhooks"].items()}
    eventually(lambda: unsent.keys() <= club.accepted.copy().keys())
    assert {id: club.accepted[id] for id in unsent} == unsent
