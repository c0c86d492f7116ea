"""Rounds wait for "Play on". Sheets and results say who won or lost, why, and what follows."""

import re

import pytest
from playwright.sync_api import expect

from tests.service.web.deals import NO_HURRY, SHORT_GAMES, all_of, dealt
from tests.service.web.playfield import SMALL_PHONE, covered, sit, step_until, stop_clock, wait
from tests.support.client import BOT, ok
from tests.support.decks import A_DAY_MS

pytestmark = pytest.mark.slow

# For each game of rounds, the event that tells how a round ended.
ROUND_ENDINGS = {
    "kings": "scored",
    "pig": "got_letter",
    "rummy": "round_won",
    "spoons": "knocked_out",
}
LOW = ["spades-king", "spades-ace", "hearts-king", "hearts-ace"]
HIGH = ["spades-queen", "spades-jack", "hearts-queen", "hearts-jack"]


@pytest.fixture
def ada(visit):
    return visit(viewport=SMALL_PHONE)


def in_a_break(view):
    return "break_deadline" in view


def sheet(visitor):
    return visitor.page.locator(".round-sheet")


def row_of(visitor, name):
    return visitor.page.locator(".standings li").filter(has_text=name)


def knock_and_finish_the_round(table):
    for seat, move in ((0, "knock"), (1, "draw"), (1, "discard")):
        ok(table.move(seat, move))


@pytest.mark.parametrize("game", ROUND_ENDINGS)
def test_a_round_waits_for_play_on_and_says_how_it_ended(ada, api, game):
    players, terms = SHORT_GAMES[game]
    table = api.create(game, players, round_break_ms=A_DAY_MS, **terms)
    version = step_until(table, in_a_break)["version"]
    for seat in range(1, players):
        table.post("/ready", seat)
    stop_clock(ada)
    sit(ada, table)
    wait(ada, 20_000)

    for event in ok(table.get("/events", 0, after=version - 1, lang="en"))["events"]:
        if event["type"] == ROUND_ENDINGS[game]:
            expect(sheet(ada)).to_contain_text(event["text"])
        elif event["type"] == "round_started":
            expect(sheet(ada)).not_to_contain_text(event["text"])
    assert covered(ada) == []
    assert in_a_break(table.view())

    ada.page.locator(".play-on").click()

    expect(sheet(ada)).to_have_count(0)
    assert not in_a_break(table.view())


def test_the_sheet_says_whom_it_waits_for_and_can_be_opened_again(ada, api):
    table = sit(ada, api.create("kings", [{}, {"name": "Ben"}], seed="1", round_break_ms=A_DAY_MS))
    knock_and_finish_the_round(table)
    ada.catch_up(table)
    assert ada.barriers() == []

    ada.button("Play on").click()
    ada.sees("We are waiting for Ben.")
    table.post("/ready", 1)
    expect(sheet(ada)).to_have_count(0)

    ada.button("Menu").click()
    ada.button("See the last round").click()
    expect(ada.page.get_by_role("dialog").locator(".face")).to_have_count(8)


def test_a_failed_knock_is_explained_and_the_ladder_has_titles(ada, api):
    terms = {"stacked_deck": dealt(HIGH, LOW), "options": {"scoring": "ladder"}}
    table = sit(ada, api.create("kings", [{}, {"name": "Ben"}], round_break_ms=A_DAY_MS, **terms))

    knock_and_finish_the_round(table)

    expect(sheet(ada)).to_contain_text("You knocked but were not lowest")
    expect(sheet(ada).get_by_role("img", name="Winner")).to_have_accessible_name(re.compile("Ben"))


def test_the_top_dog_dances(visit, api):
    ada = visit(viewport=SMALL_PHONE, reduced_motion="no-preference")
    table = api.create("kings", seed="1", options={"scoring": "ladder", "hands": 2})
    scores = table.play_out()["outcome"]["scores"]

    sit(ada, table, scores.index(2))

    expect(ada.page.locator(".victory")).to_contain_text("Top Dog")
    expect(ada.page.locator(".dancer")).to_be_in_viewport()
    assert ada.page.locator(".dancer").evaluate("(dancer) => dancer.getAnimations().length") == 1


def test_a_player_who_is_out_is_told_so_and_can_skip_to_the_result(ada, api):
    hands = [
        ["red-baby", "red-lion", "red-koala", "red-hippo"],
        ["blue-baby", "blue-lion", "blue-koala", "blue-hippo"],
        ["green-baby", "green-lion", "green-koala", "green-hippo"],
        all_of("cow"),
    ]
    terms = {"bot_delay_ms": A_DAY_MS, "round_break_ms": A_DAY_MS, "options": NO_HURRY}
    seats = [{}, *[BOT | {"reaction_ms": 100}] * 3]
    sit(ada, api.create("spoons", seats, seed="1", stacked_deck=dealt(*hands), **terms))
    expect(sheet(ada)).to_contain_text("You got no spoon, so you are out.")
    expect(ada.page.locator(".play-on")).to_contain_text("Watch the others")

    ada.button("Skip to the result").click()

    ada.sees("The last spoon is gone.")
    expect(row_of(ada, "You").get_by_role("img")).to_have_accessible_name("Place 4")


@pytest.mark.parametrize(("game", "mark"), [("old_maid", "👵"), ("pig", "🐷"), ("crazy_cows", "2")])
def test_a_loser_gets_no_medal_and_hears_why(ada, api, game, mark):
    players, terms = SHORT_GAMES[game]
    table = api.create(game, players, **terms)
    places = table.play_out()["outcome"]["places"]
    loser = places.index(max(places))

    sit(ada, table, loser)

    expect(row_of(ada, "You").locator(".place")).to_have_text(mark)
    why = ok(table.get("", loser, lang="en"))["scene"]["prompt"]
    expect(ada.page.locator(".result h2")).to_have_text(why)


def test_a_robots_win_is_not_credited_to_the_person_who_left(ada, api):
    terms = {"stacked_deck": dealt(HIGH, LOW), "options": {"hands": 1}, "seed": "1"}
    table = sit(ada, api.create("kings", [{}, {"name": "Ben"}], **terms))
    table.post("/leave", 1)

    table.move(0, "knock")

    expect(ada.page.locator(".result h2")).to_contain_text("Robot (Ben) wins!")
    expect(row_of(ada, "Ben")).to_contain_text("A robot took over")
