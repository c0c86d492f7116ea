"""The routes, fields and errors of a release are all still there."""

import copy

import pytest

from tests.release.contracts import Contract
from tests.release.stock import use_every_operation
from tests.support.client import OPEN, Api, ok
from tests.support.decks import ASK_HIT, ASK_MISS, go_fish, short_game
from tests.support.platforms import KEYS, SETTINGS, Platform

pytestmark = pytest.mark.slow

# Only a fault of ours, or damage to the store, brings these about.
NOT_PROVOKED = {"internal_error", "table_unreadable"}


def test_the_contract_that_is_served_keeps_all_of_the_releases(contract, api):
    assert contract.broken_by(Contract(ok(api.get("/openapi.json")))) == []


MOVES = "paths /v1/tables/{table_id}/moves post"
SCHEMAS = "components schemas"


@pytest.mark.parametrize(
    ("place", "planted", "complaint"),
    [
        ("paths /v1/join", None, "POST /v1/join is gone"),
        (f"{MOVES} responses 409", None, "409 is gone"),
        (f"{MOVES} responses 409 description", "`game_over`", "409 stale_move is gone"),
        (f"{MOVES} parameters", [], "header:Idempotency-Key is gone"),
        (f"{SCHEMAS} KingsPlace properties card", None, "kings squares [] places [] card is gone"),
        (f"{SCHEMAS} WebhookData properties seat", None, "data seat is gone"),
        (f"{SCHEMAS} Hint properties version type", "string", "version has another type"),
        (f"{SCHEMAS} Hint required", ["move"], "version is no longer required"),
        (f"{SCHEMAS} JoinRequest required", ["code", "name"], "name is now required"),
        (f"{SCHEMAS} JoinRequest properties name maxLength", 8, "name has another maxLength"),
    ],
)
def test_the_comparison_finds_a_planted_change(contract, place, planted, complaint):
    *path, last = place.split()
    part = document = copy.deepcopy(contract.document)
    for key in path:
        part = part[key]
    del part[last]
    if planted is not None:
        part[last] = planted
    assert any(line.endswith(complaint) for line in contract.broken_by(Contract(document)))


def test_every_operation_answers_as_the_releases_contract_says(contract, own_store, launch):
    contract.succeeded.clear()
    use_every_operation(Platform(launch(own_store, **SETTINGS).url, api_key=KEYS["CLUB"]))
    assert contract.succeeded == set(contract.operations)


def test_every_error_has_its_code_and_its_status(release, own_store, launch):
    api = Api(launch(own_store, CARDTABLE_WRONG_CODES_PER_ADDRESS=1).url)
    waiting, playing, over = api.create(seats=[{}, OPEN]), go_fish(api), short_game(api)
    ok(playing.move(0, ASK_HIT, key="used"))
    over.play_out()

    def send(data, media_type="application/json"):
        return api.request("POST", "/v1/tables", data=data, headers={"Content-Type": media_type})

    answers = {
        "malformed_json": send("{"),
        "malformed_request": api.get("/v1/tables/x/y", headers={"X-Long": "x" * 20_000}),
        "unauthorized": playing.get("", "no-such-token"),
        "forbidden": playing.delete(0),
        "not_found": api.get("/v1/games/chess"),
        "method_not_allowed": api.request("PUT", "/v1/games"),
        "not_started": waiting.move(0, ASK_HIT),
        "game_over": over.move(0, ASK_HIT),
        "stale_move": playing.move(0, ASK_MISS, version=1),
        "not_your_turn": playing.move(1, ASK_HIT),
        "illegal_move": playing.move(0, {**ASK_HIT, "character": "lion"}),
        "table_full": api.join(playing.code),
        "game_not_over": playing.get("/record"),
        "body_too_large": send(" " * 300_000),
        "unsupported_media_type": send("{}", "text/plain"),
        "invalid_request": send("{}"),
        "idempotency_key_reused": playing.move(0, ASK_MISS, key="used"),
        "rate_limited": [api.join("AAAAAA") for _ in range(3)][-1],
    }
    if release.version != "1.0":
        ok(playing.post("/pause", "host"))
        answers["paused"] = playing.move(0, ASK_MISS)
        for _ in range(5):
            answers["limit_reached"] = playing.post("/seats/0/token", "host", {"keep_others": True})
    own_store.kill()
    answers["unavailable"] = playing.get()

    documented = release.find(r"^\| (\d{3}) \| `(\w+)` \|", "docs/reference.md")
    assert {code: (got.status_code, got.json()["code"]) for code, got in answers.items()} == {
        code: (int(status), code) for status, code in documented if code not in NOT_PROVOKED
    }
