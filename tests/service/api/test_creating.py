from hashlib import sha256

import pytest

from tests.support.client import BOT, OPEN, ok, refused, undated
from tests.support.decks import GO_FISH_HANDS, go_fish


def test_two_empty_seats_are_a_whole_table(api):
    table = api.create()
    view = table.created["table"]
    assert (view["status"], view["version"], view["rigged"]) == ("playing", 1, False)
    assert view == table.view("spectator") == undated(table.view("host"))
    assert not {"you", "hand", "join_code"} & view.keys()
    assert len(set(table.tokens.values())) == 4


def test_only_players_get_tokens_and_only_bots_have_levels(api):
    table = api.create(seats=[OPEN, {"name": "Ada"}, BOT, {"kind": "bot", "level": "hard"}])
    assert [each["seat"] for each in table.created["seat_tokens"]] == [1]
    seats = table.view()["seats"]
    assert [seat["kind"] for seat in seats] == ["open", "player", "bot", "bot"]
    assert [seat.get("level") for seat in seats] == [None, None, "easy", "hard"]


@pytest.mark.parametrize("seed", ["7", "0", " ", "🦥" * 200])
def test_a_seed_gives_the_same_deal_again_and_marks_the_table(api, seed):
    first, second = (api.create(seed=seed).view(0) for _ in range(2))
    assert first["hand"] == second["hand"]
    assert first["rigged"]
    assert first["seed_commitment"] == sha256(seed.encode()).hexdigest()


@pytest.mark.parametrize("fields", [{}, {"seed": ""}])
def test_tables_with_no_seed_are_dealt_differently(api, fields):
    first, second = (api.create(**fields).view(0) for _ in range(2))
    assert first["hand"] != second["hand"]
    assert not first["rigged"]


def test_a_stacked_deck_is_dealt_from_the_top(api):
    view = go_fish(api).view(1)
    assert view["hand"] == GO_FISH_HANDS[1:14:2]
    assert view["rigged"]


def test_metadata_is_for_the_host_alone(api):
    table = api.create(seats=[{"metadata": {"user": "u1"}}, {}], metadata={"room": "r1"})
    host = table.view("host")
    assert (host["metadata"], host["seats"][0]["metadata"]) == ({"room": "r1"}, {"user": "u1"})
    for who in (0, 1, "spectator"):
        assert "metadata" not in table.get("/events", who).text


@pytest.mark.parametrize(
    ("fields", "field", "advice"),
    [
        ({"game": "gofish"}, "game", "go_fish"),
        ({"game": 7}, "game", "string"),
        ({"game": None}, "game", "Missing"),
        ({"seats": [{}]}, "seats", "2 to 9"),
        ({"seats": [OPEN] * 10}, "seats", "2 to 9"),
        ({"seats": [{}] * 5000}, "seats", "at most 12"),
        ({"seats": 2}, "seats", "[{}, {}]"),
        ({"seats": []}, "seats", "[{}, {}]"),
        ({"stacked_deck": ["koala-green"]}, "stacked_deck.0", "Nearest: green-koala"),
        ({"seats": [{}, "Ada"]}, "seats.1", "object"),
        ({"seats": [{}, {"kind": "robot"}]}, "seats.1.kind", "bot"),
        ({"seats": [{}, {"level": "hard"}]}, "seats.1.level", "bot"),
        ({"seats": [{}, {"name": "x" * 65}]}, "seats.1.name", "64"),
        ({"seats": [{}, {"name": "a\0b"}]}, "seats.1.name", "control"),
        ({"seats": [{}, {"name": "a\nb"}]}, "seats.1.name", "control"),
        ({"players": 2}, "players", "seats"),
        ({"options": "x"}, "options", "object"),
        ({"options": {"play_untill": "all_sets"}}, "options.play_untill", "play_until"),
        ({"options": {"window_ms": 500}}, "options.window_ms", "play_until"),
        ({"options": {"play_until": "hands_empty"}}, "options.play_until", "all_sets"),
        ({"options": {"max_moves": 9}}, "options.max_moves", "10 to 20000"),
        ({"options": {"max_moves": 10.5}}, "options.max_moves", "whole"),
        ({"options": {"max_moves": True}}, "options.max_moves", "whole"),
        ({"game": "pig", "seats": [{}] * 3, "options": {"word": "P1G"}}, "options.word", "letter"),
        ({"turn_timeout_ms": 999}, "turn_timeout_ms", "1000"),
        ({"bot_delay_ms": -1}, "bot_delay_ms", "from 0"),
        ({"listed": "yes"}, "listed", "true or false"),
        ({"seed": 7}, "seed", "string"),
        ({"seed": 0}, "seed", "string"),
        ({"game": ""}, "game", "go_fish"),
        ({"game": "rummy", "options": {"must_meld": 0}}, "options.must_meld", "true or false"),
        ({"game": "rummy", "options": {"must_mled": False}}, "options.must_mled", "must_meld"),
        ({"seats": [{}, {"name": "x" * 100_000}]}, "seats.1.name", "64"),
        ({"stacked_deck": ["red-cow", *["red-kow"] * 168]}, "stacked_deck.1", "Nearest: red-cow"),
        ({"options": {f"x{n}": 1 for n in range(5_000)}}, "options", "at most 100 fields"),
        ({"metadata": {"a": 1}}, "metadata", "strings"),
        ({"metadata": {str(n): "" for n in range(17)}}, "metadata", "16"),
        ({"stacked_deck": ["green-kola"]}, "stacked_deck.0", "green-koala"),
        ({"stacked_deck": ["hearts-10"]}, "stacked_deck", "hearts-10"),
        ({"seats": [{}, OPEN], "stacked_deck": ["red-cow"] * 2}, "stacked_deck", "more often"),
    ],
)
def test_a_bad_table_is_refused_with_the_field_and_what_to_do(api, fields, field, advice):
    response = api.post("/v1/tables", {"game": "go_fish", "seats": [{}, {}], **fields})
    [error] = refused(response, 422, "invalid_request")["errors"]
    assert error["field"] == field
    assert advice in error["message"]


@pytest.mark.parametrize(
    "name", ["Zoë", "李雷", "ليلى", "👨‍👩‍👧‍👦", "<b>Ada</b>", '"}\\', "%s {0} $(x)"]
)
def test_a_name_stays_text(api, name):
    assert api.create(seats=[{"name": name}, {}]).view()["seats"][0]["name"] == name


@pytest.mark.parametrize(
    ("sent", "shown"),
    [
        ("\u200b", None),
        ("\u3164\u2800 \u200d\ufe0f\U000e0041", None),
        ("\u202eAda", "Ada"),
        ("\u2067Ada\u2069\u200f\u2029", "Ada"),
        ("\ufeff A\u200dd\u00ada\u2060", "Ada"),
        ("x" * 64 + "\u200b", "x" * 64),
        *(
            (whole, whole)
            for whole in (
                "علی\u200cپور",
                "ශ්\u200dරී",
                "🏳\ufe0f\u200d🌈 👩🏽\u200d🚀 #\ufe0f\u20e3",
                "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
                "葛\U000e0100",
            )
        ),
    ],
)
def test_a_name_is_cleaned_of_what_hides_it_or_turns_text_round(api, sent, shown):
    table = api.create(seats=[{"name": sent}, OPEN])
    seats = table.join(name=sent)["table"]["seats"]
    assert [seat.get("name") for seat in seats] == [shown, shown]


def test_ordinary_sloppiness_is_no_error(api):
    api.create(seats=[[], []])
    body = {
        "game": " Go_Fish ",
        "seats": [{"kind": "PLAYER", "name": " Ada ", "level": None}, {"name": "", "metadata": []}],
        "options": {"play_until": "All_Sets", "max_moves": 50.0, "hands": None},
        "stacked_deck": [" RED-Cow"],
        "seed": None,
    }
    view = ok(api.post("/v1/tables/", body), 201)["table"]
    assert view["options"] == {"max_moves": 50, "play_until": "all_sets"}
    assert [seat.get("name") for seat in view["seats"]] == ["Ada", None]


def test_only_a_bot_has_a_reaction_time_and_it_is_shown_if_it_was_set(api):
    table = api.create("snap", [{}, {"kind": "bot"}, {"kind": "bot", "reaction_ms": 3_000}])
    assert [seat.get("reaction_ms") for seat in table.view()["seats"]] == [None, None, 3_000]

    body = {"game": "snap", "seats": [{}, {"reaction_ms": 3_000}]}
    [error] = refused(api.post("/v1/tables", body), 422, "invalid_request")["errors"]
    assert error["field"] == "seats.1.reaction_ms"
