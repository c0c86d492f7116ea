"""Clients that send every field that the contract declares, with blanks in the unset ones."""

import pytest
from msgspec import json

from engine import list_games
from engine.moves import find
from engine.registry import GAMES
from service.api.schemas.requests import BatchRequest, MoveRequest
from service.api.schemas.tables import JoinRequest, TableRequest
from tests.support.client import ok, refused, types_of
from tests.support.contract import CONTRACT
from tests.support.decks import ASK_HIT, ASK_MISS, go_fish, open_race

SCHEMAS = CONTRACT["components"]["schemas"]
BLANKS = {"string": "", "integer": 0, "number": 0.0, "boolean": False, "array": [], "object": {}}
OPTIONS_WITH_A_REAL_BLANK = {"must_meld": False, "lag_allowance_ms": 0, "race_alerts": False}


def whole(schema, /, **given):
    def blank(field):
        reference = field.get("$ref")
        return whole(reference.rpartition("/")[2]) if reference else BLANKS[field["type"]]

    return {name: blank(field) for name, field in SCHEMAS[schema]["properties"].items()} | given


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_created_and_played(api, game):
    count = list_games()[game][0]
    table = api.create(**whole("TableRequest", game=game, seats=[whole("SeatRequest")] * count))
    view, usual = table.view(), api.create(game, count).view()["options"]
    expected = {n: OPTIONS_WITH_A_REAL_BLANK.get(n, usual[n]) for n in usual}
    assert view["options"] == expected | {"dealer": 0}  # a real seat, in every game
    assert not view["rigged"]
    assert "deadline" not in view

    seat = view["waiting_for"][0]
    move = whole("Move", **table.view(seat)["legal_moves"][0])
    assert ok(table.post("/moves", seat, whole("MoveRequest", move=move)))["table"]["version"] == 2


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_type_of_move_is_found_whole_by_its_fields_and_by_its_id(game):
    def example(kind, number):
        values = {"character": "cow", "card": "red-cow", "color": "red", "cards": ("red-cow",)}
        return kind(*(values.get(name, number) for name in kind.__struct_fields__))

    legal = [example(kind, number) for kind in game.move_types for number in (0, 1)]
    for move in legal:
        by_fields = json.decode(json.encode(move))
        for given in (by_fields, {"id": move.id}, {"id": move.id, **by_fields}):
            loaded = MoveRequest().load(whole("MoveRequest", move=whole("Move", **given)))
            assert find(loaded["move"], legal, game.move_types) == move


def test_a_table_is_joined_and_started(api):
    table = api.create(seats=[whole("SeatRequest", kind=k) for k in ("open", "open", "bot")])
    table.join(**{n: blank for n, blank in whole("JoinRequest").items() if n != "code"})
    seats = ok(table.post("/start", "host", whole("StartRequest", fill_with_bots=True)))["seats"]
    assert [seat.get("level") for seat in seats] == [None, "easy", "easy"]


def test_a_batch_moves_and_reads(api):
    table = go_fish(api)
    read = whole("BatchItem", table_id=table.id, token=table.tokens[0])
    hit, miss = (whole("Move", **move) for move in (ASK_HIT, ASK_MISS))
    items = [read, read | {"move": hit}, read | {"move": miss, "after": 2}]
    results = ok(api.post("/v1/batch", {"items": items}))["items"]
    versions = [{event["version"] for event in each["updates"][0]["events"]} for each in results]
    assert versions == [{1}, {1, 2}, {3}]


def test_a_blank_move_is_refused_where_a_move_is_needed(api):
    problem = refused(go_fish(api).post("/moves", 0, whole("MoveRequest")), 422, "invalid_request")
    assert "`id` or a `type`" in problem["detail"]


@pytest.mark.parametrize(
    ("move", "sent", "counted"),
    [
        ({"id": "slap", "type": "slap", "cards": [], "card": None}, 0, 0),
        ({"type": "pick", "position": 0}, 0, 0),
        (whole("Move", id="slap"), 0, None),
        ({"type": "Slap", "target": 0, "card": None}, 0.0, None),
        (whole("Move", id="slap"), 250, 250),
    ],
)
def test_a_reaction_of_zero_is_unmeasured_only_in_a_call_with_blanks(move, sent, counted):
    assert MoveRequest().load({"move": move, "reaction_ms": sent}).get("reaction_ms") == counted


def test_a_call_with_a_blank_version_is_never_punished(api):
    table = open_race(api, options={"false_calls": "penalty"})
    call = whole("MoveRequest", move=whole("Move", type="slap"))
    assert "version" in refused(table.post("/moves", 1, call), 422, "invalid_request")["detail"]
    assert "slapped" in types_of(ok(table.post("/moves", 1, call | {"version": 2})))


def test_a_blank_that_a_field_takes_is_kept_since_receipts_have_its_fingerprint():
    item = {"table_id": "a", "token": "b", "idempotency_key": "", "after": 0, "reaction_ms": 0}
    items = [item | {"version": 0}, item | {"move": {"id": "pick:0", "position": 0}}]
    assert BatchRequest().load({"items": items}) == {"items": items}
    join = {"code": "", "name": "", "metadata": {}}
    assert JoinRequest().load(join) == join
    assert TableRequest().load({"game": "war", "seats": [{}], "metadata": {}}).config.metadata == {}
