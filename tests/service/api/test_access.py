import pytest

from tests.support.client import ok, refused
from tests.support.decks import ASK_HIT, go_fish

READS = ["", "/legal-moves", "/events", "/stream", "/record", "/hint"]
WRITES = ["/start", "/leave", "/rematch", "/stream-tickets", "/seats/0/token"]


def every_request(table, who):
    yield from (table.get(suffix, who) for suffix in READS)
    yield from (table.post(suffix, who) for suffix in WRITES)
    yield table.move(who, ASK_HIT)
    yield table.delete(who)


def test_nothing_opens_without_this_tables_own_token(api):
    table, other = go_fish(api), go_fish(api)
    for token in (None, "nonsense", "é", other.tokens[0], other.tokens["host"], table.code):
        for response in every_request(table, token):
            refused(response, 401, "unauthorized")
            assert response.headers["WWW-Authenticate"] == "Bearer"
    assert table.view()["version"] == 1


def test_the_wrong_role_is_forbidden(api):
    table = go_fish(api)
    for who in ("host", "spectator"):
        for response in (table.move(who, ASK_HIT), table.get("/hint", who)):
            refused(response, 403, "forbidden")
        for suffix in ("/leave", "/rematch"):
            refused(table.post(suffix, who), 403, "forbidden")
    for who in (0, "spectator"):
        for response in (table.post("/start", who), table.post("/seats/1/token", who)):
            refused(response, 403, "forbidden")
        refused(table.delete(who), 403, "forbidden")
    assert table.view()["version"] == 1


def test_a_deleted_table_is_gone_for_everyone(api):
    table = go_fish(api)
    assert table.delete().status_code == 204
    for response in every_request(table, "host"):
        refused(response, 404, "not_found")
    refused(api.join(table.code), 404, "not_found")


@pytest.mark.parametrize("table_id", ["x", "0" * 24, "%00", "{1}:log", "é" * 24, "f" * 2000])
def test_any_other_id_is_not_found(api, table_id):
    refused(api.get(f"/v1/tables/{table_id}", "token"), 404, "not_found")


def test_an_id_and_a_scheme_may_be_in_any_letter_case(api):
    table = go_fish(api)
    headers = {"Authorization": f"bearer  {table.tokens[0]}"}
    assert ok(api.get(f"/v1/tables/%20{table.id.upper()}", headers=headers))["you"] == 0


@pytest.mark.parametrize("form", ["{}", "W/{}", '"other", {}'])
def test_an_unchanged_view_is_not_sent_again(api, form):
    table = go_fish(api)
    headers = {"If-None-Match": form.format(table.get("", 0).headers["ETag"])}
    assert table.get("", 0, headers=headers).status_code == 304
    assert table.get("", 1, headers=headers).status_code == 200
    ok(table.move(0, ASK_HIT))
    assert table.get("", 0, headers=headers).status_code == 200


def test_no_shared_cache_may_keep_a_hand(api):
    table = go_fish(api)
    assert "private" in table.get("", 0).headers["Cache-Control"]
    assert table.get("/events", 0).headers["Cache-Control"] == "no-store"
