"""Every game in the browser, on the narrowest phone."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from engine.registry import GAMES
from tests.packages.installing import install
from tests.service.web.deals import NO_HURRY, SHORT_GAMES
from tests.service.web.playfield import SMALL_PHONE, covered, sit
from tests.support.client import BOT, Api

pytestmark = pytest.mark.slow

ODD_GAME = """
from typing import Literal
from cardtable.authoring import STANDARD, Card, Move, Zone, ZoneGame

class Take(Move, frozen=True):
    card: Card

class Fill(Move, frozen=True):
    place: Literal["lane"]

class Shout(Move, frozen=True):
    word: Literal["a", "b", "c"]

class Odd(ZoneGame):
    id, name, players, deck, move_types = "odd", "Odd", range(2, 3), STANDARD, (Take, Fill, Shout)
    heap = Zone(seen_by="all", top_only=True)
    lane = Zone(seen_by="all")

    def start_round(self):
        self.draw_pile.move(2, to=self.heap)

    def moves(self, seat):
        return [Take(self.heap[-1]), Fill("lane"), *map(Shout, "abc")]

    def apply(self, seat, move):
        self.end_game()
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_by_clicking(visit, game):
    ada = visit()
    players, terms = SHORT_GAMES[game]
    table = ada.host(game, players, **terms)
    assert ada.barriers() == []

    ada.play_to_the_end(table)

    outcome = table.view()["outcome"]
    assert outcome["reason"] != "move_limit"
    standings = ada.page.locator(".standings li")
    expect(standings).to_have_count(players)
    own_place = standings.filter(has_text="You").get_by_role("img")
    expect(own_place).to_have_accessible_name(f"Place {outcome['places'][0]}")
    assert "undefined" not in ada.page.locator("body").text_content()
    assert ada.sticking_out() == []


@pytest.mark.parametrize(
    ("game", "options"),
    [("hearts", {"play_to": 10}), ("spades", {"play_to": 50}), ("authors", {"deck": "postcards"})],
)
def test_a_studios_game_is_played_to_its_end_by_clicking(visit, studio, game, options):
    ada = visit(studio.urls[0], viewport=SMALL_PHONE)
    table = sit(ada, studio.create(game, [{}, BOT, BOT, BOT], seed="1", options=options))
    assert (covered(ada), ada.barriers()) == ([], [])

    ada.play_to_the_end(table)

    expect(ada.page.locator(".standings li")).to_have_count(4)


def test_a_top_card_an_empty_row_and_many_buttons_can_all_be_tapped(
    visit, own_store, launch, tmp_path
):
    site = install(tmp_path, "odd", ODD_GAME, odd="Odd")
    api = Api(launch(own_store, workers=1, PYTHONPATH=site).url, is_checked=False)
    ada = visit(api.urls[0], viewport=SMALL_PHONE)

    table = sit(ada, api.create("odd"))

    picks = {move["picks"][0] for move in table.get("", 0, lang="en").json()["legal_moves"]}
    offered = ada.page.locator("[data-state=next]:visible")
    assert set(offered.evaluate_all("(all) => all.map((each) => each.dataset.tap)")) == picks
    assert (len(picks), covered(ada)) == (5, [])


def test_a_game_for_exactly_four_says_so(visit, studio):
    ada = visit(studio.urls[0])

    ada.page.goto("/")

    expect(ada.page.locator("a[href='#/game/hearts'] small")).to_have_text("4 players")


def test_a_game_for_pairs_is_offered_and_started_in_pairs(visit, own_store, launch, tmp_path):
    site = install(tmp_path, "odd", ODD_GAME.replace("range(2, 3)", "range(2, 7, 2)"), odd="Odd")
    ada = visit(launch(own_store, workers=1, PYTHONPATH=site).url)

    ada.page.goto("/#/game/odd")
    numbers = ada.page.get_by_role("radio", name=re.compile(r"^\d$"))
    expect(numbers).to_have_count(3)
    expect(ada.page.get_by_role("radio", name="4", exact=True)).to_be_checked()

    code = ada.invite("odd", 4).code
    guests = Api(ada.page.evaluate("location.origin"), is_checked=False)
    guests.join(code)
    expect(ada.button("Start with 2 players")).to_be_visible()
    guests.join(code)
    expect(ada.page.get_by_role("button", name="Start with")).to_have_count(0)


def test_the_client_has_no_code_for_a_studios_game():
    code = "".join(path.read_text() for path in Path("service/web/client").rglob("*.js"))

    assert not re.search(r"\b(hearts|spades|postcards)\b(?!-)", code)


def test_only_what_a_legal_move_needs_can_be_tapped(visit):
    ada = visit()
    table = ada.host("crazy_cows", 2, seed="1")
    playable = {f"card:{move['card']}" for move in table.view(0)["legal_moves"]}

    enabled = ada.page.locator("[data-tap]:not([aria-disabled])")

    assert set(enabled.evaluate_all("(all) => all.map((each) => each.dataset.tap)")) == playable
    assert len(playable) < len(ada.hand)


def test_a_chosen_card_can_be_put_back(visit):
    ada = visit()
    table = ada.host("i_doubt_it", 3, seed="1")
    first, second, third = table.view(0)["hand"][:3]

    for card in (first, first, second, third):
        ada.tap(f"card:{card}")

    ada.sees("Now say what you put down.")
    assert set(table.view(0)["i_doubt_it"]["play"]["cards"]) == {second, third}


def test_a_race_shows_its_countdown_and_a_call_reports_its_reaction_time(visit):
    ada = visit()
    options = NO_HURRY | {"race": "reaction"}
    table = ada.host("slap_sloth", 2, stacked_deck=["red-sloth"], options=options)
    ada.tap("flip")
    expect(ada.page.get_by_role("timer")).to_have_accessible_name("60 min")

    with ada.page.expect_request("**/moves?*") as sent:
        ada.button("Slap!").click()

    assert sent.value.post_data_json["reaction_ms"] >= 0
    ada.sees("You were quickest, and win one card!")
    assert table.view()["seats"][0]["card_count"] == 24


def test_a_slap_that_lands_after_the_race_is_not_punished(visit):
    def let_the_guest_be_quicker(route):
        table.move(1, "slap", version=table.view()["version"])
        route.continue_()

    ada = visit()
    ada.excuse("409")
    options = NO_HURRY | {"false_calls": "penalty"}
    table = ada.host("slap_sloth", 2, stacked_deck=["red-sloth"], options=options)
    ada.tap("flip")
    ada.sees("You turned over the red Sloth.")
    ada.page.route("**/moves?*", let_the_guest_be_quicker)

    ada.button("Slap!").click()

    ada.sees("Just too late!")
    assert [seat["card_count"] for seat in table.view()["seats"]] == [23, 25]
