"""What a scene says beyond where the cards lie."""

import re

import pytest

from engine import Match, simulate
from engine.registry import GAMES
from engine.words.catalogs import Catalogs
from engine.words.narrator import Narrator
from service.tables.model import SeatKind
from service.tables.webhooks import WebhookSeat
from tests.engine.games.table import deal
from tests.support.client import ok, refused

CATALOGS = Catalogs()
DECIDED_BY_WHO_IS_LEFT = ("old_maid", "spoons")


def narrator_for(match, lang="en", kind=SeatKind.BOT):
    seats = [WebhookSeat(seat, kind) for seat in match.seats]
    return Narrator(CATALOGS.best_for([lang]), match.game, seats, 0)


def scene_of(match):
    return narrator_for(match).scene(match.view(0))


@pytest.mark.parametrize("lang", ["en", "es", "de", "fr"])
@pytest.mark.parametrize("kind", [SeatKind.PLAYER, SeatKind.BOT])
def test_seats_with_no_name_are_told_apart_by_no_number(lang, kind):
    names = narrator_for(Match("war", 12), lang, kind).names.labels
    assert (len(set(names)), re.findall(r"\d", str(names))) == (12, [])


@pytest.mark.parametrize("game", [game for game in GAMES if game not in DECIDED_BY_WHO_IS_LEFT])
def test_an_ending_gives_every_seats_count(game):
    match = simulate(game, ["hard"] * GAMES[game].players[0], seed="1", options={"max_moves": 200})
    narrator = narrator_for(match)
    prompt = narrator.names.in_sentence(scene_of(match).prompt, of_people=False)
    for name, score in zip(["You", *narrator.names.labels[1:]], match.outcome.scores, strict=True):
        assert f"{name}: {score}" in prompt


def test_the_second_tap_of_a_move_has_a_prompt_and_the_first_has_none():
    zones = {zone.id: zone for zone in scene_of(Match("go_fish", 2, seed="1")).zones}
    assert zones["seat-1"].pick_prompt == "Now tap whom to ask."
    assert {card.pick_prompt for card in zones["hand"].cards} == {None}


def test_the_color_of_a_last_cow_need_not_be_asked_for():
    for hand, is_arbitrary in (("cow", True), ("cow lion", None)):
        match = deal("crazy_cows", [hand, hand.replace("cow", "baby")], hand_size=len(hand.split()))
        assert [button.arbitrary for button in scene_of(match).buttons] == [is_arbitrary] * 4


def test_a_picture_prints_its_name_in_the_language_and_keeps_its_letter(api):
    def picture(card, **query):
        return api.get(f"/v1/cards/{card}", **query).content

    english, german = picture("red-cow.svg"), picture("red-cow.svg", lang="de")
    assert picture("red-cow.svg", lang="en").endswith(english.partition(b"</title>")[2])
    assert b"<title>Rote Kuh</title>" in german
    letterings = (re.findall(rb'<path transform[^>]*width="3.8"', svg) for svg in (english, german))
    *_, name, letter = zip(*letterings, strict=True)
    assert (name[0] != name[1], letter[0] == letter[1]) == (True, True)
    assert picture("red-cow.png", lang="de") != picture("red-cow.png")


def test_authors_is_played_and_told_with_the_standard_deck(api):
    deck = ok(api.get("/v1/games/authors"))["options"][-1]
    assert (deck["default"], deck["choices"]) == ("kids", ["kids", "standard"])
    table = api.create("authors", 3, options={"deck": "standard", "characters": 3}, seed="1")
    scene = ok(table.get("", 0, lang="de"))["scene"]
    assert {button["label"] for button in scene["buttons"]} <= {"Kreuz", "Karo", "Herz", "Pik"}
    ranks = {laid["character"] for laid in table.play_out()["authors"]["sets"]}
    assert ranks == {"ace", "2", "3"}
    body = {"game": "authors", "seats": [{}] * 3, "options": {"deck": "standart"}}
    assert "standard" in refused(api.post("/v1/tables", body), 422, "invalid_request")["detail"]
