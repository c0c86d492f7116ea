"""The parameter `lang`, on every route that takes it."""

import json
import re

import pytest

from tests.support.client import BOT, OPEN, ok, refused

ADA, BEN = {"name": "Ada"}, {"name": "Ben"}
WORDS = (
    '"scene"',
    '"label"',
    '"picks"',
    '"text"',
    '"motions"',
    '"cue"',
    '"tagline"',
    '"for_developers"',
)


@pytest.fixture
def table(api):
    return api.create("go_fish", [ADA, BEN], seed="words")


def texts(table, who, lang="en"):
    return [event["text"] for event in ok(table.get("/events", who, lang=lang))["events"]]


def prompt(table, who="spectator"):
    return ok(table.get("", who, lang="en"))["scene"]["prompt"]


@pytest.mark.parametrize(
    ("lang", "accepted", "used"),
    [
        ("es", None, "es"),
        ("ES", None, "es"),
        ("es-MX", None, "es"),
        ("de_AT", "fr", "de"),
        (" fr-Latn-CA-x-kids ", None, "fr"),
        ("de_DE@rg=chzzzz", None, "de"),
        ("de_DE.UTF-8", None, "de"),
        ("fr_FR_#u-fw-mon", None, "fr"),
        ("es.UTF-8", None, "es"),
        *((lang, None, "en") for lang in ("ja", "zh_CN_#Hans", "C", "../es", "-", "\0", "ß" * 500)),
        ("auto", "es-MX,en;q=0.5", "es"),
        ("AUTO", "ja, de;q=0.2, fr;q=0.7", "fr"),
        ("auto", "de;q=0, *", "en"),
        ("auto", ";;=", "en"),
        ("auto", None, "en"),
    ],
)
def test_the_nearest_language_is_used_and_named(api, lang, accepted, used):
    response = api.get("/v1/games/war", lang=lang, headers={"Accept-Language": accepted})
    assert response.headers["Content-Language"] == used
    assert response.json() == ok(api.get("/v1/games/war", lang=used))
    assert ("Accept-Language" in response.headers.get("Vary", "")) == (lang.lower() == "auto")


@pytest.mark.parametrize("query", ["lagn=es", "Lang=es"])
def test_a_misspelt_lang_is_refused_and_changes_nothing(table, query):
    before = table.view(0)
    response = table.post(f"/moves?{query}", 0, {"move": before["legal_moves"][0]})
    assert "lang" in refused(response, 422, "invalid_request")["detail"]
    assert table.view(0) == before


def test_without_lang_no_words_are_sent_even_after_a_request_with_it(api, table):
    for path in ("/v1/games", "/v1/decks/kids", *(table.path + s for s in ("/events", "/hint"))):
        with_words = api.get(path, table.tokens[0], lang="de")
        without = api.get(path, table.tokens[0], lang="", headers={"Accept-Language": "de"})
        assert any(word in with_words.text for word in WORDS)
        assert not any(word in without.text for word in WORDS)
        assert "Content-Language" not in without.headers


def test_a_move_is_told_from_each_side_and_can_be_sent_back_whole(table):
    move = ok(table.get("/legal-moves", 0, lang="en"))["moves"][0]
    plural = move["label"].removeprefix("Ask Ben for ")
    update = ok(table.post("/moves?lang=en", 0, {"move": move}))
    assert update["events"][0]["text"] == f"You asked Ben for {plural}."
    assert f"Ada asked you for {plural}." in texts(table, 1)
    assert f"Ada asked Ben for {plural}." in texts(table, "spectator")


def test_a_hint_is_one_of_the_labelled_moves(table):
    hint = ok(table.get("/hint", 0, lang="fr"))
    assert hint["move"] in ok(table.get("", 0, lang="fr"))["legal_moves"]


def test_each_language_has_its_own_etag(table):
    etag = table.get("", 0, lang="es").headers["ETag"]
    asked = [
        table.get("", 0, lang=lang, headers={"If-None-Match": etag}) for lang in ("es", "de", "")
    ]
    assert [response.status_code for response in asked] == [304, 200, 200]


def test_a_batch_speaks_to_each_viewer_and_words_its_refusals(api, table):
    read = {"table_id": table.id, "token": table.tokens[0], "also_for": [table.tokens[1]]}
    too_soon = {"table_id": table.id, "token": table.tokens[1], "move": {"type": "ask"}}
    seen, failed = ok(api.post("/v1/batch?lang=de", {"items": [read, too_soon]}))["items"]
    views = [ok(table.get("", seat, lang="de")) for seat in (0, 1)]
    assert [update["table"] for update in seen["updates"]] == views
    assert failed["problem"]["message"] == "Du bist nicht dran."


def test_a_stream_keeps_its_language(served_api):
    table = served_api.create("go_fish", [ADA, BEN], seed="words")
    with table.stream(1, lang="es") as stream:
        next(stream)
        table.step()
        update = next(stream)["data"]
    assert [event["text"] for event in update["events"]] == texts(table, 1, "es")[3:]
    assert update["table"] == ok(table.get("", 1, lang="es"))


def test_a_replay_has_the_words_that_were_sent(api):
    table = api.create("go_fish", [ADA, BEN], options={"max_moves": 10})
    first = ok(table.get("/events", 1, lang="fr"))
    table.play_out()
    step = ok(table.get("/replay", seat=1, lang="fr"))["steps"][0]
    assert (step["events"], step["table"]["scene"]) == (first["events"], first["table"]["scene"])


def test_a_refusal_has_a_message_by_its_code_field_or_operation(api, table):
    def message(response):
        return response.json()["message"]

    pig = {"game": "pig", "seats": [{}] * 3, "options": {"word": "P1G"}}
    assert "letters only" in message(api.post("/v1/tables?lang=en", pig))
    assert "No game has that code" in message(api.post("/v1/join?lang=en", {"code": "AAAAAAAA"}))
    assert message(table.get("/hint", 1, lang="en")) == "It is not your turn."
    assert "message" not in table.get("/hint", 1).json()


def test_the_prompt_follows_the_table_through_its_states(api):
    table = api.create("go_fish", [ADA, OPEN, OPEN])
    assert prompt(table) == "We are waiting for 2 more players."
    seats = ok(table.get("", 0, lang="en"))["scene"]["zones"]
    assert [zone["label"] for zone in seats] == ["You", "Free seat", "Free seat"]
    table.join(name="Ben"), table.join()
    assert prompt(table, 1) == "It is Ada\u2019s turn."
    ok(table.post("/pause", "host"))
    assert prompt(table, 0) == "The game is paused."
    assert '"pick"' not in table.get("", 0, lang="en").text
    ok(table.post("/resume", "host")), ok(table.post("/resign", 1))
    assert prompt(table, 1) == "You are out of this game, so a robot plays your cards."
    ok(table.post("/resign", 0))
    assert prompt(table) == "The game ends early, because someone stopped playing. Player C wins!"


def test_a_table_that_is_stopped_says_so_dealt_or_not(api):
    for table in (api.create("war", [ADA, OPEN]), api.create("war", [ADA, BEN])):
        ok(table.post("/abort", "host"))
        assert prompt(table, 0) == "The game was stopped, and nobody wins."


def test_a_break_asks_each_player_until_they_are_ready(api):
    table = api.create("kings", [ADA, BEN], round_break_ms=60_000)
    while "break_deadline" not in table.view():
        table.step()
    ok(table.post("/ready", 0))
    standings = r" The fewest points win\. \w+: -?\d+, \w+: -?\d+\."
    assert re.fullmatch("The round is over. We are waiting for Ben." + standings, prompt(table, 0))
    assert prompt(table, 1).startswith("The round is over. Are you ready for the next one? The")


def test_nobody_is_named_for_what_an_earlier_holder_of_their_seat_did(api):
    table = api.create("go_fish", [OPEN, OPEN, OPEN, BOT])
    table.join(name="Eve", seat=1)
    ok(table.post("/leave", 1))
    table.join(name="Ben", seat=1)
    told = ["Someone sat down.", "Someone is no longer at the table.", "Ben sat down."]
    assert texts(table, "spectator")[1:] == told
    ok(table.post("/start", "host"))
    assert not any("sat down" in text and "Someone" not in text for text in texts(table, "host"))


def test_a_bot_that_stands_in_is_not_taken_for_the_player(api):
    table = api.create("go_fish", [ADA, BEN, {}], bot_delay_ms=60_000)
    view = ok(table.post("/leave?lang=en", 0))
    assert [seat["label"] for seat in view["seats"]] == ["Robot (Ada)", "Ben", "Player C"]
    assert view["scene"]["prompt"] == "It is Robot (Ada)\u2019s turn."
    assert "Ada is no longer at the table." in texts(table, 1)


def test_a_player_who_leaves_after_the_end_keeps_their_name(api):
    table = api.create("go_fish", [ADA, BEN])
    ok(table.post("/resign", 1))
    view = ok(table.post("/leave?lang=en", 0))
    assert [seat["label"] for seat in view["seats"]] == ["Ada", "Ben"]


@pytest.mark.parametrize(
    "name", ["{ $target }", '"\\n%s{0}', "<b>&", "none", "\ufdd1\ufdd0", "👩‍👧"]
)
def test_a_name_stays_as_it_is(api, name):
    table = api.create("go_fish", [{"name": name}, BEN])
    assert prompt(table, 1) == f"It is {name}\u2019s turn."
    assert texts(table, 1)[1] == f"{name} got 7 cards."


def test_namesakes_are_told_apart(api):
    view = ok(api.create("go_fish", [BEN, ADA, ADA]).get("", 0, lang="en"))
    assert [seat["label"] for seat in view["seats"]] == ["Ben", "Ada (2)", "Ada (3)"]


def test_a_name_that_reads_from_the_right_is_isolated(api):
    table = api.create("go_fish", [{"name": "نور 7"}, BEN])
    assert texts(table, 1)[1] == "\u2068نور 7\u2069 got 7 cards."


@pytest.mark.parametrize("lang", ["en", "es", "de", "fr"])
def test_the_catalog_has_words_for_parents(api, lang):
    games = ok(api.get("/v1/games", lang=lang))["games"]
    assert len({game["tagline"] for game in games}) == len(games)
    for option in (option for game in games for option in game["options"]):
        assert option.get("choice_titles", {}).keys() == set(option.get("choices", ()))
        assert "_" not in json.dumps([option["title"], *option.get("choice_titles", {}).values()])
        assert option.get("for_developers") or not option["name"].endswith("_ms")
    for deck in ("kids", "standard"):
        cards = ok(api.get(f"/v1/decks/{deck}", lang=lang))["cards"]
        assert len({card["label"] for card in cards}) == len(cards)
