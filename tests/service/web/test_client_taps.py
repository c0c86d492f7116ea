"""A child taps twice, and one move is made."""

import pytest
from playwright.sync_api import expect

from engine.registry import GAMES
from tests.service.web.deals import NO_HURRY, SHORT_GAMES, nothing_fits
from tests.service.web.playfield import SMALL_PHONE, hear, sit, stop_clock, wait
from tests.support.client import BOT, ok

pytestmark = pytest.mark.slow

BETWEEN_TAPS_MS = 300
A_BREATH_MS = 600
# Here a second call is legal, and costs a card.
PUNISHING = {"options": NO_HURRY | {"false_calls": "penalty"}}
PLAYERS = {game: players for game, (players, _) in SHORT_GAMES.items()} | {"crazy_cows": 5}
TERMS = {game: terms for game, (_, terms) in SHORT_GAMES.items()} | {
    "slap_sloth": {"seed": "1", "stacked_deck": ["red-cow", "red-sloth"], **PUNISHING},
    "snap": SHORT_GAMES["snap"][1] | PUNISHING,
    "crazy_cows": {"stacked_deck": nothing_fits(), "options": {"hand_size": 9}},
}


@pytest.fixture
def ada(visit):
    ada = visit(viewport=SMALL_PHONE)
    stop_clock(ada)
    return ada


def first_chance(table, kind):
    """The first view in which a seat can make this kind of move, and the move."""
    while (public := table.view())["status"] == "playing":
        if kind not in ("slap", "snap") or "window_deadline" in public:
            for view in (ok(table.get("", seat, lang="en")) for seat in public["waiting_for"]):
                for move in view["legal_moves"]:
                    if move["type"] == kind:
                        return view, move
        table.step()
    pytest.fail(f"This deal never comes to {kind}.")


def double_tap(visitor, selector, meanwhile=lambda: None):
    """The second tap is a little off, and comes when the first has had its whole effect."""
    wait(visitor, A_BREATH_MS)
    x, y = visitor.point_on(selector)
    visitor.page.mouse.click(x, y)
    visitor.page.locator("[data-sending]").wait_for(state="detached")
    meanwhile()
    wait(visitor, BETWEEN_TAPS_MS)
    visitor.page.mouse.click(x + 5, y + 5)


def record_moves(visitor):
    sent = []

    def note(request):
        if "/moves?" in request.url:
            sent.append(request.post_data_json["move"]["id"])

    visitor.page.on("request", note)
    return sent


@pytest.mark.parametrize("game", GAMES)
def test_a_double_tap_makes_one_move_of_every_kind(ada, api, game):
    sent = record_moves(ada)
    for move_type in GAMES[game].move_types:
        table = api.create(game, PLAYERS[game], **TERMS[game])
        view, move = first_chance(table, move_type.__struct_config__.tag)
        sit(ada, table, view["you"])

        for pick in move["picks"]:
            if not sent:  # the only rival need not be tapped
                double_tap(ada, f"[data-tap='{pick}']:not([aria-disabled])")

        assert ada.catch_up(table)["version"] == view["version"] + 1, move
        assert (sent, ada.page.locator("[data-state=chosen]").count()) == ([move["id"]], 0)
        sent.clear()


def test_a_robot_that_answers_at_once_does_not_arm_the_second_tap(ada, api):
    sent = record_moves(ada)
    table = sit(ada, api.create("snap", [{}, BOT], **SHORT_GAMES["snap"][1]))

    def let_the_robot_flip():
        table.get("/events", after=2, wait=5)
        hear(ada, table)
        ada.page.locator("[data-held]").dispatch_event("click")
        expect(ada.page.locator("[data-version='3'] [data-state=next]")).to_be_visible()

    double_tap(ada, "[data-state=next]", let_the_robot_flip)

    assert (ada.catch_up(table)["version"], sent) == (3, ["flip"])


def test_a_button_that_appears_under_a_tapping_finger_is_not_armed(ada, api):
    table = sit(ada, api.create("snap", **SHORT_GAMES["snap"][1]))
    finger = ada.point_on("[data-state=next]")
    ada.page.mouse.click(*finger)
    ada.catch_up(table)
    wait(ada, 5000)
    table.move(1, "flip")
    hear(ada, table)

    ada.page.mouse.click(*finger)
    assert ada.catch_up(table)["version"] == 3

    wait(ada, A_BREATH_MS)
    ada.page.mouse.click(*finger)
    expect(ada.page.locator(".playfield")).to_have_attribute("data-version", "4")


def test_the_tap_that_closes_a_sheet_does_not_reach_the_table(ada, api):
    table = sit(ada, api.create("memory", seed="1"))
    ada.button("Menu").click()
    x, y = ada.point_on("dialog .icon")

    ada.page.mouse.dblclick(x, y)

    under_finger = "([x, y]) => document.elementFromPoint(x, y).className"
    assert ada.page.evaluate(under_finger, [x, y]) == "shield"
    assert ada.catch_up(table)["version"] == 1


def test_a_race_gets_through_to_a_finger_that_has_just_tapped(ada, api):
    table = api.create("slap_sloth", stacked_deck=["red-cow", "red-sloth"], options=NO_HURRY)
    table.move(0, "flip")
    sit(ada, table)
    finger = ada.point_on(".call")
    ada.page.mouse.click(*finger)
    table.move(1, "flip")
    hear(ada, table)

    ada.page.mouse.click(*finger)

    ada.sees("You were quickest")


def test_the_piles_of_kings_stay_where_they_are(ada, api):
    sit(ada, api.create("kings", seed="1"))
    places = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    things = ada.page.locator(".center .stack, .own .card-button")
    before = things.evaluate_all(places)

    ada.tap("draw")

    ada.sees("You drew")
    assert things.evaluate_all(places) == before
