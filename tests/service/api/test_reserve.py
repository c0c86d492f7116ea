"""Past a budget, play goes on from a reserve, and everything else waits."""

import pytest

from engine.registry import GAMES
from service.limits import Account, Limits
from service.settings import Settings
from tests.support.client import Api, new_key, ok, refused, types_of
from tests.support.decks import ASK_HIT, ASK_MISS, go_fish
from tests.support.sockets import Socket, code_of

A_MINUTE = {"turn_timeout_ms": 60_000, "on_timeout": "forfeit"}
SMALL = {"CARDTABLE_WORK_PER_ADDRESS": 3}


def use_up(table):
    """With a dear request, so that the debt outlasts the test."""
    items = [{"table_id": table.id, "token": table.tokens["spectator"]}] * 100
    table.api.post("/v1/batch", {"items": items})
    refused(table.get(), 429, "rate_limited")


@pytest.fixture
def api(own_store, in_process):
    return Api(in_process(own_store, **SMALL).url)


def test_only_the_seat_that_owes_a_move_gets_through(api):
    table = go_fish(api, **A_MINUTE)
    use_up(table)
    for response in (
        api.post("/v1/tables", {"game": "war", "seats": [{}, {}]}),
        api.get("/v1/tables"),
        api.get("/v1/cards/back.png"),
        api.post("/v1/batch", {"items": [{"table_id": table.id, "token": table.tokens[1]}]}),
        table.get("/events", "host", wait=0.01),
        table.move(1, ASK_HIT),
    ):
        refused(response, 429, "rate_limited")
    assert refused(table.get("", 1), 429, "rate_limited")["retry_after_ms"] == 15_000
    ok(table.get("/events", 1, after=1, wait=0.01))
    assert table.view(0)["legal_moves"]
    ok(table.move(0, ASK_HIT))
    items = [{"table_id": table.id, "token": table.tokens[n], "move": ASK_MISS} for n in (1, 0)]
    results = ok(api.post("/v1/batch", {"items": items}))["items"]
    assert [result["status"] for result in results] == [429, 200]


def test_a_move_that_is_owed_passes_the_budget_of_storage(own_store, in_process):
    api = Api(in_process(own_store, CARDTABLE_STORED_KIB_PER_ADDRESS=1).url)
    table = go_fish(api)
    while api.post("/v1/tables", {"game": "war", "seats": [{}, {}]}).ok:
        pass
    ok(table.move(0, ASK_HIT))


def test_past_the_reserve_a_turn_is_extended_once(api, own_store, in_process):
    table = go_fish(api, **A_MINUTE)
    before = table.view()["deadline"]
    use_up(table)
    statuses = [table.move(0, {"type": "ask"}).status_code for _ in range(30)]
    assert statuses == sorted(statuses)
    assert {*statuses} == {409, 429}
    free = table.via(Api(in_process(own_store, CARDTABLE_RATE_LIMITS="off").url))
    update = ok(free.get("/events", after=1))
    assert types_of(update) == ["clock_extended"]
    assert update["table"]["deadline"] > before


def test_a_seat_that_looks_without_end_spends_nobodys_move(own_store, in_process, monkeypatch):
    monkeypatch.setattr("service.limits.account.PACE_MS", 600_000)
    api = Api(in_process(own_store, CARDTABLE_WORK_PER_ADDRESS=5).url)
    greedy, other = go_fish(api, **A_MINUTE), go_fish(api, **A_MINUTE)
    use_up(greedy)
    assert [greedy.get("", 0).status_code for _ in range(40)] == [200] * 30 + [429] * 10
    ok(greedy.move(0, ASK_HIT)), ok(other.move(0, ASK_HIT))


def test_each_seat_keeps_its_newest_connection(own_store, launch):
    instance = launch(own_store, **SMALL)
    table = go_fish(Api(instance.url), **A_MINUTE)
    with table.stream(1) as older, table.stream() as watching, Socket(instance.url) as socket:
        use_up(table)
        follow = socket.follow(table, 1)
        assert socket.move(table, 0, ASK_HIT)["status"] == 200
        assert "end" not in [frame["event"] for frame in (*older, *watching)]
        assert socket.move(table, 0, ASK_MISS)["status"] == 200
        while socket.next(follow)["update"]["table"]["version"] < 3:
            pass
        refusal = socket.ask("follow", table_id=table.id, token=table.tokens["spectator"])
        assert code_of(refusal) == (429, "rate_limited")


def test_a_proxy_that_is_not_trusted_is_named_once(store, launch):
    instance = launch(store)
    for _ in range(2):
        ok(Api(instance.url).get("/v1/tables", headers={"X-Forwarded-For": "192.0.2.1"}))
    assert instance.log.count("CARDTABLE_TRUSTED_PROXIES") == 1


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_thousand_players_fit_a_keys_default_budgets(store, in_process, monkeypatch, game):
    """250 tables of four, each with a move every two seconds that is pushed to all, with words."""
    work, stored = [], []
    monkeypatch.setattr(Account, "spend", lambda _, units: work.append(units))
    monkeypatch.setattr(Limits, "charge_commit", lambda _, change, size: stored.append(size))
    table = Api(in_process(store).url).create(game, 4, options={"max_moves": 40}, seed="1")
    while (view := table.view())["status"] == "playing":
        seat = view["waiting_for"][0]
        move = table.view(seat)["legal_moves"][0]
        del work[-2:]  # a player with a stream needs neither look
        ok(table.post("/moves", seat, {"move": move}, key=new_key(), params={"lang": "de"}))
        for each in range(4):  # a request costs more than a push
            ok(table.get("/events", each, after=view["version"], lang="de"))
    moves, a_minute = view["version"] - 1, 250 * 30
    assert sum(work) / moves * a_minute < Settings().work_per_api_key
    assert sum(stored) / 1024 / moves * a_minute < Settings().stored_kib_per_api_key / 2
