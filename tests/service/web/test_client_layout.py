"""On the smallest phone, what one must judge, one's own cards and the news are in view together."""

import pytest
from playwright.sync_api import expect

from engine.registry import GAMES
from tests.service.web.deals import NO_HURRY
from tests.service.web.playfield import (
    SIDEWAYS,
    SMALL_PHONE,
    TABLET,
    covered,
    hear,
    sit,
    stop_clock,
)
from tests.support.client import BOT, ok

pytestmark = pytest.mark.slow

WIDEST_NAME = "W" * 64
WIDEST_OPTIONS = {
    "go_fish": {"play_until": "all_sets"},
    "i_doubt_it": NO_HURRY,
    "kings": {"scoring": "ladder"},
    "pig": NO_HURRY | {"word": "HIPPOPOTAMUS"},
    "slap_sloth": NO_HURRY,
    "snap": NO_HURRY,
    "spoons": NO_HURRY,
}
LARGEST_HANDS = {
    "authors": (3, {}),
    "crazy_cows": (2, {"hand_size": 12}),
    "go_fish": (2, {"hand_size": 12}),
    "old_maid": (3, {}),
    "rummy": (2, {"hand_size": 12}),
}


@pytest.fixture
def ada(visit):
    """German has the longest words."""
    ada = visit(viewport=SMALL_PHONE, locale="de")
    stop_clock(ada)
    return ada


def assert_in_view_for(steps, visitor, table):
    """Every moment of so many moves, those that are held too."""
    for _ in range(steps):
        assert covered(visitor) == []
        table.step()
        hear(visitor, table)
        while visitor.page.locator("[data-held]").count():
            assert covered(visitor) == []
            visitor.page.locator("[data-held]").dispatch_event("click")


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_covered_with_the_most_players_and_the_widest_names(ada, api, game):
    most = max(GAMES[game].players)
    seats = [{"name": WIDEST_NAME}] * most
    table = sit(ada, api.create(game, seats, seed="1", options=WIDEST_OPTIONS.get(game, {})))

    assert_in_view_for(most + 1, ada, table)
    assert ada.sticking_out() == []


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_covered_when_the_phone_is_turned_or_on_a_tablet(ada, api, game):
    players = min(3, max(GAMES[game].players))
    table = sit(ada, api.create(game, players, seed="1", options=WIDEST_OPTIONS.get(game, {})))

    for size in (SIDEWAYS, {"width": 844, "height": 390}, TABLET):
        ada.resize(size)
        assert_in_view_for(2, ada, table)
        assert ada.page.evaluate("document.documentElement.scrollHeight") <= size["height"]


def test_sideways_the_robots_can_be_told_apart_and_asked_and_played_again(ada, api):
    ada.resize(SIDEWAYS)
    table = sit(ada, api.create("go_fish", [{}, BOT, BOT, BOT], seed="1", bot_delay_ms=0))
    are_whole = "(names) => names.map((name) => name.scrollWidth <= name.clientWidth)"

    ada.page.locator(".hand .card-button").first.dispatch_event("click")

    expect(ada.page.locator(".seat .target")).to_have_count(3)
    assert covered(ada) == []
    assert ada.page.locator(".others .name").evaluate_all(are_whole) == [True] * 3

    table.post("/resign", 0)
    ada.catch_up(table)
    ada.page.evaluate("scrollTo(0, 0)")
    expect(ada.page.locator(".what-next")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", LARGEST_HANDS)
def test_nothing_is_covered_with_the_largest_hands(ada, api, game):
    players, options = LARGEST_HANDS[game]
    table = sit(ada, api.create(game, players, seed="1", options=options))

    assert_in_view_for(4, ada, table)


def test_a_claim_is_judged_with_a_hand_of_thirty_two_at_a_full_table(ada, api):
    """Nobody doubts for two rounds, and then the first seat is caught fibbing."""
    table = api.create("i_doubt_it", 8, seed="1", options=NO_HURRY)

    def fib(seat):
        cards = table.view(seat)["hand"][:2]
        ok(table.move(seat, {"type": "play", "cards": cards}))
        character = "cow" if "cow" not in cards[0] else "lion"
        ok(table.move(seat, {"type": "claim", "character": character}))

    for turn in range(16):
        fib(turn % 8)
        for seat in table.view()["waiting_for"]:
            table.move(seat, "accept")
    fib(0)
    ok(table.move(1, "doubt"))
    fib(table.view()["waiting_for"][0])
    sit(ada, table)

    assert ada.page.locator(".hand .card-button").count() >= 32
    expect(ada.page.locator(".center .portrait")).to_have_count(2)
    expect(ada.page.locator("[data-tap='doubt']")).to_be_enabled()
    assert_in_view_for(3, ada, table)


def test_the_check_notices_a_panel_on_top_of_the_table(ada, api):
    sit(ada, api.create("kings", seed="1"))
    cover = "(dock) => Object.assign(dock.style, { position: 'fixed', inset: '40% 0 0' })"

    ada.page.locator(".dock").evaluate(cover)

    assert any("is covered" in fault for fault in covered(ada))


def test_a_hint_points_at_its_own_card_in_a_hand_of_two_rows(ada, api):
    sit(ada, api.create("authors", 3, seed="12"))
    ada.page.locator(".hint").click()
    hinted = ada.page.locator("[data-hinted]").first
    finger = """(card) => {
        const { top, left, fontSize } = getComputedStyle(card, "::after");
        const box = card.getBoundingClientRect();
        const middle = (offset) => parseFloat(offset) + parseFloat(fontSize) / 2;
        return card.contains(document.elementFromPoint(box.x + middle(left), box.y + middle(top)));
    }"""

    expect(ada.page.locator(".hand.large")).to_be_visible()
    assert hinted.evaluate(finger)
