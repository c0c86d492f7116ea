"""The engine's suite proves its views. This shows that the service adds no way round them."""

import json
import re

import pytest

from engine import Match
from engine.moves import as_json
from engine.registry import GAMES
from tests.support.client import OPEN, Api, new_key, ok
from tests.support.decks import A_DAY_MS, ALL_CARDS

SEED = "a seed that nobody may see"
CARD = re.compile("|".join(sorted(ALL_CARDS, key=len, reverse=True)))


def all_answers(table, who):
    reads = [table.get(suffix, who) for suffix in ("", "/events", "/hint", "/record")]
    refusals = [table.move(who, move) for move in ({"id": "x"}, "x", {"type": "x", "target": 1})]
    batch = table.api.post("/v1/batch", {"items": [{"table_id": table.id, "token": who}]})
    with table.stream(who, after=0) as stream:
        pushed = json.dumps(next(stream))
    return pushed + "".join(f"{each.headers}{each.text}" for each in (*reads, *refusals, batch))


@pytest.mark.parametrize("game", GAMES)
def test_no_answer_tells_the_seed_or_a_card_that_the_engine_hides(served_api, game):
    seats = GAMES[game].players[0]
    options = (
        {"window_ms": A_DAY_MS} if hasattr(Match(game, seats).view().options, "window_ms") else {}
    )
    table = served_api.create(game, seats, seed=SEED, options=options)
    twin = Match(game, seats, seed=SEED, options=options)
    known = {viewer: repr(twin.events(viewer)) for viewer in (*twin.seats, None)}
    for _ in range(6):
        seat = twin.waiting_for[0]
        ok(table.move(seat, dict(as_json(twin.play(seat, twin.legal_moves(seat)[-1])))))
        for viewer in known:
            known[viewer] += repr(twin.events(viewer))

    for who, token in table.tokens.items():
        viewer = who if isinstance(who, int) else None
        told = all_answers(table, token)
        assert SEED not in told
        assert set(CARD.findall(told)) == set(CARD.findall(known[viewer] + repr(twin.view(viewer))))


def test_no_token_reaches_the_store_and_no_secret_or_card_the_logs(own_store, launch):
    api_key = "key-of-the-acme-platform"
    instance = launch(own_store, CARDTABLE_API_KEY_ACME=api_key, CARDTABLE_LOG_LEVEL="debug")
    api, keys = Api(instance.url, api_key=api_key), [new_key() for _ in range(3)]
    table = api.create(seats=[{}, OPEN], key=keys[0], options={"max_moves": 10})
    secrets = [api_key, *keys, table.join(key=keys[1])["token"]]
    table.tokens[1] = ok(table.post("/seats/1/token", "host", key=keys[2]))["token"]
    ticket = ok(table.post("/stream-tickets", 0), 201)["ticket"]
    table.play_out()
    secrets += [ticket, *table.tokens.values(), ok(table.post("/rematch", 0))["token"]]
    assert list(table.via(Api(instance.url)).stream(None, ticket=ticket))
    api.get("/v1/cards/red-cow.svg")
    api.get(f"/{table.tokens[0]}", headers={"X-Request-Id": table.tokens[0]})

    files = [file for file in own_store.directory.rglob("*") if file.is_file()]
    stored = repr(own_store.dump()) + "".join(file.read_text("latin-1") for file in files)
    assert table.id in stored
    assert table.id in instance.log
    for secret in secrets:
        assert secret not in stored + instance.log
    assert not CARD.search(instance.log)
    assert table.code not in instance.log
