"""The client for those who use a keyboard, a screen reader or no animation."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

_COUNT_FLIGHTS = """() => {
    window.flights = 0;
    const count = (changes) => changes.forEach((change) => (flights += change.addedNodes.length));
    new MutationObserver(count).observe(document.getElementById("flights"), { childList: true });
}"""


def test_the_screens_round_a_game_have_no_barriers(visit):
    ada = visit()

    def check(text):
        ada.sees(text)
        assert (ada.barriers(), ada.sticking_out()) == ([], []), text

    ada.page.goto("/")
    check("What shall we play?")
    ada.page.goto("/#/join")
    check("Take a seat")
    ada.page.goto("/#/game/pig")
    ada.page.get_by_text("More choices").click()
    check("Just watch the robots")
    ada.button("How to play").click()
    ada.page.get_by_text("All the rules").click()
    check("Setting up")
    table = ada.invite("old_maid", 3)
    check("The game starts when")
    table.join(name="W" * 64)
    table.join()
    table.play_out()
    ada.catch_up(table)
    check("Play again")


def test_a_move_is_made_with_the_keyboard_alone(visit):
    ada = visit()
    hands = ["red-baby", "blue-baby", "red-walrus", "red-cow", "blue-walrus", "green-walrus"]
    ada.host("go_fish", 3, seed="1", stacked_deck=hands)
    press = ada.page.keyboard.press

    ada.button("Red Baby").focus()
    press("ArrowRight")
    expect(ada.button("Red Cow")).to_be_focused()
    press("Enter")
    expect(ada.button("Player B")).to_be_focused()
    press("Escape")
    expect(ada.page.locator(":focus")).to_have_attribute("data-tap", "character:baby")
    press("Enter")
    press("Enter")

    expect(ada.page.get_by_role("log")).to_contain_text("You asked Player B for Babies.")
    expect(ada.page.locator(".hand :focus")).to_be_enabled()


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", 1), ("reduce", 0)])
def test_cards_fly_unless_motion_is_unwanted(visit, motion, flights):
    ada = visit(reduced_motion=motion)
    ada.host("kings", 2)
    ada.page.evaluate(_COUNT_FLIGHTS)

    ada.tap("draw")

    ada.sees("You drew")
    assert ada.page.evaluate("window.flights") == flights
