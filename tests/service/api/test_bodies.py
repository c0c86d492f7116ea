"""What arrives on the wire, from sloppy to hostile."""

import json
import socket
from contextlib import suppress
from http.client import HTTPResponse

import pytest

from tests.support.client import OPEN, new_key, ok, refused
from tests.support.forking import ForkedInstance

JSON = "application/json"
TABLE = '{"game": "go_fish", "seats": [{"name": "Zoë"}, {}]}'
HEAD = b"POST /v1/tables HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"


@pytest.fixture
def api(served_api):
    return served_api


@pytest.fixture(scope="module")
def impatient(store, tmp_path_factory):
    constants = {"api.bodies.READ_TIMEOUT_S": 0.2}
    instance = ForkedInstance(
        tmp_path_factory.mktemp("instance"), constants=constants, **store.settings
    )
    yield instance
    instance.kill()


def create(api, data, content_type=JSON, **headers):
    return api.request(
        "POST", "/v1/tables", data=data, headers={"Content-Type": content_type, **headers}
    )


def raw_problem(instance, *pieces):
    with socket.create_connection(("127.0.0.1", instance.port), timeout=30) as connection:
        with suppress(OSError):
            for piece in pieces:
                connection.sendall(piece)
        with HTTPResponse(connection) as response:
            response.begin()
            assert response.headers["Content-Type"] == "application/problem+json"
            assert response.headers["Connection"] == "close"
            return json.load(response)


@pytest.mark.parametrize(
    ("data", "content_type"),
    [
        (TABLE.encode("utf-8-sig"), JSON),
        (TABLE.encode("utf-16"), JSON),
        (TABLE.encode("utf-16-le"), f"{JSON}; charset=UTF-16LE"),
        (TABLE.encode(), "Application/JSON;charset=UTF-8"),
        (TABLE.encode("utf-16-be"), JSON),
        (TABLE.encode("utf-32"), JSON),
        (TABLE.encode("utf-8-sig"), f'{JSON}; charset="utf-8"'),
        (TABLE.encode("utf-16"), f"{JSON}; charset=utf-16"),
        (TABLE.encode("cp850"), f"{JSON}; charset=IBM850"),
        (TABLE.encode("cp1252"), f"{JSON}; charset=windows-1252"),
        (TABLE.encode("latin-1"), f"{JSON}; charset=ISO-8859-1"),
        (f"\r\n{TABLE}\r\n".encode(), JSON),
    ],
)
def test_json_is_read_however_it_was_saved(api, data, content_type):
    assert ok(create(api, data, content_type), 201)["table"]["seats"][0]["name"] == "Zoë"


def test_a_declared_charset_is_believed_even_where_the_bytes_could_be_utf_8(api):
    created = ok(create(api, TABLE.encode(), f"{JSON}; charset=ISO-8859-1"), 201)
    assert created["table"]["seats"][0]["name"] == "ZoÃ«"


@pytest.mark.parametrize("charset", ["klingon", "hex", "zlib", "punycode", "unicode_escape"])
def test_what_is_no_charset_is_named(api, charset):
    response = create(api, TABLE.encode(), f"{JSON}; charset={charset}")
    assert charset in refused(response, 415, "unsupported_media_type")["detail"]


@pytest.mark.parametrize("charset", ["utf-8", "us-ascii", "utf-32"])
def test_a_body_that_is_not_in_its_charset_is_told_so(api, charset):
    response = create(api, TABLE.encode("latin-1"), f"{JSON}; charset={charset}")
    assert charset in refused(response, 400, "malformed_json")["detail"]


@pytest.mark.parametrize("field", ["bot_delay_ms", "keep_ms", "metadata", "options", "seats"])
@pytest.mark.parametrize("number", [2**64, -(10**400), {"n": 10**400}], ids=["big", "low", "in"])
def test_a_number_too_large_to_store_is_refused(api, field, number):
    body = json.dumps({"game": "war", "seats": [{}, {}], field: number})
    assert create(api, body.encode()).status_code == 422


def test_a_chunked_body_is_read(api):
    ok(create(api, iter([TABLE[:9].encode(), TABLE[9:].encode()])), 201)


@pytest.mark.parametrize(
    "data",
    [
        b"{",
        b"{'game': 'go_fish'}",
        b'{"game": "go_fish",}',
        b'{"bot_delay_ms": NaN}',
        b'{"bot_delay_ms": -Infinity}',
        b'{"bot_delay_ms": 1e999}',
        b'{"bot_delay_ms": ' + b"9" * 100_000 + b"}",
        b'{"seed": "\\ud800"}',
        b'{"\\udc00": 1}',
        b'{"seed": "\xed\xa0\x80"}',
        b'{"seed": "\xff"}',
        b'{"seed": "\0"}',
        b"[" * 200_000,
        b'{"game": ' + b"[" * 500 + b"]" * 500 + b"}",
    ],
    ids=lambda data: repr(data[:24]),
)
def test_what_is_not_json_is_malformed(api, data):
    refused(create(api, data), 400, "malformed_json")


@pytest.mark.parametrize("content_type", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_another_media_type_is_told_the_right_one(api, content_type):
    problem = refused(create(api, TABLE.encode(), content_type), 415, "unsupported_media_type")
    assert JSON in problem["detail"]


def test_a_huge_body_is_refused(api):
    refused(create(api, b" " * 2_000_000), 413, "body_too_large")


def test_a_body_announced_as_huge_is_refused_unread(instances):
    problem = raw_problem(instances[0], HEAD + b"Content-Length: 99999999999\r\n\r\n")
    assert problem["code"] == "body_too_large"


def test_an_endless_body_is_cut_off(instances):
    chunks = [b"10000\r\n" + b" " * 0x10000 + b"\r\n"] * 16
    problem = raw_problem(instances[0], HEAD + b"Transfer-Encoding: chunked\r\n\r\n", *chunks)
    assert problem["code"] == "body_too_large"


@pytest.mark.parametrize(
    "request_bytes",
    [
        HEAD + b"Content-Length: 50\r\n\r\n{",
        HEAD + b"Transfer-Encoding: chunked\r\n\r\nnonsense\r\n",
        HEAD + b"Content-Length: -1\r\n\r\n",
        HEAD + b"X-Long: " + b"x" * 20_000 + b"\r\n\r\n",
        HEAD + b"X-Nul: a\0b\r\n\r\n",
        b"GET /" + b"x" * 10_000 + b" HTTP/1.1\r\n\r\n",
        b"nonsense\r\n\r\n",
    ],
    ids=["slow", "bad chunk", "bad length", "long header", "nul", "long url", "not http"],
)
def test_what_is_not_whole_http_gets_a_problem_too(impatient, request_bytes):
    assert raw_problem(impatient, request_bytes)["code"] == "malformed_request"


@pytest.mark.parametrize(
    "rest",
    [
        b"Content-Length: 24\r\n\r\n",
        b"Content-Length: 24\r\n\r\n{}",
        b"Transfer-Encoding: chunked\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n",
    ],
)
def test_a_body_that_is_cut_off_does_nothing_and_can_be_sent_again(api, instances, rest):
    table, key = api.create(seats=[{}, {}, OPEN]), new_key()
    head = (
        f"POST {table.path}/start HTTP/1.1\r\nHost: x\r\nContent-Type: {JSON}\r\n"
        f"Authorization: Bearer {table.tokens['host']}\r\nIdempotency-Key: {key}\r\n"
    )
    with socket.create_connection(("127.0.0.1", instances[0].port), timeout=30) as connection:
        connection.sendall(head.encode() + rest)
        connection.shutdown(socket.SHUT_WR)
        with HTTPResponse(connection) as response:
            response.begin()
            assert json.load(response)["code"] == "malformed_request"
    started = ok(table.post("/start", "host", {"fill_with_bots": True}, key=key))
    assert [seat["kind"] for seat in started["seats"]] == ["player", "player", "bot"]


def test_a_wrong_method_is_told_the_right_ones(api):
    response = api.request("PUT", "/v1/tables")
    refused(response, 405, "method_not_allowed")
    assert response.headers["Allow"] == "GET, HEAD, OPTIONS, POST"


@pytest.mark.parametrize("path", ["/v2/games", "/client/..%2F..%2Fsettings.py", "/docs/%00"])
def test_an_unknown_path_is_a_problem(api, path):
    refused(api.get(path), 404, "not_found")
