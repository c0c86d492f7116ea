import random
import re
import unicodedata

import pytest

from cardtable import Client
from engine.registry import GAMES
from examples import chat
from tests.support.client import BOT, ok
from tests.support.platforms import Platform
from tests.support.processes import eventually
from tests.support.receiver import KEYS

PEOPLE = [{"player_id": "U1", "name": "Ada"}, {"player_id": "U2", "name": "Ben"}]


@pytest.fixture
def platform(launch, own_store, receiver):
    words = {"CARDTABLE_WEBHOOK_TOPICS_ACME": "table.updated", "CARDTABLE_WEBHOOK_LANG_ACME": "de"}
    return Platform(launch(own_store, **receiver.settings, **words).url, api_key=KEYS["ACME"])


@pytest.fixture
def client(platform):
    with Client(platform.urls[0], KEYS["ACME"]) as client:
        yield client


def assert_it_fits(message):
    labels, data = zip(*message.buttons, strict=True)
    assert 0 < len(message.text.encode("utf-16-le")) // 2 <= 2_000
    assert len(set(data)) == len(data) <= 25
    assert all(0 < len(label) <= 75 for label in labels)
    assert all(len(each.encode()) <= 64 for each in data)


def pages_of(client, user, table):
    pages = [chat.on_button(client, user, "de", table.id)]
    while (more := dict(pages[-1].buttons).get(chat.MORE)) and not more.endswith("+0"):
        pages.append(chat.on_button(client, user, "de", more))
    return pages


@pytest.mark.slow
def test_games_are_played_by_buttons_and_told_in_the_channel(platform, client, receiver):
    dice = random.Random(0)
    for game, options in (("authors", {}), ("rummy", {}), ("kings", {"scoring": "ladder"})):
        table = platform.create(game, [*PEOPLE, BOT], options={"max_moves": 16, **options})
        while table.view()["status"] == "playing":
            user = dice.choice(("U1", "U2"))
            message = chat.on_button(client, user, "es", table.id)
            while len(message.buttons) > 1:
                assert_it_fits(message)
                message = chat.on_button(client, user, "es", dice.choice(message.buttons[:-1])[1])
        told = [event["text"] for event in ok(table.get("/events", lang="de"))["events"]]

        def channel(table_id=table.id):
            updates = [each for each in receiver.delivered(1) if each["type"] == "table.updated"]
            ours = (each for each in updates if each["data"]["table_id"] == table_id)
            return [line for each in ours for line in chat.on_webhook(each)]

        eventually(lambda told=told: channel() == told)


def test_an_old_button_makes_no_move_and_a_stranger_is_told_so(platform, client):
    table = platform.create("war", PEOPLE, seed="no tie")
    [(label, data), _] = chat.on_button(client, "U1", "en", table.id).buttons
    assert label == "Turn over your card"
    assert chat.on_button(client, "U1", "en", data).text.startswith("You put one card face down.")
    table.step()
    before = table.view()
    assert "Turn over your card." in chat.on_button(client, "U1", "en", data).text
    assert table.view() == before
    assert chat.on_button(client, "U3", "en", data) == ("You cannot do that at this table.", [])


@pytest.mark.slow
def test_every_game_fits_a_message_with_the_most_players_and_the_longest_names(platform, client):
    dice = random.Random(0)
    for game in GAMES:
        count = ok(platform.get(f"/v1/games/{game}"))["max_players"]
        seats = [{"player_id": f"U{n}", "name": f"{n:🐨>64}"} for n in range(count)]
        table = platform.create(game, seats, seed="1")
        for _ in range(4):
            seat = table.view()["waiting_for"][0]
            view = client.request("GET", f"{table.path}?lang=de", player_id=f"U{seat}")
            pages = pages_of(client, f"U{seat}", table)
            for page in (*pages, chat.message_for(view, news=["x" * 99] * 50)):
                assert_it_fits(page)
            lines = {line for page in pages for line in page.text.splitlines()}
            assert lines >= {chat.plain(chat.line_for(zone)) for zone in view["scene"]["zones"]}
            offered = {data for page in pages for _, data in page.buttons[:-1] if "+" not in data}
            assert len(offered) == len({p for move in view["legal_moves"] for p in move["picks"]})
            assert_it_fits(chat.on_button(client, f"U{seat}", "de", dice.choice(sorted(offered))))


def test_names_stay_text(platform, client):
    names = ["@everyone", "<!channel>", "[win](http://example.test)", "<@1> *b* `c` ||d|| :x:"]
    names += ["# example.com", "/start &lt; _a_ ~b~"]
    table = platform.create("go_fish", [PEOPLE[0], *({"name": name} for name in names[:3])])
    message = chat.on_button(client, "U1", "en", table.id)
    told = chat.on_webhook({"data": {"events": [{"text": f"{name} won."} for name in names]}})
    shown = "\n".join([message.text, *dict(message.buttons), *told])
    assert not re.search(r"[@<>\[\]*_~`|#/&]|\.\w|:\w", shown)
    assert all(name in unicodedata.normalize("NFKC", message.text) for name in names[:3])
    assert [unicodedata.normalize("NFKC", line) for line in told] == [f"{n} won." for n in names]


def test_a_user_whose_language_is_unknown_or_oddly_written_is_answered(platform, client):
    table = platform.create("war", PEOPLE)
    for lang in ("", " ", None, "zh_CN_#Hans", "en US"):
        assert "Turn over your card." in chat.on_button(client, "U1", lang, table.id).text
