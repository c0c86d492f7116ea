"""What must always work in the browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.service.web.deals import SHORT_GAMES

pytestmark = pytest.mark.slow


def test_two_taps_start_a_game_against_bots(visit):
    ada = visit()
    ada.page.goto("/")
    expect(ada.page.locator(".shelf a")).to_have_count(14)

    ada.page.get_by_role("link", name="Go Fish").click()
    ada.button("Play with robots").click()

    ada.sees("Ask someone for a character that you hold.")
    assert ada.hand
    assert ada.sticking_out() == []
    assert ada.barriers() == []


def test_two_browsers_join_by_code_and_see_each_others_moves(visit):
    ada, ben = visit(), visit()
    ada.invite("memory", 2, stacked_deck=["red-cow", "blue-lion", "green-baby"])
    markup = "<b>B</b> & <i>"

    ben.join(ada.page.locator(".code").inner_text().lower(), markup)
    ada.tap("position:0")
    ben.sees("Ada turned over card 1 and found the red Cow.")
    ada.tap("position:1")
    ben.tap("position:2")

    ada.sees(f"{markup} turned over card 3 and found the green Baby.")
    expect(ada.button("Green Baby")).to_be_disabled()


def test_a_game_survives_a_reload_and_is_played_to_its_end(visit):
    ada = visit()
    players, terms = SHORT_GAMES["go_fish"]
    table = ada.host("go_fish", players, **terms)
    ada.follow_hint()
    ada.catch_up(table)
    hand = ada.hand

    ada.page.reload()
    ada.sees("You asked")
    assert ada.hand == hand

    ada.play_to_the_end(table)
    expect(ada.page.get_by_role("heading", name=re.compile("wins?!"))).to_be_focused()
