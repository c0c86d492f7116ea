"""Moves and updates over a WebSocket. test_socket_life.py has how one opens and closes."""

import json

import pytest

from service.api.bodies import MAX_BYTES
from tests.support.client import BOT, Api, new_key, ok, refused
from tests.support.decks import ASK_HIT, ASK_MISS, go_fish, short_game
from tests.support.forking import IMPATIENT
from tests.support.platforms import KEYS, SETTINGS, Platform, seated
from tests.support.sockets import Socket, code_of


@pytest.fixture
def socket(instances):
    with Socket(instances[0].url) as opened:
        yield opened


def test_a_game_is_played_and_followed_with_each_viewers_own_events(api, socket):
    table = short_game(api)
    follows = {who: socket.follow(table, who, after=0) for who in (0, 1, "host", "spectator")}
    while (view := table.view())["status"] == "playing":
        seat = view["waiting_for"][0]
        result = socket.move(table, seat, table.view(seat)["legal_moves"][0])
        assert (result["status"], result["version"]) == (200, view["version"] + 1)
    for who, follow in follows.items():
        updates = list(socket.until_the_end(follow))
        assert [event for update in updates for event in update["events"]] == table.events(who)
        assert updates[-1]["table"] == table.view(who)


def test_a_key_holds_across_the_socket_and_http(api, socket):
    table, first, second = go_fish(api), new_key(), new_key()
    assert socket.move(table, 0, ASK_HIT, idempotency_key=first)["version"] == 2
    assert ok(table.move(0, ASK_HIT, key=first))["table"]["version"] == 2
    ok(table.move(0, ASK_MISS, key=second))
    assert socket.move(table, 0, ASK_MISS, idempotency_key=second)["version"] == 3
    reused = socket.move(table, 0, ASK_MISS, idempotency_key=first)
    assert code_of(reused) == (422, "idempotency_key_reused")


@pytest.mark.parametrize(
    ("who", "fields"),
    [
        (1, {"move": ASK_HIT}),
        (0, {"move": {**ASK_HIT, "character": "walrus"}}),
        (0, {"move": ASK_HIT, "version": 7}),
        (0, {"move": {**ASK_HIT, "target": "one"}}),
        ("spectator", {"move": ASK_HIT}),
    ],
)
def test_a_refusal_is_the_one_that_http_gives(api, instances, who, fields):
    table = go_fish(api)
    over_http = table.post("/moves", who, fields, params={"lang": "de"}).json()
    with Socket(instances[0].url, "?lang=de") as socket:
        result = socket.move(table, who, **fields)
    assert (result["status"], result["problem"]) == (over_http["status"], over_http)


def test_what_cannot_be_read_closes_nothing(api, socket):
    for data, expected in [
        ("{", (400, "malformed_json")),
        (b"\xff\xfe\xfd", (400, "malformed_json")),
        ("[" * 40 + "]" * 40, (400, "malformed_json")),
        (" " * (MAX_BYTES + 1), (413, "body_too_large")),
        ("7", (422, "invalid_request")),
        ('{"type": "unfollow", "id": {"a": 1}}', (422, "invalid_request")),
    ]:
        socket.raw.send(data)
        assert code_of(socket.next(None)) == expected
    for fields in ({"type": "dance"}, {"type": "move"}, {"type": "follow", "table_id": "0" * 24}):
        assert code_of(socket.ask(**fields)) == (422, "invalid_request")
    assert socket.move(go_fish(api), 0, ASK_HIT)["status"] == 200


def test_a_message_may_be_binary_or_in_pieces_and_its_id_a_number(api, socket):
    text = json.dumps({"type": "unfollow", "id": 7})
    for data in (text.encode(), [text[:5], text[5:]]):
        socket.raw.send(data)
        assert socket.next(7) == {"type": "result", "id": 7, "status": 200}


def test_words_come_with_lang(api, instances):
    table = go_fish(api)
    with Socket(instances[0].url, "?lang=es") as socket:
        update = socket.next(socket.follow(table, 0))["update"]
    assert update["table"] == ok(table.get("", 0, lang="es"))


def test_a_first_update_that_is_slow_to_word_is_not_sent_twice(own_store, launch):
    no_slice = {"pacing.SHORTEST_SLICE_S": 0, "pacing.LONGEST_SLICE_S": 0}
    table = go_fish(Api(launch(own_store, constants=no_slice).url))
    with Socket(table.api.urls[0], "?lang=de") as socket:
        follow = socket.follow(table, 0, after=0)
        assert socket.next(follow)["update"]["table"]["version"] == 1
        ok(table.move(0, ASK_HIT))
        assert {event["version"] for event in socket.next(follow)["update"]["events"]} == {2}


def test_an_update_that_is_being_worded_does_not_outlast_its_unfollow(own_store, launch):
    no_slice = {"pacing.SHORTEST_SLICE_S": 0, "pacing.LONGEST_SLICE_S": 0}
    api = Api(launch(own_store, constants=no_slice).url)
    with Socket(api.urls[0], "?lang=de") as socket:
        for table in [go_fish(api) for _ in range(10)]:
            follow, witness = socket.follow(table, 0), socket.follow(table, 1)
            socket.next(follow), socket.next(witness)
            socket.move(table, 0, ASK_HIT)
            socket.send("unfollow", id=follow)
            while socket.next(follow)["type"] != "result":
                pass
            socket.next(witness)
            assert socket.ask("unfollow", id=follow)["type"] == "result"


def test_after_an_unfollow_nothing_comes_and_the_id_is_free(api, socket):
    table = go_fish(api)
    follow, witness = socket.follow(table, 0), socket.follow(table, 1)
    socket.next(follow), socket.next(witness)
    assert code_of(socket.ask("follow", id=witness, table_id=table.id, token="x"))[0] == 422
    assert socket.ask("unfollow", id=follow)["status"] == 200
    ok(table.move(0, ASK_HIT))
    assert socket.next(witness)["update"]["table"]["version"] == 2
    assert socket.follow(table, 0, id=follow) == follow


def test_a_follow_ends_with_its_token_or_its_table(api, socket):
    table = go_fish(api)
    first, second = socket.follow(table, 0), socket.follow(table, 1)
    socket.next(first), socket.next(second)
    ok(table.post("/seats/0/token", "host"))
    assert code_of(socket.next(first)) == (401, "unauthorized")
    assert socket.next(second)["type"] == "update"
    table.delete()
    assert code_of(socket.next(second)) == (404, "not_found")


def test_a_long_gap_comes_in_pages(api, socket):
    table = api.create("memory", [{**BOT, "level": "random"}] * 2, seed="1")
    table.play_out()
    updates = list(socket.until_the_end(socket.follow(table, after=0)))
    assert len(updates) > 2
    assert [event for update in updates for event in update["events"]] == table.events()


def test_a_socket_has_a_hundred_follows_and_a_token_twenty(api, socket):
    tables = [go_fish(api, 4), go_fish(api)]
    for table, who in [*((tables[0], seat) for seat in range(4)), (tables[1], 0)]:
        for _ in range(19):
            socket.follow(table, who)
    socket.follow(tables[1], 0)
    refused(tables[1].get("/stream", 0), 429, "rate_limited")
    for _ in range(4):
        socket.follow(tables[1], 1)
    too_many = socket.ask("follow", table_id=tables[1].id, token=tables[1].tokens[1])
    assert code_of(too_many) == (409, "limit_reached")


def test_a_backend_acts_for_its_players(own_store, launch):
    url = launch(own_store, **SETTINGS).url
    table = go_fish(Platform(url, api_key=KEYS["CLUB"]), seated("ada", "ben"))
    move = {"table_id": table.id, "move": ASK_HIT, "player_id": "ada"}
    for key, expected in ((None, 422), (KEYS["RIVAL"], 401), (KEYS["CLUB"], 200)):
        with Socket(url, additional_headers={"X-API-Key": key} if key else {}) as socket:
            assert socket.ask("move", **move)["status"] == expected
            result = socket.ask("follow", table_id=table.id, player_id="ben")
            assert result["status"] == expected
            assert expected != 200 or socket.next(result["id"])["update"]["table"]["you"] == 1


def test_a_socket_that_is_opened_for_one_player_acts_for_no_other(own_store, launch):
    url = launch(own_store, **SETTINGS).url
    table = go_fish(Platform(url, api_key=KEYS["CLUB"]), seated("ada", "ben"))
    headers = {"X-API-Key": KEYS["CLUB"], "Cardtable-Player": "ada"}
    with Socket(url, additional_headers=headers) as socket:
        assert socket.ask("follow", table_id=table.id, player_id="ben")["status"] == 422
        assert socket.ask("move", table_id=table.id, move=ASK_HIT)["status"] == 200


def test_messages_are_limited_logged_and_counted_as_requests_are(own_store, launch):
    instance = launch(own_store, CARDTABLE_REQUESTS_PER_TOKEN=2, CARDTABLE_FAILURES_PER_ADDRESS=1)
    table = go_fish(Api(instance.url))
    table.tokens["thief"] = "ct_wrong"
    with Socket(instance.url) as socket:
        assert [socket.move(table, 1, ASK_HIT)["status"] for _ in range(3)] == [409, 409, 429]
        assert [socket.move(table, "thief", ASK_HIT)["status"] for _ in range(2)] == [401, 429]
        assert socket.move(table, 0, ASK_HIT)["status"] == 200
        socket.ask("unfollow")
    assert '"method":"WS","operation":"makeMove","status":200' in instance.log
    assert "ct_" not in instance.log
    assert 'operation="makeMove",status="409"} 2' in table.api.get("/metrics").text


def test_a_follow_outlasts_an_outage_of_the_store(own_store, launch):
    constants = {**IMPATIENT, "push.feeds.RENEW_EVERY_S": 0.1, "push.feeds.UPKEEP_EVERY_S": 0.1}
    table = go_fish(Api(launch(own_store, constants=constants).url))
    with Socket(table.api.urls[0]) as socket:
        follow = socket.follow(table, 1)
        socket.next(follow)
        own_store.kill()
        for _ in range(3):
            assert code_of(socket.move(table, 0, ASK_HIT)) == (503, "unavailable")
        own_store.start()
        assert socket.move(table, 0, ASK_HIT)["status"] == 200
        assert socket.next(follow)["update"]["table"]["version"] == 2
