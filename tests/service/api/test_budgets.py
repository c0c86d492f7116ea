"""Limits that count work and storage, at all of a caller's tables together."""

import json
import socket

import pytest

from tests.support.client import BOT, Api, ok, refused
from tests.support.decks import go_fish, short_game
from tests.support.peeking import stored_version
from tests.support.processes import eventually

ACME = "acme-0123456789abcdef"
BEHIND_A_PROXY = {"CARDTABLE_TRUSTED_PROXIES": 1}
ELSEWHERE = {"X-Forwarded-For": "192.0.2.1"}


def until_limited(request, most=400):
    """How many requests were answered first."""
    for count in range(most):
        if (response := request()).status_code == 429:
            assert int(response.headers["Retry-After"]) >= 1
            return count
    raise AssertionError("It was never limited.")


def test_work_is_shared_by_tables_and_instances_but_not_by_addresses(own_store, in_process):
    settings = {"CARDTABLE_WORK_PER_ADDRESS": 3, **BEHIND_A_PROXY}
    one, two = (Api(in_process(own_store, **settings).url) for _ in range(2))
    first, second = go_fish(one), go_fish(two)
    assert until_limited(first.get) > 10
    refused(second.get(), 429, "rate_limited")
    ok(second.get(headers=ELSEWHERE))


def test_a_long_record_costs_more_than_a_view(served_api, store, in_process):
    table = served_api.create("pig", [{**BOT, "level": "random"}] * 3, options={"max_moves": 400})
    table.play_out()
    limited = table.via(Api(in_process(store, CARDTABLE_WORK_PER_ADDRESS=5, **BEHIND_A_PROXY).url))
    views = until_limited(lambda: limited.get(headers={"X-Forwarded-For": "192.0.2.2"}))
    records = until_limited(
        lambda: limited.get("/record", headers={"X-Forwarded-For": "192.0.2.3"})
    )
    assert records < views / 4


def test_a_key_beside_a_token_pays_in_place_of_the_address(own_store, in_process):
    url = in_process(own_store, CARDTABLE_WORK_PER_ADDRESS=1, CARDTABLE_API_KEY_ACME=ACME).url
    table = go_fish(Api(url, api_key=ACME))
    until_limited(table.via(Api(url)).get)
    ok(table.get("", 0))


def test_a_caller_that_has_stored_too_much_can_still_read_and_delete(own_store, in_process):
    api = Api(in_process(own_store, CARDTABLE_STORED_KIB_PER_ADDRESS=1).url)
    table = go_fish(api)
    assert (
        5 < until_limited(lambda: api.post("/v1/tables", {"game": "war", "seats": [{}, {}]})) < 30
    )
    ok(table.get())
    assert table.delete().status_code == 204


def test_bots_stop_at_half_of_their_creators_budget(own_store, launch):
    api = Api(launch(own_store, CARDTABLE_WORK_PER_ADDRESS=10).url)
    table = api.create("kings", [BOT] * 4, options={"hands": 100})

    def is_put_off():
        due = [
            own_store.client.zscore(key, table.id) for key in own_store.client.keys("*:background")
        ]
        return due and due[0] and due[0] > (own_store.client.time()[0] + 11) * 1000

    eventually(is_put_off)
    assert 100 < stored_version(own_store, table) < 200
    ok(go_fish(api).step())


@pytest.mark.parametrize(("suffix", "who"), [("/rematch", 0), ("/seats/1/token", "host")])
def test_whatever_makes_a_table_or_a_token_counts_as_a_create(own_store, in_process, suffix, who):
    table = short_game(Api(in_process(own_store, CARDTABLE_REQUESTS_PER_ADDRESS=3).url))
    table.play_out()
    assert until_limited(lambda: table.post(suffix, who)) == 2


def test_bad_tokens_and_unknown_tables_are_limited_and_good_ones_go_on(own_store, in_process):
    api = Api(in_process(own_store, CARDTABLE_FAILURES_PER_ADDRESS=3).url)
    table = go_fish(api)
    assert until_limited(lambda: table.get("", "nonsense")) == 3
    assert until_limited(lambda: api.get(f"/v1/tables/{'0' * 24}", "token")) == 0
    ok(table.get())


def test_a_stream_ends_when_its_caller_has_caused_too_much_work(own_store, launch):
    free = Api(launch(own_store, CARDTABLE_RATE_LIMITS="off").url)
    table = free.create("pig", [{**BOT, "level": "random"}] * 3, options={"max_moves": 1_200})
    table.play_out()
    limited = table.via(Api(launch(own_store, CARDTABLE_WORK_PER_ADDRESS=1).url))
    with limited.stream(after=0) as stream:
        assert {frame["event"] for frame in stream} == {"update"}
    refused(limited.get("/stream"), 429, "rate_limited")


def test_unread_answers_are_bounded_until_their_connection_goes(own_store, launch):
    constants = {"limits.account.MOST_UNREAD_PER_CALLER": 1}
    instance = launch(own_store, constants=constants, CARDTABLE_RATE_LIMITS="off")
    api = Api(instance.url)
    table = api.create("memory", 8)
    tokens = list(table.tokens.values())
    batch = {"items": [{"table_id": table.id, "token": tokens[0], "also_for": tokens}] * 100}
    body = json.dumps(batch)
    head = f"POST /v1/batch HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}"
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", instance.port))
        deaf.sendall(f"{head}\r\nContent-Type: application/json\r\n\r\n{body}".encode() * 4)
        eventually(lambda: api.post("/v1/batch", batch).status_code == 503)
        ok(table.get())
    eventually(lambda: api.post("/v1/batch", batch).ok)
