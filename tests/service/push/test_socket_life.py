"""How a socket opens and closes, and clients that die or do not read."""

import json
import socket
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from service.api.bodies import MAX_BYTES
from tests.support.client import BOT, Api, ok, refused
from tests.support.decks import ASK_HIT, go_fish
from tests.support.peeking import is_listened_to
from tests.support.processes import eventually
from tests.support.sockets import Socket

HANDSHAKE = (
    b"GET /v1/socket HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@contextmanager
def deaf_follower(port, table, follows=1):
    """It reads nothing after the handshake, and so answers no ping."""
    with socket.socket() as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        client.connect(("127.0.0.1", port))
        client.sendall(HANDSHAKE)
        assert client.recv(4096).startswith(b"HTTP/1.1 101 ")
        for id in range(follows):
            request = {"type": "follow", "id": id, "table_id": table.id, "after": 0}
            data = json.dumps(request | {"token": table.tokens["host"]}).encode()
            client.sendall(Frame(Opcode.TEXT, data).serialize(mask=True))
        yield


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            socket.raw.recv(timeout=30)
    return closed.value.rcvd.code


def status_of_handshake(url, **options):
    try:
        Socket(url, **options).close()
    except InvalidStatus as error:
        return error.response.status_code
    return 101


def test_a_plain_request_is_told_what_this_is(api):
    assert "WebSocket" in refused(api.get("/v1/socket"), 400, "malformed_request")["detail"]


def test_the_handshake_checks_the_origin_and_the_key(store, launch):
    url = launch(store, CARDTABLE_CORS_ORIGINS="https://app.example").url
    origins = (None, url, "https://app.example", "https://other.example", "null")
    assert [status_of_handshake(url, origin=each) for each in origins] == [101, 101, 101, 403, 403]
    assert status_of_handshake(url, additional_headers={"X-API-Key": "unknown"}) == 401


def test_it_opens_under_a_base_path(api, store, launch):
    with Socket(launch(store, CARDTABLE_BASE_PATH="/cards").url + "/cards") as opened:
        assert opened.move(go_fish(api), 0, ASK_HIT)["status"] == 200


def test_a_message_far_beyond_the_limit_closes_it(instances):
    with Socket(instances[0].url) as opened:
        opened.raw.socket.sendall(
            Frame(Opcode.TEXT, b" " * 5 * MAX_BYTES).serialize(mask=True)[:99]
        )
        assert close_code(opened) == 1009


def test_a_drain_sends_clients_elsewhere(api, store, launch):
    instance, table = launch(store), go_fish(api)
    with Socket(instance.url) as following, Socket(instance.url) as idle:
        following.follow(table, 0)
        instance.process.terminate()
        assert close_code(following) == close_code(idle) == 1012


@pytest.fixture
def impatient(own_store, launch):
    constants = {"push.websocket.PATIENCE_S": 0.4, "api.sockets.IDLE_S": 0.8}
    return launch(own_store, constants=constants)


def test_the_idle_and_the_dead_are_closed_and_a_quiet_follower_is_not(own_store, impatient):
    followed, deserted = go_fish(Api(impatient.url)), go_fish(Api(impatient.url))
    with Socket(impatient.url) as quiet, deaf_follower(impatient.port, deserted):
        follow = quiet.follow(followed, 1)
        eventually(lambda: is_listened_to(own_store, deserted))
        with Socket(impatient.url) as idle:
            assert close_code(idle) == 1000
        eventually(lambda: not is_listened_to(own_store, deserted))
        ok(followed.move(0, ASK_HIT))
        assert [quiet.next(follow)["update"]["table"]["version"] for _ in range(2)] == [1, 2]


@pytest.mark.slow
def test_a_client_that_does_not_read_holds_up_nobody_and_one_that_is_slow_misses_nothing(instances):
    instance, options = instances[0], {"max_moves": 3000, "window_ms": 600_000}
    table = Api(instance.url).create("pig", [{**BOT, "level": "random"}] * 10, options=options)
    small = socket.socket()
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    small.connect(("127.0.0.1", instance.port))
    with (
        deaf_follower(instance.port, table, follows=20),
        Socket(instance.url, "?lang=en", sock=small, max_queue=1) as slow,
        Socket(instance.url) as quick,
    ):
        late = [slow.send("follow", table_id=table.id, token=table.tokens["spectator"], after=0)]
        assert list(quick.until_the_end(quick.follow(table)))[-1]["table"]["status"] == "finished"
        assert slow.next(late[0])["status"] == 200
        versions = [event["version"] for u in slow.until_the_end(late[0]) for event in u["events"]]
    assert versions == [event["version"] for event in table.events()]
