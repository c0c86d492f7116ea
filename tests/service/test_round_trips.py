"""What a move costs in round trips to the store, which no machine's speed changes."""

import pytest

from tests.support.client import Api, new_key, ok
from tests.support.decks import ASK_HIT, go_fish
from tests.support.traffic import commands_during


@pytest.fixture
def table(own_store, launch):
    api = Api(launch(own_store).url)
    ok(api.create().step())  # the store has now been sent the scripts
    return api.create("go_fish", seed="round trips")


def next_move(table):
    view = table.view(table.view()["waiting_for"][0])
    return view["you"], view["legal_moves"][0], view["version"]


def test_an_uncontended_move_takes_two_round_trips_with_its_key_and_rate_limit(own_store, table):
    seat, move, version = next_move(table)
    sent = commands_during(
        own_store, lambda: ok(table.move(seat, move, version=version, key=new_key()))
    )
    assert len(sent) == 2, sent


def test_an_item_of_a_batch_takes_no_more_with_every_seats_view_and_the_events_before(
    own_store, table
):
    seat, move, _ = next_move(table)
    tokens = {"token": table.tokens[seat], "also_for": [table.tokens[1 - seat]]}
    batch = {"items": [{"table_id": table.id, "move": move, "after": 0, **tokens}]}
    sent = commands_during(own_store, lambda: ok(table.api.post("/v1/batch", batch, key=new_key())))
    assert len(sent) == 2, sent


@pytest.mark.parametrize("scripts_are_lost", [False, True])
def test_the_items_of_a_batch_share_their_round_trips(own_store, table, scripts_are_lost):
    tables = [go_fish(table.api) for _ in range(50)]
    items = [{"table_id": t.id, "token": t.tokens[0], "move": ASK_HIT} for t in tables]
    if scripts_are_lost:
        own_store.client.script_flush()
    before = own_store.client.info("stats")["total_writes_processed"]
    results = ok(table.api.post("/v1/batch", {"items": items}))["items"]
    answers = own_store.client.info("stats")["total_writes_processed"] - before
    assert {result["status"] for result in results} == {200}
    assert answers < len(items)  # long commands come in pieces, and the sweep for timers goes on
