"""A platform's calls."""

import pickle
from datetime import UTC, datetime
from uuid import uuid4

import pytest

from cardtable import Client
from cardtable.client import ApiError
from tests.support.forking import ForkedInstance

KEY = "acme-0123456789abcdef"


@pytest.fixture(scope="module")
def acme(store, tmp_path_factory):
    directory = tmp_path_factory.mktemp("instance")
    instance = ForkedInstance(directory, **store.settings, CARDTABLE_API_KEY_ACME=KEY)
    with Client(instance.url, KEY) as client:
        yield client
    instance.kill()


def ids(updates):
    return [update.table["id"] for update in updates]


@pytest.mark.parametrize("ada", ["ada", "..", "Zoë /?#%2F+ 😀"])
def test_a_player_is_acted_for_listed_and_erased(acme, ada):
    table = acme.create("go_fish", [{"player_id": ada, "name": "Ada"}, "open"])
    assert table.get().view is None
    ben = acme.join(table.join_code, name="Ben")
    assert ids(acme.tables(player_id=ada, my_turn=True)) == [table.id]

    hers = acme.table(table.id, player_id=ada)
    seen = hers.get()
    moved = hers.move(seen.view.legal_moves[0], seen.version)
    assert (moved.version, moved.events[0].type) == (seen.version + 1, "asked")
    assert ben.poll(seen.version).events[0] == moved.events[0]

    acme.erase(ada)
    assert ids(acme.tables(player_id=ada)) == []
    assert "name" not in ben.get().table["seats"][0]


def test_a_listing_goes_through_all_its_pages(acme):
    player = str(uuid4())
    tables = [acme.create("war", [{"player_id": player}, "open"]) for _ in range(5)]
    assert sorted(ids(acme.tables(player_id=player, limit=2))) == sorted(t.id for t in tables)


def test_the_api_key_runs_even_a_competitive_table(acme):
    table = acme.create("go_fish", ["player"] * 3, competitive=True)
    assert table.pause().table["paused"]
    with pytest.raises(ApiError, match="409 paused"):
        table.seats[0].move("ask:1:cow")
    assert "paused" not in table.resume().table
    assert table.rename(1, "Ben").table["seats"][1]["name"] == "Ben"
    table.remove(2)
    assert table.get().table["seats"][2]["left"]
    with pytest.raises(ApiError, match="403 forbidden"):
        acme.table(table.id, table.host_token).abort()
    assert table.abort().status == table.record()["status"] == "abandoned"


def test_players_play_by_their_ids_and_meet_again(acme):
    names = [str(uuid4()) for _ in range(2)]
    table = acme.create("war", [{"player_id": name} for name in names], options={"max_moves": 10})
    players = [acme.table(table.id, player_id=name) for name in names]
    last, _ = acme.play(dict.fromkeys(players, "easy"))
    assert last.view.outcome.winners == table.record()["outcome"]["winners"]
    assert [step.version for step in table.replay()] == list(range(1, 12))

    again = [player.rematch() for player in players]
    assert again[0].get().table["rematch_of"] == table.id
    assert again[0].resign().view.outcome.forfeited == [0]
    assert acme.table(again[0].id, table.spectator_token).get().view.you is None


def test_a_platform_looks_after_its_tables_and_itself(acme):
    group = str(uuid4())
    table = acme.create("war", ["player"] * 2, group=group, idempotency_key=group)
    assert acme.create("war", ["player"] * 2, group=group, idempotency_key=group).id == table.id
    changed = table.change_terms(turn_timeout_ms=600_000).table
    assert changed["turn_timeout_ms"] == 600_000
    assert ids(acme.tables(group=group, updated_before=datetime(2200, 1, 1, tzinfo=UTC))) == [
        table.id
    ]
    assert acme.usage()["days"][-1]["tables"] > 0
    assert acme.webhooks() == acme.resume_webhooks() == {"pending": 0, "stopped": False}
    assert "no webhook" in acme.test_webhook()["error"]


def test_a_refusal_says_what_is_wrong(acme):
    with pytest.raises(ApiError, match=r"422 invalid_request: `seats\.1\.kind`") as refused:
        acme.create("war", ["player", "expert"])
    error = pickle.loads(pickle.dumps(refused.value))
    assert (error.status, error.code) == (422, "invalid_request")
    assert error.problem["errors"][0]["field"] == "seats.1.kind"


def test_any_other_route_is_one_request(acme):
    def create():
        body = {"game": "war", "seats": [{}, {}]}
        return acme.request("POST", "/v1/tables", body, idempotency_key=key)

    key = str(uuid4())
    created = create()
    assert create()["table"]["id"] == created["table"]["id"]
    hint = f"/v1/tables/{created['table']['id']}/hint"
    assert acme.request("GET", hint, token=created["seat_tokens"][0]["token"])["move"]["id"]


def test_no_secret_is_printed(acme):
    table = acme.create("war", ["player", "player"])
    printed = repr([acme, table, table.seats])
    assert [each for each in (KEY, table.host_token, table.seats[0].token) if each in printed] == []
