"""A bystander's game beside the dearest things that others can ask for, with rate limits off."""

import json
import multiprocessing
import os
import signal
import time
from contextlib import contextmanager
from statistics import median, quantiles
from time import perf_counter

from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from service.store import keys
from tests.bench.rig import API_KEY, Client, Rig, Row, resident_kib
from tests.bench.sizes import table_with_the_largest_view
from tests.support.processes import eventually

ROUNDS, SECONDS, THINKING_S = 3, 2.0, 0.003
HARD, RANDOM = {"kind": "bot", "level": "hard"}, {"kind": "bot", "level": "random"}


def rows():
    for case in CASES:
        with Rig() as rig:
            server, idle = (rig.cardtable(rig.store(), api_key=API_KEY) for _ in range(2))
            client, idle_client = rig.client(server), rig.client(idle)
            _waits_ms(client), _waits_ms(idle_client)
            neighbor, before = case(client, server.store), resident_kib(server.pid)
            alone, beside = [], []
            for _ in range(ROUNDS):
                with _stopped(server.pid):
                    alone.append(_p99(_waits_ms(idle_client)))
                with _running(neighbor, server.port):
                    beside.append(_p99(_waits_ms(client)))
            grown_mib = (resident_kib(server.pid, "VmHWM") - before) / 1024
            refusals = 'status="503"} 0.0', 'status="503"'
            metrics = client.fetch("GET", "/metrics").decode()
        has_no_503 = metrics.count(refusals[0]) == metrics.count(refusals[1])
        times = median(beside) / median(alone)
        measured = (
            f"{median(beside):.1f} ms against {median(alone):.1f} ms;"
            f" {grown_mib:.0f} MiB more; {'no' if has_no_503 else 'some'} 503"
        )
        what = f"A bystander's p99 beside {case.__doc__}"
        yield Row(what, measured, f"{times:.1f}x")


def _waits_ms(client):
    """Of single moves at Go Fish. Any refusal is an error."""
    waits, stop_at = [], perf_counter() + SECONDS
    while perf_counter() < stop_at:
        table = client.create()
        view = client.get(table.path, table.tokens[0])
        while view["status"] == "playing" and perf_counter() < stop_at:
            token = table.tokens[view["waiting_for"][0]]
            move = (view["legal_moves"] or client.get(table.path, token)["legal_moves"])[0]
            time.sleep(THINKING_S)
            sent = perf_counter()
            view = client.post(f"{table.path}/moves", {"move": move}, token)["table"]
            waits.append((perf_counter() - sent) * 1000)
    return waits


def _p99(waits):
    return quantiles(waits, n=100, method="inclusive")[-1]


@contextmanager
def _stopped(pid):
    """Its bots would otherwise play on, on the core that the idle service needs."""
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


@contextmanager
def _running(neighbor, port):
    def again_and_again():
        os.nice(19)  # it shares a core with the bystander
        client = Client(port, API_KEY)
        while True:
            neighbor(client)

    process = multiprocessing.get_context("fork").Process(target=again_and_again)
    process.start()
    try:
        yield
        assert process.is_alive()
    finally:
        process.kill()
        process.join()


def large_batches(client, _):
    """batches of 100 of the largest view, each for every token"""
    table, seat = table_with_the_largest_view(client)
    item = {"table_id": table.id, "token": table.tokens[seat]}
    batch = {"items": [{**item, "also_for": [*table.tokens, table.host_token]}] * 100}
    return lambda client: client.fetch("POST", "/v1/batch", body=batch)


def long_records(client, _):
    """records of 20,000 moves"""
    table = _long_game(client)
    return lambda client: client.fetch("GET", f"{table.path}/record", table.host_token)


def late_replays(client, _):
    """replays of such a game, each from just before a checkpoint"""
    table = _long_game(client)
    page = f"{table.path}/replay?seat=0&after=19999"
    return lambda client: client.fetch("GET", page, table.host_token)


def _long_game(client):
    table = client.create("pig", [RANDOM] * 10, options={"word": "HIPPOS"}, seed="long")
    eventually(lambda: "outcome" in client.get(table.path, table.host_token), timeout=120)
    assert client.get(table.path, table.host_token)["version"] > 20_000
    return table


def full_listings(client, _):
    """listings of 100 tables for twelve"""
    for _ in range(100):
        client.create("kings", [{"kind": "open", "name": "n" * 64}] * 12, listed=True)
    return lambda client: client.fetch("GET", "/v1/tables?limit=100")


def watched_bots(client, _):
    """1,000 tables of 12 hard bots at Kings, one of them read 40 times a second"""
    *_, table = _tables_of_bots(client, 1_000)

    def watch(client):
        client.fetch("GET", table.path, table.host_token)
        time.sleep(1 / 40)

    return watch


def waiting_batches(client, _):
    """a batch that waits on 100 such tables, and is woken by all their moves"""
    items = [{"table_id": t.id, "token": t.host_token} for t in _tables_of_bots(client, 100)]
    batch = {"items": items, "wait": 1, "until": "my_turn"}
    return lambda client: client.fetch("POST", "/v1/batch", body=batch)


def _tables_of_bots(client, count):
    options = {"options": {"hands": 100}, "bot_delay_ms": 1}
    return [client.create("kings", [HARD] * 12, **options) for _ in range(count)]


def large_erasures(client, _):
    """erasures of players who sit at 500 tables for twelve"""
    players = [f"pupil-{seat}" for seat in range(12)]
    for _ in range(500):
        client.create("kings", [{"player_id": player} for player in players])

    def erase(client):
        pages = ((each, client.get(f"/v1/tables?player_id={each}&limit=1")) for each in players)
        player = next(each for each, page in pages if page["tables"])
        client.fetch("DELETE", f"/v1/players/{player}")

    return erase


def large_deletions(client, store):
    """deletions of tables with 10,000 unsent webhooks, as format 1 could leave them"""
    tables = [client.create() for _ in range(ROUNDS * 30)]  # more than a round can delete
    for table in tables:
        own, ids = keys.TableKeys(table.id), [f"{table.id}_{n}" for n in range(10_000)]
        outbox = keys.outbox(own.shard, "acme")
        store.client.zadd(outbox, dict.fromkeys(ids, 0))
        store.client.sadd(own.references, *(f"{outbox} {each}" for each in ids))

    def is_there(table):
        return store.client.hget(keys.TableKeys(table.id).table, "head") not in (None, b"deleted")

    def delete(client):
        table = next(filter(is_there, tables))
        client.fetch("DELETE", table.path, table.host_token)

    return delete


def flooding_socket(client, _):
    """a socket that sends 1,000 moves at a time, out of turn at the table with the largest view"""
    table, seat = table_with_the_largest_view(client)
    move = client.get(table.path, table.tokens[seat])["legal_moves"][0]
    sender = {"table_id": table.id, "token": table.tokens[seat - 1]}
    burst = _frame({"type": "move", "id": 1, **sender, "move": move}) * 1_000

    def flood(client):
        with _socket(client, max_queue=None) as socket:
            socket.socket.sendall(burst)
            assert {json.loads(socket.recv())["status"] for _ in range(1_000)} == {409}

    return flood


def unread_sockets(client, _):
    """10 new sockets a second that follow 20,000 moves 100 times from the start, and do not read"""
    table, held = _long_game(client), []
    follow = {"type": "follow", "table_id": table.id, "token": table.host_token, "after": 0}
    follows = b"".join(_frame({**follow, "id": id}) for id in range(100))

    def open_another(client):
        held.append(_socket(client, max_queue=1).__enter__())
        held[-1].socket.sendall(follows)
        time.sleep(1 / 10)

    return open_another


def _socket(client, **options):
    address, key = f"ws://127.0.0.1:{client.port}/v1/socket", {"X-API-Key": API_KEY}
    return connect(address, additional_headers=key, proxy=None, max_size=None, **options)


def _frame(message):
    """Ready to send, so that the neighbor is not slowed by its own work."""
    return Frame(Opcode.TEXT, json.dumps(message).encode()).serialize(mask=True)


CASES = [
    large_batches,
    long_records,
    late_replays,
    full_listings,
    watched_bots,
    waiting_batches,
    large_erasures,
    large_deletions,
    flooding_socket,
    unread_sockets,
]
