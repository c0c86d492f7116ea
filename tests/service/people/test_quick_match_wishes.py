"""What a player or a platform can ask of a quick match: gentle bots, terms, and whom to avoid."""

import random
from collections import defaultdict
from functools import partial

import pytest

from service.store import keys
from tests.support.client import at_once, new_key, ok, refused
from tests.support.decks import A_DAY_MS
from tests.support.platforms import KEYS, SETTINGS, Platform, table_of
from tests.support.processes import eventually


@pytest.fixture
def ask(club):
    wish = {"game": "go_fish", "players": 3, "pool": new_key(), "start_after_ms": A_DAY_MS}

    def request(player_id=None, via=club, key=None, **fields):
        body = wish | {"player_id": player_id, **fields}
        return table_of(via, ok(via.post("/v1/quick-match", body, key=key)))

    return request


def bot_terms(table):
    view = table.view(None)
    return view.get("bot_delay_ms"), view.get("bot_level"), view.get("bot_reaction_ms")


def test_the_gentlest_wish_of_those_at_the_table_holds(ask):
    ask = partial(ask, players=4)
    table = ask(bot_delay_ms=0, bot_level="hard", bot_reaction_ms=100)
    assert bot_terms(table) == (None, "hard", 100)
    gentle = ask(bot_delay_ms=A_DAY_MS, bot_level="random", bot_reaction_ms=9_000)
    assert (gentle.id, bot_terms(table)) == (table.id, (4_000, "random", 4_000))
    ok(gentle.post("/leave", 1))
    assert bot_terms(table) == (None, "hard", 100)
    ask(start_after_ms=100)  # who wants the usual bots
    eventually(lambda: table.view(None)["status"] == "playing")
    bot = table.view(None)["seats"][3]
    assert (bot_terms(table)[0], bot["level"], bot["reaction_ms"]) == (1_000, "easy", 1_799)


def test_terms_split_the_pool_and_defaults_do_not(ask, club):
    terms = {"turn_timeout_ms": 5_000, "round_break_ms": 7, "rematches": "off", "keep_ms": 9_000}
    terms |= {"group": new_key(), "metadata": {"a": "1", "b": "2"}}
    tables = [ask(terms={name: value}) for name, value in terms.items()]
    whole, plain = ask(terms=terms), ask()
    assert len({table.id for table in (*tables, whole, plain)}) == 8
    assert ask(terms=terms | {"metadata": {"b": "2", "a": "1"}}).id == whole.id
    assert ask(terms={"turn_timeout_ms": 60_000, "metadata": {}}).id == plain.id
    view = whole.view(None)
    assert all(view[name] == terms[name] for name in terms.keys() - {"keep_ms"})
    assert whole.id in club.listed(group=terms["group"])


@pytest.mark.parametrize("more", [{"terms": {"group": "4b"}}, {"avoid": ["ben"]}])
def test_terms_and_avoid_need_a_key(api, more):
    answer = api.post("/v1/quick-match", {"game": "war", "players": 2, **more})
    assert [e["field"] for e in refused(answer, 422, "invalid_request")["errors"]] == list(more)


@pytest.mark.parametrize(
    "more", [{"avoid": ["a"] * 101}, {"terms": {"keep_ms": 3_000 * A_DAY_MS}}, {"terms": {"x": 1}}]
)
def test_what_is_past_a_limit_is_refused(club, more):
    answer = club.post("/v1/quick-match", {"game": "war", "players": 2, **more})
    refused(answer, 422, "invalid_request")


@pytest.mark.parametrize("who_is_first", ["ada", "ben"])
def test_two_are_kept_apart_whichever_came_first(ask, who_is_first):
    requests = {"ada": partial(ask, "ada", avoid=["ben", "ada"]), "ben": partial(ask, "ben")}
    first = requests.pop(who_is_first)()
    second = requests.popitem()[1]()
    assert first.id != second.id
    assert [ask().id for _ in range(4)] == [first.id] * 2 + [second.id] * 2


def test_whoever_asks_again_to_avoid_a_neighbor_moves_to_another_table(ask):
    shared = ask("ben")
    assert ask("ada").id == ask("ada", avoid=["cy"]).id == shared.id
    assert ask("cy").id != shared.id
    assert ask("ada", avoid=["ben"]).id != shared.id
    assert "ada" not in str(shared.view(None)["seats"])


def test_a_removed_player_does_not_take_the_pool_from_those_who_wait(ask):
    table = ask("ada")
    ask("ben")
    assert table.remove(1, None).ok
    assert (ask("ben").id != table.id, ask("cy").id) == (True, table.id)


@pytest.mark.parametrize("crowd", [24, pytest.param(200, marks=pytest.mark.slow)])
def test_a_crowd_is_seated_once_each_and_no_two_who_avoid_each_other_meet(ask, club, crowd):
    chance, group = random.Random(crowd), new_key()
    ids = [f"{group}/{number}" for number in range(crowd)]
    avoids = {each: chance.sample(ids, chance.randrange(crowd // 2 + 1)) for each in ids}
    requests = [
        partial(ask, each, key=new_key(), avoid=avoids[each], terms={"group": group})
        for each in ids
    ]
    answers = at_once(*requests, *requests[::4])
    assert [each.id for each in answers[crowd:]] == [each.id for each in answers[:crowd:4]]
    seated = defaultdict(list)
    for table_id in club.listed(group=group, limit=100):
        seats = ok(club.get(f"/v1/tables/{table_id}"))["seats"]
        seated[table_id] = [seat["player_id"] for seat in seats if "player_id" in seat]
    assert sorted(each for table in seated.values() for each in table) == sorted(ids)
    pairs = [(a, b) for table in seated.values() for a in table for b in table if a != b]
    assert len(pairs) > crowd / 2
    assert [(a, b) for a, b in pairs if b in avoids[a]] == []


def test_nothing_is_left_after_an_erasure_or_the_end_of_the_tables(ask, own_store, in_process):
    club = Platform(in_process(own_store, **SETTINGS).url, api_key=KEYS["CLUB"])
    ask = partial(ask, via=club, terms={"group": "class-4b"})
    tables = [ask("ada-x", avoid=["ben-x"]), ask("ben-x")]
    ask("cy-x")
    assert tables[0].remove(1, None).ok
    for player in ("ben-x", "cy-x"):
        assert club.erase(player).ok
        assert player not in str(own_store.dump())
    assert ask("ben-x").id != tables[0].id  # an erasure is no way round it

    ok(tables[0].post("/abort", None))
    assert "avoided" not in str(own_store.dump())
    for table_id in club.listed():
        assert club.request("DELETE", f"/v1/tables/{table_id}").ok
    kinds = {keys.kind_of(key) for key in own_store.dump()}
    assert kinds <= {"format", "usage", "counter", "platforms"}
