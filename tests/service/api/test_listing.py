from tests.support.client import OPEN, ok, refused, undated


def all_listed(api, **query):
    page = ok(api.get("/v1/tables", **query))
    rest = all_listed(api, **{**query, "cursor": page["cursor"]}) if "cursor" in page else []
    return page["tables"] + rest


def ids_listed(api, **query):
    return [view["id"] for view in all_listed(api, **query)]


def test_a_listed_table_is_shown_with_its_code_for_as_long_as_a_seat_is_open(api):
    table = api.create(seats=[{}, OPEN], listed=True, metadata={"room": "r1"})
    unlisted = api.create(seats=[{}, OPEN])
    [entry] = [view for view in all_listed(api) if view["id"] in (table.id, unlisted.id)]
    assert undated(entry) == {**table.view("spectator"), "join_code": table.code}
    table.join()
    assert table.id not in ids_listed(api)


def test_a_table_that_everyone_has_left_is_not_listed(api):
    table = api.create(seats=[{}, {}, OPEN], listed=True)
    ok(table.post("/leave", 0))
    assert table.id in ids_listed(api)
    ok(table.post("/leave", 1))
    assert table.id not in ids_listed(api)


def test_pages_hold_each_table_once_newest_first(api):
    tables = [api.create("authors", [OPEN] * 3, listed=True) for _ in range(7)]
    api.create("war", [OPEN] * 2, listed=True)
    assert ids_listed(api, game="Authors", limit=3) == [table.id for table in reversed(tables)]
    assert ids_listed(api, game="authors", status="waiting", limit=7) == ids_listed(
        api, game="authors"
    )
    assert ids_listed(api, game="authors", status="playing") == []


def test_a_bad_filter_is_refused(api):
    for query in ({"game": "x"}, {"status": "x"}, {"limit": 0}, {"limit": 101}, {"cursor": "x"}):
        [error] = refused(api.get("/v1/tables", **query), 422, "invalid_request")["errors"]
        assert [error["field"]] == list(query)
