"""What an idle stream or socket costs, and how soon a stream hears of a move."""

import resource
import socket
from functools import partial
from statistics import median
from time import perf_counter

from msgspec import json
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.bench.rig import Rig, Row, alternate, compared, ratio, resident_kib

STREAMS = 5_000
SEATS = 4


def rows():
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with Rig() as rig:
        crowded, empty = rig.cardtable(rig.store()), rig.cardtable(rig.store())
        yield _push_latency(rig, empty)
        yield _memory(rig, rig.cardtable(rig.store()), _open_socket, "sockets")
        yield _memory(rig, crowded, _open_stream, "streams")
        waits = alternate(
            15,
            crowded=partial(_view_us, rig.client(crowded)),
            empty=partial(_view_us, rig.client(empty)),
        )
        beside, alone = waits.values()
        measured = f"{median(beside):.0f} µs against {median(alone):.0f} µs"
        what = "A plain request beside them against without, median"
        yield compared(what, measured, ratio(beside, alone))


def _push_latency(rig, server):
    loads = {way: rig.load(way, server, moves=400, lanes=1) for way in ("pushed", "plain")}
    pushed, plain = ([each.p99_ms for each in way] for way in alternate(7, **loads).values())
    rig.finish_games()
    what = "From a move to all streams, unloaded: p99 against a plain move's"
    measured = f"{median(pushed):.1f} ms against {median(plain):.1f} ms"
    return compared(what, measured, ratio(pushed, plain))


def _memory(rig, server, open_one, kind):
    client = rig.client(server)
    tables = [client.create(seats=[{}] * SEATS) for _ in range(STREAMS // SEATS)]
    before = resident_kib(server.pid)
    for table in tables:
        for token in table.tokens:
            open_one(rig, server, table, token)
    assert f"cardtable_streams {STREAMS}" in client.fetch("GET", "/metrics").decode()
    each = (resident_kib(server.pid) - before) / STREAMS
    what = f"Memory for each of {STREAMS:,} idle {kind} on one worker"
    return Row(what, "", f"{each:.1f} KiB")


def _open_stream(rig, server, table, token):
    stream = rig.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=30))
    headers = f"Host: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
    stream.sendall(f"GET {table.path}/stream HTTP/1.1\r\n{headers}\r\n".encode())
    with stream.makefile("rb") as lines:
        assert b"event: update\n" in lines


def _open_socket(rig, server, table, token):
    """With no thread to answer pings, so it is dropped in half a minute."""
    connection = rig.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=30))
    protocol = ClientProtocol(parse_uri("ws://127.0.0.1/v1/socket"))

    def exchange(events):
        connection.sendall(b"".join(protocol.data_to_send()))
        while events > 0:
            protocol.receive_data(connection.recv(65_536))
            events -= len(protocol.events_received())

    protocol.send_request(protocol.connect())
    exchange(events=1)
    protocol.send_text(
        json.encode({"type": "follow", "id": 1, "table_id": table.id, "token": token})
    )
    exchange(events=2)


def _view_us(client):
    table = client.create()
    waits = []
    for _ in range(150):
        sent = perf_counter()
        client.fetch("GET", table.path, table.tokens[0])
        waits.append(perf_counter() - sent)
    return median(waits) * 1e6
