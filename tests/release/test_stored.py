"""What a release stored opens whole in the current code."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from engine.migrations import FORMAT, PREVIOUS_FORMAT
from service.store import keys
from service.tables.verification import verify
from tests.release import stock
from tests.release.answers import all_about, lost
from tests.release.receiver import API_KEY, Receiver
from tests.release.releases import PREVIOUS
from tests.support.client import Api, EventStream, ok, refused, types_of
from tests.support.decks import ASK_HIT
from tests.support.processes import CARDTABLE, Instance, Store, eventually
from tests.support.tools import run

pytestmark = pytest.mark.slow

every_keyed_request = pytest.mark.parametrize("make", stock.KEYED, ids=lambda make: make.__name__)


@pytest.fixture(scope="module")
def stored(release, contract, tmp_path_factory):
    """The current service, at the address and on the store of a release that has just stopped."""
    directory = tmp_path_factory.mktemp("stored")
    with ExitStack() as cleanup:
        store = Store(directory / "store")
        cleanup.callback(store.stop)
        receiver = cleanup.enter_context(Receiver())
        settings = store.settings | receiver.settings
        old = Instance(directory / "old", command=(release.cardtable, "serve"), **settings)
        cleanup.callback(old.kill)

        receiver.is_down = True
        api = Api(old.url, api_key=API_KEY)
        stored = SimpleNamespace(api=api, receiver=receiver)
        stored.running = stock.for_every_game(api, stock.running)
        stored.finished = stock.for_every_game(api, stock.finished)
        stored.tables = stock.of_every_kind(api)
        stored.keyed = {make: make(api) for make in stock.KEYED}
        stored.ticket = ok(stored.tables["streamed"].post("/stream-tickets", 0), 201)["ticket"]
        stored.cursor = ok(api.get("/v1/tables", status="waiting", limit=1))["cursor"]
        stored.before = everything(stored)
        # These come last, so that the release is gone before their timers have run.
        stored.alone = stock.for_every_game(api, stock.left_alone)
        stored.race = stock.race_left_alone(api)
        old.stop()

        receiver.is_down = False
        cleanup.callback(Instance(directory / "new", PORT=old.port, **settings).kill)
        stored.store = store
        stored.after = everything(stored)
        yield stored


def everything(stored):
    """All that can be read of the tables that stand still."""
    tables = [*stored.running.values(), *stored.finished.values(), *stored.tables.values()]
    tables += [keyed.table for keyed in stored.keyed.values()]
    ids = {table.id for table in tables}

    def listed(**query):
        page = ok(stored.api.get("/v1/tables", limit=100, **query))
        return [view for view in page["tables"] if view["id"] in ids]

    statuses = ("waiting", "playing", "finished", "abandoned")
    return {
        "tables": {table.id: all_about(table) for table in tables},
        "by API key": {table.id: table.view(None) for table in tables},
        "listings": {
            "public": ok(Api(*stored.api.urls).get("/v1/tables"))["tables"],
            "all": listed(),
            "one game": listed(game="rummy"),
            "next page": listed(status="waiting", cursor=stored.cursor),
            **{status: listed(status=status) for status in statuses},
        },
    }


def verified(table, record):
    return verify(json.dumps(record).encode(), table.created["table"]["seed_commitment"])


@pytest.mark.parametrize("part", ["tables", "by API key", "listings"])
def test_views_events_records_and_listings_are_as_the_release_gave_them(stored, part):
    assert all(stored.before[part].values())
    assert lost(stored.before[part], stored.after[part]) == []


def test_turn_clocks_bots_and_races_run_on_with_no_request(stored):
    for table in (*stored.alone.values(), stored.race):
        eventually(lambda table=table: stored.receiver.heard("table.ended", table), timeout=60)
    for game, table in stored.alone.items():
        movers = {entry.get("by") for entry in ok(table.get("/record"))["moves"]}
        assert movers >= {"timeout", "bot"}, game
    assert "race_expired" in [event["type"] for event in stored.race.events()]


def test_a_waiting_table_is_joined_by_its_code_and_starts(stored):
    table = stored.tables["waiting"]
    assert table.join()["table"]["status"] == "playing"
    view = table.view("host")
    assert (view["metadata"], view["seats"][0]["metadata"]) == ({"room": "r1"}, {"user": "u1"})
    public = ok(Api(*stored.api.urls).get("/v1/tables"))["tables"]
    assert [each["id"] for each in public] == [stored.tables["also waiting"].id]


def test_the_host_and_the_platform_still_rule_their_tables(stored):
    table = stored.tables["unlisted"]
    assert ok(table.post("/start", "host", {"fill_with_bots": True}))["status"] == "playing"
    refused(table.delete("spectator"), 403, "forbidden")
    assert table.delete(None).status_code == 204
    refused(stored.api.join(table.code), 404, "not_found")
    assert table.id not in stored.api.get("/v1/tables", limit=100).text


def test_an_open_race_is_won(stored):
    assert "won_cards" in types_of(ok(stored.tables["racing"].move(1, "slap", version=2)))


def test_a_ticket_opens_its_stream(stored):
    table = stored.tables["streamed"]
    opened = Api(*stored.api.urls).get(f"{table.path}/stream", ticket=stored.ticket, after=0)
    with EventStream(opened) as stream:
        assert next(stream)["data"]["events"] == table.events(0)
        moved = ok(table.move(0, ASK_HIT))
        assert next(stream)["data"]["events"] == moved["events"]


def test_a_half_claimed_rematch_starts(stored):
    table = stored.tables["rematched"]
    second, first = (ok(table.post("/rematch", seat))["table"] for seat in (1, 0))
    promised = stored.before["tables"][table.id][0]["view"]["rematch"]["table_id"]
    assert (first["id"], second["id"], first["status"]) == (promised, promised, "playing")
    assert first["seats"][first["you"]]["name"] == "Zoë"


@every_keyed_request
def test_a_repeat_gets_the_same_answer_and_changes_nothing(stored, make):
    keyed = stored.keyed[make]
    answer, repeated = keyed.answer, keyed.repeat().json()
    if "items" in answer:  # a repeat has the current view, which a later item has changed
        answer, repeated = (
            [item["updates"][0]["events"] for item in each["items"]] for each in (answer, repeated)
        )
    assert lost(answer, repeated) == []
    assert all_about(keyed.table) == stored.after["tables"][keyed.table.id]


@every_keyed_request
def test_the_same_key_is_refused_for_another_request(stored, make):
    answer = stored.keyed[make].send_another().json()
    problems = [item["problem"] for item in answer["items"]] if "items" in answer else [answer]
    assert {(p["status"], p["code"]) for p in problems} == {(422, "idempotency_key_reused")}


def test_the_releases_records_verify(stored, tmp_path):
    for table in (stored.tables["abandoned"], *stored.finished.values()):
        record = stored.before["tables"][table.id]["record"]
        assert verified(table, record)
    (file := tmp_path / "record.json").write_text(json.dumps(record))
    printed = run(CARDTABLE, "verify", file, "--commitment", record["seed_commitment"])
    assert printed.startswith("Verified: ")


def test_the_releases_games_can_be_replayed(stored):
    for table in stored.finished.values():
        told = stored.before["tables"][table.id][1]
        steps = ok(table.get("/replay", seat=1))["steps"]
        assert lost(told["events"], [event for step in steps for event in step["events"]]) == []
        assert lost(told["view"], steps[-1]["table"]) == []


def test_every_running_game_has_words_and_a_scene_of_the_releases_shape(stored):
    for table in stored.running.values():
        assert ok(table.get("/events", 0, lang="de"))["table"]["scene"]


def test_every_running_game_is_finished_and_verifies(stored):
    tables = stored.running.values()
    with ThreadPoolExecutor(len(tables)) as pool:
        endings = list(pool.map(lambda table: table.play_out(), tables))
    assert {view["status"] for view in endings} == {"finished"}
    for table in tables:
        assert verified(table, ok(table.get("/record")))


def test_unsent_webhooks_arrive_signed_with_the_same_ids_and_bodies(stored):
    unsent, accepted = stored.receiver.refused, stored.receiver.accepted
    kinds = {json.loads(body)["type"] for body in unsent.values()}
    assert kinds >= {"table.started", "seat.turn", "table.ended"}
    eventually(lambda: all(hook_id in accepted for hook_id in unsent), timeout=90)
    assert {hook_id: accepted[hook_id] for hook_id in unsent} == unsent


def test_only_a_store_that_could_be_shared_waits_for_the_upgrade_to_be_finished(release, stored):
    waits = release.version == PREVIOUS
    assert int(stored.store.client.get(keys.FORMAT)) == (PREVIOUS_FORMAT if waits else FORMAT)


def test_a_table_of_the_release_can_be_paused_and_resigned(stored):
    table = stored.tables["to be resigned"]
    assert ok(table.post("/pause", "host"))["paused"]
    ok(table.post("/resume", "host"))
    assert ok(table.post("/resign", 0))["outcome"]["winners"] == [1]
    assert verified(table, ok(table.get("/record")))


def test_a_private_store_opens_with_the_keys_of_callers_who_have_no_api_key(
    release, launch, tmp_path
):
    serve = ("serve", "--data-dir", tmp_path / "data")
    old = launch(None, command=(release.cardtable, *serve))
    created = stock.create(Api(old.url))
    before = all_about(created.table)
    old.stop()
    launch(None, command=(CARDTABLE, *serve), PORT=old.port)
    assert lost(created.answer, ok(created.repeat(), 201)) == []
    assert lost(before, all_about(created.table)) == []


def test_the_comparison_allows_a_new_field_and_nothing_else():
    old = {"seats": [{"out": False}]}
    assert lost(old, {"seats": [{"out": False, "new": 1}], "new": 2}) == []
    assert lost(old, {"seats": [{}]}) == ["/seats/0/out is gone"]
    assert lost(old, {"seats": [{"out": 0}]}) == ["/seats/0/out was False, and is 0"]
    assert lost(old, {"seats": old["seats"] * 2})
