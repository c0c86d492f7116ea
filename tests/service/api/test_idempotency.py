import pytest

from tests.support.client import OPEN, new_key, ok, refused
from tests.support.decks import ASK_HIT, ASK_MISS, go_fish, short_game

TABLE = {"game": "go_fish", "seats": [{}, OPEN, OPEN]}


def test_a_repeated_move_gives_the_first_events_and_the_current_view(api):
    table = go_fish(api, options={"max_moves": 10})
    first = ok(table.move(0, ASK_HIT, key="1", version=1))
    table.play_out()
    repeat = ok(table.move(0, ASK_HIT, key="1", version=1))
    assert repeat["events"] == first["events"]
    assert repeat["table"] == table.view(0)
    assert repeat["table"]["version"] == 11
    assert "cursor" not in repeat


def test_a_repeat_may_be_spelled_differently(api):
    table = go_fish(api)
    ok(table.move(0, ASK_HIT, key="1"))
    respelled = {"character": "Hippo", "target": 1, "type": "ask", "card": None}
    assert ok(table.move(0, respelled, key="1"))["table"]["version"] == 2


def test_a_key_belongs_to_its_caller(api):
    table = go_fish(api)
    ok(table.move(0, ASK_MISS, key="1"))
    update = ok(table.move(1, {"type": "ask", "target": 0, "character": "hippo"}, key="1"))
    assert update["table"]["version"] == 3


def test_a_refusal_is_not_remembered(api):
    table = go_fish(api)
    ask = {"type": "ask", "target": 0, "character": "hippo"}
    refused(table.move(1, ask, key="1"), 409, "not_your_turn")
    ok(table.move(0, ASK_MISS))
    ok(table.move(1, ask, key="1"))


def test_the_same_key_with_another_body_or_route_is_refused(api):
    table = go_fish(api)
    ok(table.move(0, ASK_HIT, key="1"))
    for response in (
        table.move(0, ASK_MISS, key="1"),
        table.move(0, ASK_HIT, key="1", version=2),
        table.post("/leave", 0, key="1"),
        table.post("/stream-tickets", 0, key="1"),
    ):
        refused(response, 422, "idempotency_key_reused")
    assert table.view()["version"] == 2


def test_a_repeated_create_gives_the_same_table_and_tokens(api):
    key = new_key()
    first, repeat = (ok(api.post("/v1/tables", TABLE, key=key), 201) for _ in range(2))
    assert first == repeat
    refused(api.post("/v1/tables", {**TABLE, "seed": "x"}, key=key), 422, "idempotency_key_reused")
    refused(api.join(first["join_code"], key=key), 422, "idempotency_key_reused")


def test_a_key_whose_table_was_deleted_is_free_again(api):
    key = new_key()
    first = api.create(key=key)
    first.delete()
    second = api.create(key=key)
    assert second.id != first.id
    assert not set(second.tokens.values()) & set(first.tokens.values())


def test_a_repeated_join_gives_the_same_seat_also_when_the_table_is_full(api):
    table, other, key = api.create(**TABLE), api.create(**TABLE), new_key()
    first = table.join(key=key)
    table.join()
    repeat = ok(api.join(table.code.lower(), key=key))
    assert (repeat["seat"], repeat["token"]) == (first["seat"], first["token"])
    assert repeat["table"] == table.view(1)
    refused(api.join(other.code, key=key), 422, "idempotency_key_reused")


def test_a_join_repeated_after_leaving_does_not_show_the_successors_hand(api):
    table, key = api.create(**TABLE), new_key()
    dead = table.join(key=key)["token"]
    ok(table.post("/leave", 1))
    table.join()
    table.join()
    repeat = ok(api.join(table.code, key=key))
    assert repeat["token"] == dead
    assert repeat["table"] == table.view("spectator")


@pytest.mark.parametrize("key", ["short", "x" * 256])
def test_a_key_that_guards_tokens_must_be_long_but_not_endless(api, key):
    for response in (api.post("/v1/tables", TABLE, key=key), api.join("K7QM2XHD", key=key)):
        [error] = refused(response, 422, "invalid_request")["errors"]
        assert error["field"] == "Idempotency-Key"


def test_a_repeated_replacement_gives_the_same_token_once(api):
    table = go_fish(api)
    first, repeat = (ok(table.post("/seats/0/token", "host", key="1")) for _ in range(2))
    assert first == repeat
    assert table.view(first["token"])["version"] == 2
    refused(table.post("/seats/1/token", "host", key="1"), 422, "idempotency_key_reused")


def test_a_repeated_rematch_gives_the_same_seat_with_or_without_its_key(api):
    table = short_game(api)
    table.play_out()
    first = ok(table.post("/rematch", 0, key="1"))
    assert first == ok(table.post("/rematch", 0, key="1")) == ok(table.post("/rematch", 0))


def test_a_repeated_leave_meets_a_dead_token(api):
    table = go_fish(api)
    ok(table.post("/leave", 1, key="1"))
    refused(table.post("/leave", 1, key="1"), 401, "unauthorized")
