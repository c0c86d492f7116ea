"""Every button and link of every screen is tapped twice, and the second tap does nothing."""

import pytest

from tests.service.web.playfield import SMALL_PHONE, sit, step_until, stop_clock, wait
from tests.support.client import OPEN
from tests.support.decks import A_DAY_MS

pytestmark = pytest.mark.slow

BETWEEN_TAPS_MS = 300
A_BREATH_MS = 600
TAPPABLE = ":is(button, a, summary, .switches label):not([aria-disabled], [target]):visible"
UNSHIELDED = {"content_type": "text/javascript", "body": "export const shieldFinger = () => {};"}

# Notes each request that may change something, and counts those that a screen may be waiting for.
_WATCH = """window.writes = []; window.busy = 0;
    const plain = fetch;
    window.fetch = async (url, init = {}) => {
        if (init.method !== "GET" && !/batch|strings/.test(url)) writes.push(String(url));
        const weight = /wait=/.test(url) ? 0 : 1;
        busy += weight;
        try {
            const response = await plain(url, init);
            await response.clone().text();
            return response;
        } finally {
            busy -= weight;
        }
    };"""
_STATE = """() => ({
    writes,
    address: location.hash,
    sheet: document.querySelector("dialog[open]")?.ariaLabel,
    switches: [...document.querySelectorAll("[role=switch]")].map(({ checked }) => checked),
    shown: document.querySelectorAll("details[open], .hand, #drawer:not([hidden])").length,
    chosen: [...document.querySelectorAll("[data-state=chosen]")].map(({ dataset }) => dataset.tap),
})"""


def home(ada, api):
    shared_table(ada, api)
    ada.page.goto("/#/")
    ada.page.locator(".my-games").wait_for()


def setup(ada, _):
    ada.page.goto("/#/game/go_fish")
    ada.sees("Play with robots")


def lobby(ada, api):
    table = api.create("go_fish", [{}, {}, OPEN], shared_controls=True)
    ada.sit_at(table, 0)
    ada.page.locator(".lobby").wait_for()


def menu(ada, api):
    sit(ada, api.create("kings", shared_controls=True))
    wait(ada, A_BREATH_MS)
    ada.press("Menu")


def question(ada, api):
    menu(ada, api)
    wait(ada, A_BREATH_MS)
    ada.press("Give up")


def shared_table(ada, api):
    table = api.create("crazy_cows", seed="1")
    tokens = [table.tokens[0], table.tokens[1]]
    ada.sit_at(table, 0, tokens=tokens, spectatorToken=table.tokens["spectator"])
    ada.sees("Show my cards")


def round_sheet(ada, api):
    table = api.create("kings", seed="1", round_break_ms=A_DAY_MS)
    step_until(table, lambda view: "break_deadline" in view)
    table.post("/ready", 1)
    sit(ada, table)


def result(ada, api):
    table = api.create("kings", shared_controls=True)
    table.post("/resign", 1)
    sit(ada, table)


@pytest.fixture
def ada(visit):
    ada = visit(viewport=SMALL_PHONE)
    ada.page.add_init_script(_WATCH)
    stop_clock(ada)
    return ada


def settled(visitor):
    """The state of the page, once it has stopped asking the service for things."""
    while True:
        visitor.page.wait_for_timeout(40)
        if not visitor.page.evaluate("busy"):
            return visitor.page.evaluate(_STATE)


def second_taps(visitor, api, screen):
    """For each thing on the screen that can be tapped, its text and what a second tap changes."""
    count, index = 1, 0
    while index < count:
        visitor.page.evaluate("() => location.origin !== 'null' && localStorage.clear()")
        screen(visitor, api)
        settled(visitor)
        wait(visitor, A_BREATH_MS)
        within = "dialog" if visitor.page.locator("dialog[open]").count() else "#screen"
        things = visitor.page.locator(f"{within} {TAPPABLE}")
        count, thing = things.count(), things.nth(index)
        thing.evaluate("(thing) => thing.scrollIntoView({ block: 'center' })")
        name, box = thing.evaluate("(thing) => thing.outerHTML"), thing.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

        visitor.page.mouse.click(x, y)
        once = settled(visitor)
        wait(visitor, BETWEEN_TAPS_MS)
        visitor.page.mouse.click(x + 4, y + 4)
        twice = settled(visitor)

        yield name, {key: value for key, value in twice.items() if value != once[key]}
        visitor.page.keyboard.press("Escape")
        index += 1


@pytest.mark.parametrize(
    "screen", [home, setup, lobby, menu, question, shared_table, round_sheet, result]
)
def test_a_double_tap_does_one_thing(ada, api, screen):
    taps = dict(second_taps(ada, api, screen))

    assert len(taps) >= 3
    assert {name: changes for name, changes in taps.items() if changes} == {}


def test_the_check_notices_when_a_second_tap_gets_through(ada, api):
    ada.page.route("**/parts/shield.js", lambda route: route.fulfill(**UNSHIELDED))

    assert any(changes for _, changes in second_taps(ada, api, setup))
