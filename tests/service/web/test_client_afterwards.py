"""After a game: a rematch that strands nobody, and the replay."""

import pytest
from playwright.sync_api import expect

from tests.service.web.deals import SHORT_GAMES
from tests.support.client import ok

pytestmark = pytest.mark.slow

_NOTE_HEADINGS = """() => {
    window.headings = [];
    new MutationObserver(() => headings.push(document.querySelector("h1")?.textContent))
        .observe(document.body, { childList: true, subtree: true });
}"""


@pytest.fixture
def after_a_game(visit):
    """Ada is the host. Any further players are the test's."""

    def play(*more_names):
        ada, ben = visit(), visit()
        table = ada.invite("memory", 2 + len(more_names), options={"characters": 3})
        ben.sit_down(table, "Ben")
        for name in more_names:
            table.join(name=name)
        table.post("/abort", "host")
        return ada, ben, table

    return play


def test_a_rematch_brings_both_to_a_new_table_where_the_other_begins(after_a_game):
    ada, ben, _ = after_a_game()

    ada.press("Play again")
    ada.sees("Waiting for Ben…")
    ben.sees("Ada wants to play again.")
    ben.press("Play again")

    expect(ben.page.locator("[data-state=next]")).to_have_count(12)
    expect(ada.page.locator(".playfield:not(.over)")).to_be_visible()


def test_nobody_waits_for_a_player_who_went_to_other_games(after_a_game):
    ada, ben, _ = after_a_game()
    ben.press("Play again")
    ben.sees("Waiting for Ada…")

    ada.press("Other games")

    ada.sees("What shall we play?")
    expect(ben.page.locator(".playfield:not(.over)")).to_be_visible()


def test_whoever_went_home_from_the_result_finds_the_way_to_the_rematch(after_a_game):
    ada, ben, _ = after_a_game()
    ada.press("Play again")
    ben.sees("Ada wants to play again.")

    ben.page.get_by_role("link", name="All games").click()
    ben.page.get_by_role("link", name="Ada wants to play again.").click()
    ben.press("Play again")

    expect(ada.page.locator(".playfield:not(.over)")).to_be_visible()


def test_the_result_names_all_who_asked_and_knows_when_they_have_started(after_a_game):
    ada, ben, table = after_a_game("Cleo")
    ben.press("Play again")
    ada.sees("Ben wants to play again.")
    ok(table.post("/rematch", 2))
    ada.sees("Ben and Cleo want to play again.")

    ben.press("Start without Ada")
    ok(table.post("/leave", 2))

    ada.sees("Nobody is waiting to play again here.")
    expect(ada.button("Play again")).to_have_count(0)
    ada.page.get_by_role("link", name="Start a new game").click()
    ada.sees("Play with robots")


def test_whoever_leaves_after_the_end_keeps_their_name_and_sees_no_trouble(after_a_game):
    ada, ben, _ = after_a_game()
    ada.page.evaluate(_NOTE_HEADINGS)

    ada.press("Other games")

    ada.sees("What shall we play?")
    assert "Oh dear" not in ada.page.evaluate("headings")
    ben.sees("Ada has left.")
    expect(ben.page.locator(".result")).not_to_contain_text("took over")


def test_a_rematch_that_closed_unseen_leads_to_a_new_game(visit):
    ada = visit()
    ada.excuse("409")
    table = ada.host("memory", 2)
    table.post("/abort", "host")
    taken = ok(table.post("/rematch", 1))
    start = f"/v1/tables/{taken['table']['id']}/start"
    ok(table.api.post(start, {"fill_with_bots": True}, taken["token"]))

    ada.press("Play again")

    ada.sees("Start a new game")


def test_a_replay_is_stepped_through_from_any_seat(visit):
    def shows(seat, version):
        expect(ada.page.locator(".playfield")).to_have_attribute("data-version", str(version))
        [step, *_] = ok(table.get("/replay", seat=seat, after=version - 1))["steps"]
        hand = ada.page.locator(".hand img")
        expect(hand).to_have_count(len(step["table"]["hand"]))
        for card in step["table"]["hand"]:
            expect(hand.and_(ada.page.locator(f"[src*='{card}']"))).to_have_count(1)

    ada = visit()
    players, terms = SHORT_GAMES["crazy_cows"]
    table = ada.host("crazy_cows", players, "Ben", **terms)
    dealt, last = table.view()["version"], table.play_out()["version"]
    ada.catch_up(table)

    ada.page.get_by_role("link", name="Look back").click()
    shows(0, dealt)
    ada.press("One step on", "One step on")
    shows(0, dealt + 2)
    ada.page.get_by_label("Whose cards to see").select_option(label="As Ben")
    shows(1, dealt + 2)
    ada.page.get_by_role("slider").fill(str(last))
    ada.press("One step back")
    shows(1, last - 1)

    expect(ada.page.locator("[data-tap]:not([aria-disabled])")).to_have_count(0)
    assert (ada.barriers(), ada.sticking_out()) == ([], [])
    ada.page.get_by_role("link", name="Back to the result").click()
    ada.sees("Play again")
