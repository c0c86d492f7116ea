"""Games go on while Sentinel changes the primary, and while a cluster moves or loses slots."""

import signal
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from service.settings import read_settings
from service.store import keys
from service.store.client import Client
from service.store.keys import SLOTS
from service.store.queues import Queue
from service.tables.ids import shard_of
from tests.support.client import Api, ok, refused
from tests.support.decks import ASK_HIT, ASK_MISS, go_fish
from tests.support.patience import PatientApi
from tests.support.peeking import is_listened_to
from tests.support.processes import SERVE, eventually
from tests.support.topologies import Cluster, Sentinel

pytestmark = pytest.mark.slow

SHORT = {"max_moves": 12}


@pytest.fixture
def form(tmp_path):
    with ExitStack() as cleanup:

        def start(kind, **layout):
            group = kind(tmp_path, **layout)
            cleanup.callback(group.stop)
            return group

        yield start


def slot_of(table):
    return SLOTS[shard_of(table.id)]


def tables_by_node(cluster, count, create):
    """A table on each of `count` nodes."""
    tables = {}
    while len(tables) < count:
        table = create()
        tables[cluster.owner_of(slot_of(table))] = table
    return tables


def play_through(table, fault):
    """The fault comes between two moves, and a stream must hear the whole game all the same."""
    with ThreadPoolExecutor() as pool:
        heard = pool.submit(list, table.api.follow(table))
        ok(table.step())
        fault()
        assert table.play_out()["status"] == "finished"
        assert [event for update in heard.result() for event in update["events"]] == table.events()
    assert len(ok(table.get("/record"))["moves"]) == SHORT["max_moves"]


def test_a_game_goes_on_when_the_primary_and_a_sentinel_die(form, launch):
    group = form(Sentinel, dead_after_ms=1_500)
    table = PatientApi(launch(group).url).create(options=SHORT)

    def fault():
        group.sentinels[0].kill()
        group.crash_primary()

    play_through(table, fault)


def test_workers_leave_an_old_primary_that_still_takes_writes(form, launch):
    group = form(Sentinel)
    table = Api(launch(group).url).create()
    with table.stream() as stream:
        next(stream)
        # Sentinel would demote it some seconds later, and that would drive the workers off.
        group.primary.ask("ACL", "SETUSER", "default", "-slaveof", "-replicaof")
        group.switch_primary()
        eventually(lambda: group.primary.client.pubsub_channels("ct:*"))

        version = ok(table.step())["table"]["version"]

        assert next(stream)["id"] == str(version)
    assert group.client.llen(keys.TableKeys(table.id).log) == version


def test_a_game_goes_on_with_every_sentinel_gone(form, launch):
    group = form(Sentinel)
    table = Api(launch(group).url).create(options=SHORT)
    for sentinel in group.sentinels:
        sentinel.kill()
    assert table.play_out()["status"] == "finished"


def test_tables_spread_evenly_over_a_cluster(form, launch):
    cluster = form(Cluster)
    shards = Counter(cluster.owner_of(slot) for slot in SLOTS)
    assert sorted(shards.values()) == [21, 21, 22]

    api = Api(launch(cluster).url)
    for _ in range(150):
        api.create()
    tables = [len(node.client.keys("ct:*:log")) for node in cluster.servers]
    assert sum(tables) == 150
    assert min(tables) >= 20  # five standard deviations below a third


def test_a_game_goes_on_while_its_slot_moves_back_and_forth(form, launch):
    cluster = form(Cluster)
    table = PatientApi(launch(cluster).url).create(options=SHORT)

    def fault():
        for _ in range(3):
            with ThreadPoolExecutor() as pool, cluster.moving(slot_of(table)):
                pool.submit(table.step)

    play_through(table, fault)


def test_a_move_is_published_on_its_own_node_alone(form, launch):
    cluster = form(Cluster)
    if int(cluster.servers[0].client.info()["redis_version"].partition(".")[0]) < 7:
        pytest.skip("Redis 6 has no sharded pub/sub")
    table = go_fish(Api(launch(cluster).url))
    with table.via(Api(launch(cluster).url)).stream() as stream:
        next(stream)
        eventually(lambda: is_listened_to(cluster, table))
        ok(table.move(0, ASK_HIT))
        assert next(stream)["id"] == "2"
        with cluster.moving(slot_of(table)):
            pass
        eventually(lambda: cluster.owner_of(slot_of(table)).client.pubsub_shardchannels())
        ok(table.move(0, ASK_MISS))
        assert next(stream)["id"] == "3"
    for node in cluster.servers:
        assert b"publish_received" not in node.ask("CLUSTER", "INFO")
        assert b"publishshard_received" not in node.ask("CLUSTER", "INFO")


def test_the_only_timer_of_a_moving_slot_survives_being_claimed(form):
    cluster = form(Cluster)
    client = Client(read_settings(cluster.settings))
    client.execute(("ZADD", keys.timers(0), 0, "00"))
    with cluster.moving(SLOTS[0]):
        claims = Queue(client, keys.timers, lease_ms=1, check_ms=1).claim([0], limit=1)
    left = client.execute(("ZRANGE", keys.timers(0), 0, -1))
    client.topology.close()
    assert [claim.member for claim in claims] == ["00"]
    assert left == [b"00"]


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "hung"])
def test_a_node_that_is_down_takes_only_its_own_tables(form, launch, how):
    cluster = form(Cluster)
    api = Api(launch(cluster).url)
    tables = tables_by_node(cluster, 3, lambda: api.create(options=SHORT))
    # The one that counts our requests, so that the limits must do without it too.
    [counting] = [node for node in cluster.servers if node.client.keys("ct:*:counter:*")]

    counting.process.send_signal(how)

    items = [{"table_id": t.id, "token": t.tokens[0]} for t in tables.values()] * 2
    statuses = [each["status"] for each in ok(api.post("/v1/batch", {"items": items}))["items"]]
    assert statuses == [503 if node is counting else 200 for node in tables] * 2
    refused(tables.pop(counting).get(), 503, "unavailable")
    ok(api.get("/readyz"))
    for table in tables.values():
        assert table.play_out()["status"] == "finished"
    eventually(lambda: api.post("/v1/tables", {"game": "war", "seats": [{}, {}]}).ok)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP], ids=["dead", "hung"])
def test_a_batchs_move_does_not_wait_for_another_node_that_is_down(form, launch, how):
    cluster = form(Cluster)
    api = Api(launch(cluster).url)
    (down, lost), (up, healthy) = tables_by_node(cluster, 2, lambda: go_fish(api)).items()
    items = [{"table_id": t.id, "token": t.tokens[0], "move": ASK_HIT} for t in (lost, healthy)]
    items.append({**items[1], "move": ASK_MISS})
    down.process.send_signal(how)

    with ThreadPoolExecutor() as pool, up.client.monitor() as monitor:
        answer = pool.submit(api.post, "/v1/batch", {"items": items})
        for _ in "12":
            next(each for each in monitor.listen() if each["command"].startswith("RPUSH"))
        assert not answer.done()
    assert [each["status"] for each in ok(answer.result())["items"]] == [503, 200, 200]


def test_an_instance_starts_while_the_node_that_it_was_given_is_down(form, launch):
    cluster = form(Cluster)
    cluster.servers[0].kill()
    instance = launch(cluster, command=SERVE, CARDTABLE_STORE_PEERS=cluster.servers[1].address)
    assert "Part of the store does not answer" in instance.log
    eventually(lambda: Api(instance.url).get("/readyz").ok)


@pytest.mark.parametrize("replicas", ["", 0, 1])
def test_a_game_goes_on_when_a_clusters_replica_takes_over(form, launch, replicas):
    cluster = form(Cluster, replicated=True)
    instance = launch(cluster, CARDTABLE_STORE_REPLICAS=replicas)
    table = PatientApi(instance.url).create(options=SHORT)
    play_through(table, lambda: cluster.switch_primary(slot_of(table)))
