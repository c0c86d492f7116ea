"""What can go wrong. Each fault returns once whatever it broke is back in place."""

import os
import signal
from contextlib import ExitStack, contextmanager
from time import sleep

from service.store.keys import SLOTS
from service.tables.ids import shard_of
from tests.support.processes import eventually
from tests.support.relay import A_COMMIT

A_MOVE = b"/moves"  # as a client sends it
A_MESSAGE = b"\x81\xfe"  # how a move or a follow begins on a socket, whose text is masked
OUTAGE_S = 1.0


def kill_a_worker(site, chance):
    instance = chance.choice(site.instances)
    os.kill(chance.choice(eventually(instance.worker_pids)), signal.SIGKILL)


def kill_an_instance_between_a_commit_and_its_reply(site, chance):
    door, instance = chance.choice(list(zip(site.doors, site.instances, strict=True)))
    request = chance.choice([A_MOVE, A_MESSAGE])
    eventually(door.lose_reply_to(request, then=instance.kill).is_set, timeout=60)
    instance.start()


def redeploy_an_instance(site, chance):
    instance = chance.choice(site.instances)
    instance.stop()
    instance.start()


def cut_the_clients_off(site, _):
    for door in site.doors:
        door.cut()


def lose_replies_to_clients(site, chance):
    for _ in range(5):
        eventually(chance.choice(site.doors).lose_reply_to(A_MOVE).is_set, timeout=60)


def lose_replies_on_sockets(site, _):
    """At all doors, so that some moves get no answer until they are sent over HTTP."""
    with ExitStack() as losing:
        for door in site.doors:
            losing.enter_context(door.losing_replies_to(A_MESSAGE))
        sleep(OUTAGE_S)


def lose_replies_to_all_but_moves(site, chance):
    for route in (b"/pause ", b"/resume ", b"/resign ", b"/quick-match ", b"/join "):
        eventually(chance.choice(site.doors).lose_reply_to(route).is_set, timeout=90)


def delay_the_clients(site, chance):
    with _delaying(chance.choice(site.doors), 0.5):
        sleep(OUTAGE_S)


def cut_requests_off_after_their_headers(site, chance):
    door = chance.choice(site.doors)
    for _ in range(5):
        eventually(door.cut_after_headers(b"POST ").is_set, timeout=60)


def stall_a_worker(site, chance):
    worker = chance.choice(eventually(chance.choice(site.instances).worker_pids))
    os.kill(worker, signal.SIGSTOP)
    sleep(2 * OUTAGE_S)
    os.kill(worker, signal.SIGCONT)


def crowd_in_with_tables_of_bots(site, _):
    seats = [{"kind": "bot", "level": "hard"}] * 12
    tables = [site.api.create("kings", seats, options={"hands": 100}) for _ in range(10)]
    sleep(OUTAGE_S)
    for table in tables:
        assert table.delete().status_code in (204, 404)  # 404 if it had to be sent again


def refuse_webhooks(site, _):
    site.platform.is_down = True
    sleep(OUTAGE_S)
    site.platform.is_down = False


def flush_the_scripts(site, _):
    for primary in site.primaries:
        primary.client.script_flush()


def fill_the_memory(site, chance):
    client = chance.choice(site.primaries).client

    def refusals():
        return client.info("errorstats").get("errorstat_OOM", {}).get("count", 0)

    before = refusals()
    client.config_set("maxmemory", 1)
    eventually(lambda: refusals() > before, timeout=60)
    sleep(OUTAGE_S)
    client.config_set("maxmemory", 0)


def cut_the_workers_off(site, _):
    for primary in site.primaries:
        for kind in ("normal", "pubsub"):
            primary.client.client_kill_filter(_type=kind)


def lose_replies_to_commits(site, _):
    for _ in range(5):
        eventually(site.line.lose_reply_to(A_COMMIT).is_set, timeout=60)


def deliver_commits_after_their_senders_gave_up(site, _):
    with _delaying(site.line, 2.0, only=A_COMMIT):
        sleep(OUTAGE_S)
    sleep(2.0)


def kill_the_store_between_a_commit_and_its_reply(site, _):
    eventually(site.line.lose_reply_to(A_COMMIT, then=site.store.kill).is_set, timeout=60)
    sleep(OUTAGE_S)
    site.store.start()


def crash_the_primary(site, _):
    site.store.rejoin(site.store.crash_primary())


def switch_the_primary(site, _):
    old = site.store.switch_primary()
    sleep(2 * OUTAGE_S)  # in which the old one still takes writes
    site.store.rejoin(old)


def crash_a_primary_whose_replica_is_behind(site, _):
    site.store.rejoin(site.store.crash_primary(lag_s=OUTAGE_S))


def move_slots(site, chance):
    for slot in _busy_slots(site, chance, 4):
        with site.store.moving(slot):
            sleep(OUTAGE_S / 4)


def switch_a_nodes_primary(site, chance):
    site.store.switch_primary(*_busy_slots(site, chance, 1))


def take_over_from_a_nodes_primary(site, chance):
    site.store.switch_primary(*_busy_slots(site, chance, 1), "TAKEOVER")


def crash_a_node_whose_replica_is_behind(site, chance):
    site.store.rejoin(site.store.crash_primary(*_busy_slots(site, chance, 1), lag_s=OUTAGE_S))


def crash_a_nodes_primary(site, chance):
    site.store.rejoin(site.store.crash_primary(*_busy_slots(site, chance, 1)))


def _busy_slots(site, chance, count):
    tables = site.api.get("/v1/tables", status="playing").json()["tables"]
    return [SLOTS[shard_of(table["id"])] for table in chance.choices(tables, k=count)]


@contextmanager
def _delaying(relay, seconds, only=b""):
    undisturbed = relay.on_request
    relay.on_request = lambda data: sleep(seconds if only in data else 0)
    yield
    relay.on_request = undisturbed


ANYWHERE = (
    kill_a_worker,
    kill_an_instance_between_a_commit_and_its_reply,
    redeploy_an_instance,
    cut_the_clients_off,
    lose_replies_to_clients,
    lose_replies_on_sockets,
    lose_replies_to_all_but_moves,
    delay_the_clients,
    cut_requests_off_after_their_headers,
    stall_a_worker,
    crowd_in_with_tables_of_bots,
    refuse_webhooks,
    flush_the_scripts,
    fill_the_memory,
    cut_the_workers_off,
)
OF_A_SINGLE_STORE = (
    lose_replies_to_commits,
    deliver_commits_after_their_senders_gave_up,
    kill_the_store_between_a_commit_and_its_reply,
)
OF_A_CLUSTER = (move_slots, switch_a_nodes_primary, crash_a_nodes_primary)
