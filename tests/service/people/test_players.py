"""A platform names its users, acts for them, lists their tables and moderates their seats."""

import json
from itertools import permutations

import pytest

from tests.support.client import BOT, OPEN, Api, at_once, new_key, ok, refused, types_of, undated
from tests.support.decks import ASK_HIT, ASK_MISS, go_fish
from tests.support.platforms import KEYS, SETTINGS, Platform, acting_for, reserved, seated


def fields_refused(response):
    return [error["field"] for error in refused(response, 422, "invalid_request")["errors"]]


def test_a_player_id_needs_an_api_key(api):
    table, header = go_fish(api, [{}, OPEN]), acting_for("ada")
    assert [
        fields_refused(response)
        for response in (
            api.post("/v1/tables", {"game": "war", "seats": [{}, *seated("ada")]}),
            api.post("/v1/tables", {"game": "war", "seats": [{}, OPEN], "join": "key"}),
            api.join(table.code, player_id="ada"),
            api.post("/v1/quick-match", {"game": "war", "players": 2, "player_id": "ada"}),
            api.get("/v1/tables", player_id="ada"),
            table.get("", None, headers=header),
            table.get("", "host", headers=header),
        )
    ] == [["seats.1.player_id"], ["join"], *[["player_id"]] * 3, *[["Cardtable-Player"]] * 2]
    refused(api.request("DELETE", "/v1/players/ada"), 401, "unauthorized")


@pytest.mark.parametrize(
    "seats", [seated("a", "a"), seated("a", "b" * 129), [{}, {**BOT, "player_id": "a"}]]
)
def test_a_player_id_is_short_and_names_one_person_at_a_table(club, seats):
    response = club.post("/v1/tables", {"game": "war", "seats": seats})
    assert fields_refused(response) == ["seats.1.player_id"]


@pytest.mark.parametrize("player_id", [" Zoë +%41 ", "/a//b/", "a\nb\0\n", "?#&=", "🐨" * 128])
def test_any_characters_make_an_id_on_every_route(club, player_id):
    table = go_fish(club, seated(player_id.strip(" /\n").upper()[:127] + "x", player_id))
    assert table.view("host")["seats"][1]["player_id"] == player_id
    assert ok(table.get("", None, headers=acting_for(player_id)))["you"] == 1
    assert club.tables_of(player_id) == [table.id]
    assert club.erase(player_id).status_code == 204
    assert club.tables_of(player_id) == []


@pytest.mark.parametrize("header", ["", "%ff", "a" * 129])
def test_a_header_that_names_nobody_is_never_taken_for_the_host(club, header):
    response = go_fish(club).get("", None, headers={"Cardtable-Player": header})
    assert fields_refused(response) == ["Cardtable-Player"]


def test_only_the_host_sees_an_id(club, ada, ben):
    table = go_fish(club, seated(ada, ben))
    ok(table.post("/resign", 0))
    assert [seat["player_id"] for seat in table.view("host")["seats"]] == [ada, ben]
    seen = [
        table.get(path, who).text
        for who in (0, "spectator")
        for path in ("", "/events", "/record", "/replay")
    ]
    assert "player_id" not in "".join(seen)


def test_the_header_is_as_good_as_the_seats_token(club, ada, ben):
    table, as_ada = go_fish(club, seated(ada, ben)), {"headers": acting_for(ada)}
    for path in ("", "/legal-moves", "/hint"):
        assert ok(table.get(path, None, **as_ada)) == ok(table.get(path, 0))
    assert ok(table.get("/events", None, **as_ada))["events"] == table.events(0)
    ticket = ok(table.post("/stream-tickets", None, **as_ada), 201)["ticket"]
    with table.stream(None, **as_ada) as by_header, table.stream(None, ticket=ticket) as by_ticket:
        assert [next(each)["data"]["table"]["you"] for each in (by_header, by_ticket)] == [0, 0]
    assert "Cardtable-Player" in refused(table.move(None, ASK_HIT), 403, "forbidden")["detail"]
    ok(table.post("/moves", None, {"move": ASK_HIT}, **as_ada))
    for path in ("/pause", "/abort", "/start", "/seats/1/token"):
        refused(table.post(path, None, **as_ada), 403, "forbidden")
    refused(club.request("DELETE", table.path, **as_ada), 403, "forbidden")
    assert fields_refused(club.erase(ben, **as_ada)) == ["player_id"]
    ok(table.post("/leave", None, **as_ada))
    for nobody in (ada, ben.upper()):
        refused(table.get("", None, headers=acting_for(nobody)), 403, "forbidden")


def test_idempotency_keys_are_the_players_own(club, ada, ben):
    table = club.create("war", seated(ada, ben))
    flips = [
        ok(table.post("/moves", None, {"move": {"type": "flip"}}, key="1", headers=acting_for(who)))
        for who in (ada, ben, ada)
    ]
    assert [flip["table"]["version"] for flip in flips] == [2, 3, 3]
    assert flips[2]["events"] == flips[0]["events"]


def test_rate_limits_are_the_players_own(store, in_process, ada, ben):
    instance = in_process(store, **SETTINGS, CARDTABLE_REQUESTS_PER_TOKEN=2)
    table = go_fish(Platform(instance.url, api_key=KEYS["CLUB"]), seated(ada, ben))
    statuses = [table.get("", None, headers=acting_for(ada)).status_code for _ in range(3)]
    assert statuses == [200, 200, 429]
    ok(table.get("", None, headers=acting_for(ben)))
    ok(table.get("", None))


def test_one_key_never_reaches_the_players_of_another(club, rival, ada, ben):
    ours = go_fish(club, [*seated(ada), *reserved(ben), OPEN])
    theirs, before = go_fish(rival, seated(ada, ben)), ours.view("host")
    assert (club.tables_of(ada), rival.tables_of(ada)) == ([ours.id], [theirs.id])
    refused(ours.via(rival).get("", None, headers=acting_for(ada)), 401, "unauthorized")
    refused(ours.via(rival).post("/leave", None, headers=acting_for(ada)), 401, "unauthorized")
    for player_id in (ada, ben):
        refused(rival.join(ours.code, player_id=player_id), 404, "not_found")
    read = ok(rival.post("/v1/batch", {"items": [{"table_id": ours.id, "player_id": ada}]}))
    assert read["items"][0]["status"] == 401
    assert rival.erase(ada).status_code == 204
    assert (club.tables_of(ada), rival.tables_of(ada)) == ([ours.id], [])
    assert ours.view("host") == before


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_reserved_seats_go_to_their_players_in_any_order(club, ada, ben, order):
    table = go_fish(club, [*reserved(ada), OPEN, *reserved(ben)])
    comers = [{"player_id": ada}, {}, {"player_id": ben}]
    assert [table.join(**comers[seat])["seat"] for seat in order] == list(order)


def test_reserved_seats_go_to_their_players_when_all_come_at_once(club, ada):
    player_ids = [f"{ada}-{seat}" for seat in range(6)]
    table = go_fish(club, reserved(*player_ids))
    joins = [lambda who=who: table.join(headers=acting_for(who))["seat"] for who in player_ids]
    assert at_once(*joins) == list(range(6))


def test_a_reservation_outlasts_a_leave_and_lets_nobody_else_in(club, ada, ben):
    table = go_fish(club, [*reserved(ada), OPEN, OPEN])
    refused(table.get("", None, headers=acting_for(ada)), 403, "forbidden")
    table.join(player_id=ada)
    ok(table.post("/leave", 0))
    refused(club.join(table.code, player_id=ben, seat=0), 409, "table_full")
    assert fields_refused(club.join(table.code, seat=3)) == ["seat"]
    assert [table.join(seat=2)["seat"], table.join()["seat"]] == [2, 1]
    refused(club.join(table.code), 409, "table_full")
    assert table.join(player_id=ada, seat=1)["seat"] == 0


@pytest.mark.parametrize("blank", [{"name": ""}, {"player_id": ""}, {"metadata": None}])
def test_a_struct_whose_seat_is_unset_joins_although_seat_0_is_taken(club, blank):
    table = go_fish(club, [{}, OPEN, OPEN, OPEN])
    refused(club.join(table.code, seat=0, name="Ben"), 409, "table_full")
    assert fields_refused(club.join(table.code, seat=False, **blank)) == ["seat"]
    assert ok(club.join(table.code, seat=0, **blank))["seat"] == 1
    assert ok(club.join(table.code, seat=3, **blank))["seat"] == 3


def test_whoever_joins_again_gets_their_seat_back_and_keeps_their_first_token(club, ada):
    table = go_fish(club, [{}, OPEN])
    tokens = [table.join(player_id=ada)["token"] for _ in range(6)]
    assert [table.get("", token).status_code for token in tokens] == [200, 401, 200, 200, 200, 200]
    assert table.view(tokens[-1]) == table.view(tokens[0])
    ok(table.post("/leave", tokens[0]))
    assert table.join(player_id=ada)["seat"] == 1


def test_a_seat_has_up_to_five_tokens(api):
    table, more = go_fish(api), {"keep_others": True}
    added = [ok(table.post("/seats/0/token", "host", more, key=key))["token"] for key in "ABCDA"]
    assert added[4] == added[0]
    refused(table.post("/seats/0/token", "host", more), 409, "limit_reached")
    assert {table.view(token)["you"] for token in (0, *added)} == {0}
    assert types_of({"events": table.events(1, after=1)}) == ["token_added"] * 4
    ok(table.post("/seats/0/token", "host"))
    assert {table.get("", token).status_code for token in (0, *added)} == {401}


def test_a_players_listing_follows_their_turns(club, ada, ben):
    first, second = go_fish(club, seated(ada, ben)), go_fish(club, seated(ben, ada))
    invited = club.create("war", [{}, *reserved(ada)])
    assert club.tables_of(ada) == [invited.id, second.id, first.id]
    assert club.tables_of(ada, status="waiting") == club.tables_of(ada, game="war") == [invited.id]
    cursor = ok(club.get("/v1/tables", player_id=ada, limit=2))["cursor"]
    assert club.tables_of(ada, cursor=cursor) == [first.id]

    assert club.tables_of(ada, my_turn="true") == [first.id]
    ok(second.move(0, ASK_MISS))
    assert club.tables_of(ada, my_turn="true") == [second.id, first.id]
    ok(first.post("/pause", "host"))
    own = ok(club.get("/v1/tables", my_turn="true", headers=acting_for(ada)))
    assert list(map(undated, own["tables"])) == [second.view(1)]
    ok(second.post("/leave", 1))
    assert club.tables_of(ada, my_turn="true") == []
    assert club.tables_of(ada) == [invited.id, first.id]
    assert fields_refused(club.get("/v1/tables", my_turn="true")) == ["my_turn"]
    assert fields_refused(club.get("/v1/tables", player_id="")) == ["player_id"]


def test_with_join_key_only_the_platform_seats_anyone(club, api):
    table = club.create("authors", [{}, OPEN, OPEN], join="key", listed=True)
    refused(Api(*club.urls).join(table.code), 403, "forbidden")
    assert table.id not in api.get("/v1/tables", game="authors", limit=100).text
    assert table.join()["seat"] == 1


def test_the_host_renames_a_seat(api):
    table = go_fish(api, [{"name": "Rude"}, {}])
    for who in (0, "spectator"):
        refused(table.rename(0, "Mine", who), 403, "forbidden")
    refused(table.rename(2, "Nobody"), 404, "not_found")
    assert [ok(table.rename(0, "Ada"))["version"] for _ in range(2)] == [2, 2]
    assert table.events(1, after=1) == [{"version": 2, "type": "renamed", "seat": 0}]
    assert "name" not in ok(table.rename(0, ""))["seats"][0]
    ok(table.move(0, ASK_HIT, version=1))


def test_removal_from_a_waiting_table_changes_its_code(api):
    table, key = go_fish(api, [{}, OPEN, OPEN]), new_key()
    table.join()
    refused(table.remove(1, who=0), 403, "forbidden")
    assert fields_refused(table.remove(2)) == ["seat"]
    assert table.remove(1, key=key).status_code == 204
    refused(table.get("", 1), 401, "unauthorized")
    refused(api.join(table.code), 404, "not_found")
    table.code = table.view("host")["join_code"]
    assert table.join()["seat"] == 1
    assert table.remove(1, key=key).status_code == 204
    assert table.view(1)["join_code"] == table.code


def test_removal_withdraws_an_invitation(club, ada, ben):
    table = go_fish(club, [{}, {**reserved(ada)[0], "name": "Ada"}])
    assert table.remove(1).status_code == 204
    assert club.tables_of(ada) == []
    refused(club.join(table.code, player_id=ada), 404, "not_found")
    table.code = table.view("host")["join_code"]
    assert "name" not in table.join(player_id=ben)["table"]["seats"][1]


def test_removal_in_play_is_as_leaving(api):
    table = go_fish(api)
    assert table.remove(1).status_code == 204
    seat = table.view()["seats"][1]
    assert (seat["kind"], seat["left"], "forfeited" in seat) == ("bot", True, False)


def test_nothing_of_a_removed_player_passes_to_the_next(club, ada):
    table = go_fish(club, [{**reserved(ada)[0], "name": "Ada", "metadata": {"user": "Ada"}}, OPEN])
    table.join(player_id=ada)
    assert table.remove(0).status_code == 204
    assert ok(club.join(table.view("host")["join_code"]))["seat"] == 0
    assert "ada" not in json.dumps(table.view("host")["seats"]).lower()
