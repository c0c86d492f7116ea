"""What a platform has used, as it and its operator see it."""

import json

from service.settings import DAY_MS
from service.store import usage
from tests.support.client import BOT, Api, new_key, ok, refused
from tests.support.decks import ASK_HIT, go_fish
from tests.support.platforms import KEYS, SETTINGS, seated
from tests.support.processes import eventually
from tests.support.sockets import Socket
from tests.support.traffic import commands_during


def used(api):
    return ok(api.get("/v1/usage"))


def test_tables_and_moves_count_once_in_their_own_commits(own_store, in_process):
    url = in_process(own_store, **SETTINGS).url
    club, rival = (Api(url, api_key=KEYS[name]) for name in ("CLUB", "RIVAL"))
    table, key = go_fish(club, seated("u-ada", "u-ben")), new_key()
    table.view()  # the store has now been sent the scripts
    assert len(commands_during(own_store, lambda: ok(table.move(0, ASK_HIT, key=key)))) == 2
    ok(table.move(0, ASK_HIT, key=key))
    refused(table.move(1, ASK_HIT), 409, "not_your_turn")
    ok(table.post("/resign", 0))
    ok(table.post("/rematch", 0))
    ok(club.post("/v1/quick-match", {"game": "war", "players": 2}))
    date = table.view("host")["created_at"][:10]
    table.delete()

    assert used(club)["days"] == [{"date": date, "tables": 3, "moves": 1, "refused": 0}]
    assert used(rival)["days"] == [{"date": date, "tables": 0, "moves": 0, "refused": 0}]
    counts = {key: value for key, value in own_store.dump().items() if ":usage:" in key}
    assert "u-ada" not in str(counts)
    assert all(0 < own_store.client.pttl(key) <= 2 * usage.DAYS * DAY_MS for key in counts)


def test_it_goes_back_35_days(own_store, in_process):
    club = Api(in_process(own_store, **SETTINGS).url, api_key=KEYS["CLUB"])
    now = own_store.client.time()[0] * 1000
    for age in range(40):
        for command in usage.counting(age, "club", now - age * DAY_MS, "moves", age):
            own_store.client.execute_command(*command)
    days = used(club)["days"]
    assert [day["moves"] for day in days] == list(reversed(range(35)))
    assert sorted({day["date"] for day in days}) == [day["date"] for day in days]


def test_a_platform_past_its_budget_can_see_that_it_is(start):
    acme = start(CARDTABLE_WORK_PER_API_KEY=2, CARDTABLE_STORED_KIB_PER_API_KEY=100)
    at_first = used(acme)
    assert (at_first["work_left"], at_first["storage_left"]) == (20, 3_000)
    table = acme.create()
    eventually(lambda: acme.get("/v1/tables").status_code == 429)
    refused(table.get(), 429, "rate_limited")
    eventually(lambda: used(acme)["days"][-1]["refused"] == 2)
    assert used(acme)["work_left"] == 0 < used(acme)["storage_left"] < 3_000
    ok(acme.get("/v1/webhooks"))


def test_a_new_budget_holds_for_a_socket_that_is_open(own_store, operator, launch):
    key = operator("add", "acme")
    acme = Api(launch(own_store).url, api_key=key)
    table = go_fish(acme)
    with Socket(acme.urls[0], additional_headers={"X-API-Key": key}) as socket:
        operator("set", "acme", "--work", "1")
        eventually(lambda: used(acme)["work_left"] <= 10)
        statuses = [socket.move(table, 1, ASK_HIT)["status"] for _ in range(15)]
    assert statuses[-1] == 429


def test_logs_and_closed_metrics_name_the_platform_of_a_key_or_a_token(start):
    acme = start(CARDTABLE_METRICS_TOKEN=(token := "a-token-for-the-metrics"))
    anyone = Api(*acme.urls)
    table = go_fish(acme, [{}, BOT], bot_delay_ms=DAY_MS)
    ok(table.via(anyone).move(0, ASK_HIT))
    ok(anyone.get("/v1/tables"))
    metrics = anyone.get("/metrics", token).text
    assert 'cardtable_moves_total{game="go_fish",platform="acme"} 1.0' in metrics
    assert 'cardtable_platform_requests_total{platform="acme",status="200"} 1.0' in metrics
    lines = [json.loads(line) for line in acme.instance.log.splitlines() if "operation" in line]
    assert {line["operation"]: line.get("platform") for line in lines} == {
        "createTable": "acme",
        "makeMove": "acme",
        "listTables": None,
    }
