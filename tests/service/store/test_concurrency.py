"""Many requests at once, spread over two instances."""

from functools import partial

from tests.support.client import Api, at_once, new_key, ok
from tests.support.decks import ASK_HIT, go_fish, open_race


def through_each(instances, table):
    return [table.via(Api(instance.url)) for instance in instances]


def test_of_many_different_moves_for_one_turn_exactly_one_is_applied(api):
    table = api.create(seats=5)
    moves = table.view(0)["legal_moves"]
    answers = at_once(*(partial(table.move, 0, move, version=1) for move in moves))
    [winner] = [answer.json() for answer in answers if answer.ok]
    assert {answer.json()["code"] for answer in answers if not answer.ok} == {"stale_move"}
    assert table.events(0, after=1) == winner["events"]


def test_one_key_sent_to_two_instances_at_once_has_one_effect_and_one_answer(api, instances):
    for _ in range(5):
        table = go_fish(api)
        routes = through_each(instances, table) * 3
        answers = at_once(*(partial(route.move, 0, ASK_HIT, key="1") for route in routes))
        for answer in answers:
            update = ok(answer)
            assert (update["table"], update["events"]) == (table.view(0), table.events(0, after=1))


def test_one_create_sent_to_two_instances_at_once_makes_one_table(instances):
    key = new_key()
    tables = at_once(*(partial(Api(each.url).create, key=key) for each in instances * 4))
    assert all(table.created == tables[0].created for table in tables)


def test_one_join_sent_to_two_instances_at_once_takes_one_seat(api, instances):
    table, key = api.create(seats=[{"kind": "open"}] * 4), new_key()
    joins = at_once(*(partial(Api(each.url).join, table.code, key=key) for each in instances * 4))
    assert len({ok(join)["token"] for join in joins}) == 1
    assert table.view()["version"] == 2


def test_twelve_simultaneous_slaps_have_one_winner(api):
    table = open_race(api, 12)
    answers = at_once(*(partial(table.move, seat, "slap", version=2) for seat in range(12)))
    [winner] = [seat for seat, answer in enumerate(answers) if answer.ok]
    assert {answer.json()["code"] for answer in answers if not answer.ok} == {"stale_move"}
    assert [e["seat"] for e in table.events() if e["type"] == "won_cards"] == [winner]


def test_twelve_simultaneous_flips_all_count_and_no_conflict_is_shown(api):
    table = api.create("war", 12)
    answers = at_once(*(partial(table.move, seat, "flip", version=1) for seat in range(12)))
    assert sorted(ok(answer)["table"]["version"] for answer in answers) == list(range(2, 14))
