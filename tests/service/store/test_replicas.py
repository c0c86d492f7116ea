"""Waiting for a replica, and the way back for a client whose table a failover has rolled back."""

import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest

from service.settings import read_settings
from service.store.client import Client
from service.store.errors import Conflict
from service.store.replicas import SILENT_AFTER_MS, ask_for_live_replicas
from tests.support.client import OPEN, Api, new_key, ok, refused
from tests.support.decks import ASK_HIT, go_fish
from tests.support.forking import IMPATIENT
from tests.support.processes import Store, eventually, free_port
from tests.support.rollback import Savepoint
from tests.support.traffic import commands_during

pytestmark = pytest.mark.slow

NEVER_SILENT = {**IMPATIENT, "store.replicas.SILENT_AFTER_MS": 600_000}
SOON_SILENT = {"store.replicas.SILENT_AFTER_MS": 1_000, "store.replicas.COUNT_EVERY_S": 0.1}


@pytest.fixture
def primary(own_store):
    own_store.client.config_set("repl-diskless-sync-delay", 0)
    return own_store


@pytest.fixture
def replica(primary, tmp_path):
    running = Store(tmp_path / "replica")
    follow(running, primary)
    yield running
    running.stop()


@pytest.fixture
def table(primary, replica, launch):
    return Api(launch(primary, constants=NEVER_SILENT).url).create()


@pytest.fixture
def lone_table(own_store, launch):
    return Api(launch(own_store, constants=IMPATIENT).url).create()


def follow(replica, primary):
    replica.client.replicaof("127.0.0.1", primary.port)
    eventually(lambda: replica.client.info()["master_link_status"] == "up")
    count = primary.client.info()["connected_slaves"]
    eventually(lambda: primary.client.set("probe", "") and primary.client.wait(count, 100) == count)


def cut_off(replica):
    replica.client.replicaof("127.0.0.1", free_port())


def versions_in(store, table):
    [log] = store.client.keys(f"*{table.id}:log")
    return store.client.llen(log)


def first_move(table):
    return table.view(0)["legal_moves"][0]


def lose_a_move(store, table):
    before = Savepoint(store, table)
    assert ok(table.step())["table"]["version"] == 2
    before.restore()


def test_an_acknowledged_move_is_on_the_replica(table, replica):
    version = ok(table.move(0, first_move(table)))["table"]["version"]
    assert versions_in(replica, table) == version


@pytest.mark.parametrize("setting", ["", pytest.param(1, marks=pytest.mark.slow)])
def test_a_move_is_not_acknowledged_until_a_replica_has_it_however_often_it_is_sent(
    primary, replica, launch, setting
):
    instance = launch(primary, constants=NEVER_SILENT, CARDTABLE_STORE_REPLICAS=setting)
    table = Api(instance.url).create()
    move, key = first_move(table), new_key()
    cut_off(replica)

    refused(table.move(0, move, key=key), 503, "unavailable")
    assert versions_in(primary, table) == 2
    primary.client.client_kill_filter(_type="normal")  # a new connection has no write to wait for
    refused(table.move(0, move, key=key), 503, "unavailable")

    follow(replica, primary)
    assert ok(table.move(0, move, key=key))["table"]["version"] == 2
    assert versions_in(replica, table) == 2


def test_a_new_worker_waits_for_a_replica_that_it_has_never_seen(table, primary, replica, launch):
    move = first_move(table)
    cut_off(replica)
    eventually(lambda: not primary.client.info("replication")["connected_slaves"])
    elsewhere = table.via(Api(launch(primary, constants=NEVER_SILENT).url))
    refused(elsewhere.move(0, move), 503, "unavailable")


def test_every_replica_is_waited_for_even_one_that_came_later(table, primary, tmp_path, request):
    second = Store(tmp_path / "second")
    request.addfinalizer(second.stop)
    follow(second, primary)
    eventually(lambda: "'WAIT 2 500'" in str(commands_during(primary, table.api.create)))
    move = first_move(table)
    cut_off(second)
    refused(table.move(0, move), 503, "unavailable")


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "hung"])
def test_a_silent_replica_is_given_up_with_a_line_in_the_log(primary, replica, launch, how):
    instance = launch(primary, constants=SOON_SILENT)
    table = Api(instance.url).create()
    replica.process.send_signal(how)
    eventually(lambda: "a replica that fell silent" in instance.log)
    ok(table.step())


def test_a_number_stops_moves_for_as_long_as_a_replica_is_gone_but_not_reads(
    primary, replica, launch
):
    instance = launch(primary, constants=SOON_SILENT | IMPATIENT, CARDTABLE_STORE_REPLICAS=1)
    table = Api(instance.url).create()
    assert table.events()
    replica.kill()
    eventually(lambda: "a replica that fell silent" in instance.log)
    refused(table.move(0, first_move(table)), 503, "unavailable")
    assert table.events()


def test_zero_waits_for_no_replica(primary, replica, launch):
    table = Api(launch(primary, constants=NEVER_SILENT, CARDTABLE_STORE_REPLICAS=0).url).create()
    cut_off(replica)
    ok(table.step())


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "hung"])
def test_a_primary_that_comes_back_still_waits_for_the_replica_that_replaced_it(
    primary, replica, how
):
    client = Client(read_settings(primary.settings))

    def count():
        client.topology.close()
        return ask_for_live_replicas(client.topology.node_for(0), [0])

    eventually(lambda: count() == 1)
    primary.process.send_signal(how)
    replica.client.replicaof("NO", "ONE")
    sleep(SILENT_AFTER_MS / 1000)
    if how == signal.SIGSTOP:
        primary.process.send_signal(signal.SIGCONT)
    else:
        primary.kill()
        primary.start()
    eventually(lambda: not primary.client.info("replication")["connected_slaves"])

    assert count() == 1
    eventually(lambda: count() == 0)
    client.topology.close()


def test_a_promoted_replica_waits_for_none(table, replica, launch):
    ok(table.step())
    assert replica.client.keys("ct:*:replicas")
    replica.client.replicaof("NO", "ONE")
    ok(table.via(Api(launch(replica, constants=NEVER_SILENT).url)).step())


@pytest.mark.parametrize("mode", [["--rdb", "backup.rdb"], ["--replica"]], ids=["backup", "tap"])
def test_a_copy_that_acknowledges_nothing_is_not_counted(primary, tmp_path, mode):
    if "--rdb" in mode:
        primary.client.config_set("repl-diskless-sync-delay", 600)  # so that it stays under way
    primary.client.set("something", "to copy")
    client = Client(read_settings(primary.settings))
    command = ["redis-cli", "-u", primary.url, *mode]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as copy:
        state = "wait_bgsave" if "--rdb" in mode else "online"
        try:
            eventually(lambda: primary.client.info().get("slave0", {}).get("state") == state)
            assert ask_for_live_replicas(client.topology.node_for(0), [0]) == 0
        finally:
            copy.kill()
            client.topology.close()


@pytest.mark.parametrize("command", ["wait", "info"])
def test_a_store_that_begins_to_refuse_a_command_serves_on(primary, replica, launch, command):
    instance = launch(primary, constants=SOON_SILENT)
    table = Api(instance.url).create()
    primary.client.execute_command("ACL", "SETUSER", "default", f"-{command}")
    ok(table.step())
    eventually(lambda: "refuses INFO or WAIT" in instance.log)


def test_nobody_is_sent_an_event_that_the_replica_lacks(table, replica):
    move = first_move(table)
    with table.stream() as stream:
        next(stream)
        cut_off(replica)
        refused(table.move(0, move), 503, "unavailable")
        assert list(stream) == []
    refused(table.get("/events", after=1), 503, "unavailable")


def test_a_repeat_is_not_confirmed_by_a_primary_that_lacks_its_commit(table, primary, in_process):
    running = in_process(primary)
    store = running.services.store
    before = Savepoint(primary, table)
    ok(table.step())
    seen = running.call(lambda: store.load(table.id)).commit_id
    running.call(lambda: store.wait_for_replicas(table.id, seen))
    before.restore()
    with pytest.raises(Conflict):
        running.call(lambda: store.wait_for_replicas(table.id, seen))


def test_a_batchs_move_is_acknowledged_only_if_a_replica_has_it(table, replica):
    def statuses(item):
        answer = ok(table.api.post("/v1/batch", {"items": [item]}))
        return [each["status"] for each in answer["items"]]

    first, second = (
        {"table_id": each.id, "token": each.tokens[0], "move": first_move(each)}
        for each in (table, table.api.create())
    )
    assert statuses(first) == [200]
    assert versions_in(replica, table) == 2
    cut_off(replica)
    assert statuses(second) == [503]


def test_no_view_listing_or_refusal_shows_a_card_that_the_replica_lacks(table, replica):
    table = go_fish(table.api)
    table.api.create(seats=[{}, OPEN], listed=True)
    cut_off(replica)
    refused(table.move(0, ASK_HIT), 503, "unavailable")

    refused(table.get("", 0), 503, "unavailable")
    refused(table.get("/hint", 0), 503, "unavailable")
    refused(table.move(0, {"id": "which may I make?"}), 503, "unavailable")
    refused(table.api.get("/v1/tables"), 503, "unavailable")


def test_a_full_store_still_confirms_a_repeat_and_a_deletion(table, primary):
    move, key = first_move(table), new_key()
    ok(table.move(0, move, key=key))
    primary.client.config_set("maxmemory", 1)
    ok(table.move(0, move, key=key))
    assert table.delete().status_code == 204


def test_a_worker_drops_its_connection_to_a_primary_that_was_demoted(lone_table, own_store):
    """Behind one address, as hosted stores have, only a new connection finds the new primary."""
    move = first_move(lone_table)
    before = {client["id"] for client in own_store.client.client_list()}
    cut_off(own_store)
    refused(lone_table.move(0, move), 503, "unavailable")
    still_open = [each for each in own_store.client.client_list() if each["id"] in before]
    assert "evalsha" not in [client["cmd"] for client in still_open]


def test_a_move_from_ahead_of_its_table_is_stale_and_says_where_the_table_is(lone_table, own_store):
    move = first_move(lone_table)
    lose_a_move(own_store, lone_table)
    problem = refused(lone_table.move(0, move, version=2), 409, "stale_move")
    assert "only at version 1" in problem["detail"]
    ok(lone_table.move(0, move, version=1))


def test_a_poll_from_ahead_of_its_table_gets_the_view_without_waiting(lone_table, own_store):
    lose_a_move(own_store, lone_table)
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(lone_table.get, "/events", 1, after=2, wait=25, until="my_turn")
        eventually(answer.done)
    update = ok(answer.result())
    assert (update["table"]["version"], update["events"]) == (1, [])


def test_a_stream_resumed_from_ahead_of_its_table_starts_over_from_the_view(lone_table, own_store):
    lose_a_move(own_store, lone_table)
    with lone_table.stream(headers={"Last-Event-ID": "2"}) as stream:
        assert next(stream)["id"] == "1"
        ok(lone_table.step())
        assert next(stream)["id"] == "2"


def test_an_open_stream_follows_its_table_back(lone_table, own_store):
    before = Savepoint(own_store, lone_table)
    ok(lone_table.step())
    with lone_table.stream() as stream:
        assert next(stream)["id"] == "2"
        before.restore()
        own_store.client.client_kill_filter(_type="pubsub")  # as any failover does
        assert next(stream)["id"] == "1"


def test_an_open_stream_learns_of_another_history_of_the_same_length(lone_table, own_store):
    one, another, *_ = lone_table.view(0)["legal_moves"]
    before = Savepoint(own_store, lone_table)
    expected = ok(lone_table.move(0, another))["table"]
    other_history = Savepoint(own_store, lone_table)
    before.restore()
    ok(lone_table.move(0, one))
    with lone_table.stream(0) as stream:
        next(stream)
        other_history.restore()
        own_store.client.client_kill_filter(_type="pubsub")
        assert next(stream)["data"]["table"] == expected
