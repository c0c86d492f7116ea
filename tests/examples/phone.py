"""Someone who holds the mobile example, built for the web, and does nothing but tap."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.client import Table

UPRIGHT = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
A_BREATH_MS = 600
MOST_BREATHS = 500

# Where the pick shows, or "past". Nothing is scrolled for it, and a card in a fan shows a corner.
_PLACE_OF = """([version, pick]) => {
    const screen = document.querySelector("[data-testid^=version-]");
    const shown = Number(screen?.dataset.testid.slice("version-".length));
    if (shown !== version) return shown > version && "past";
    for (const target of document.querySelectorAll(`[data-testid="${pick}"]`)) {
        const { x, y } = target.getBoundingClientRect();
        if (target.contains(document.elementFromPoint(x + 12, y + 12))) return [x + 12, y + 12];
    }
}"""
_OVERFLOW = "(felt) => felt.scrollHeight - felt.clientHeight"


class Phone:
    def __init__(self, page, api):
        self.page, self.api = page, api
        self.crashes = []
        page.on("pageerror", lambda error: self.crashes.append(error.stack))
        page.clock.install()
        page.goto("/")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.click(self.button(name))

    def click(self, thing):
        """After a breath, or it might count as the second of a double tap."""
        self._until(thing.count)
        thing.click()

    def sees(self, text):
        found = self.page.get_by_text(text).last
        self._until(found.count)
        expect(found).to_be_in_viewport()

    def start(self, title, button="Play with robots", *, players=None, **settings):
        """`settings` are added to the request on its way, since the app has no place for them."""

        def rig(route):
            body = route.request.post_data_json
            quick = {"bot_delay_ms": 0, "bot_reaction_ms": 1, "seed": "1"}
            options = body["options"] | settings.get("options", {})
            route.continue_(post_data=json.dumps(body | quick | settings | {"options": options}))

        if title:
            self.click(self.page.get_by_text(title, exact=True))
        if players:
            self.click(self.page.get_by_role("radio", name=str(players), exact=True))
        self.page.route("**/v1/tables?*", rig, times=1)
        with self.page.expect_response("**/v1/tables?*") as created:
            self.press(button)
        return Table(self.api, created.value.json())

    def catch_up(self, table):
        self._until(self.page.get_by_test_id(f"version-{table.view()['version']}").count)

    def overflow(self):
        """By how many pixels the table is too tall for the felt."""
        return self.page.get_by_test_id("felt").evaluate(_OVERFLOW)

    def tap(self, pick, version):
        """Unless the page has gone past that version, as when a bot wins a race."""
        place = self._until(lambda: self.page.evaluate(_PLACE_OF, [version, pick]))
        if place != "past":
            self.page.mouse.click(*place)

    def take_turn(self, table, view):
        """Tap the picks of the move that the hint suggests, or else go on from a break."""
        if "break_deadline" in view:
            self.tap("ready", view["version"])
        elif view["legal_moves"]:
            hint = table.get("/hint", view["you"]).json()
            picks = {move["id"]: move["picks"] for move in view["legal_moves"]}
            if hint.get("version") == view["version"]:
                for pick in picks[hint["move"]["id"]]:
                    self.tap(pick, view["version"])

    def play(self, table):
        """Play seat 0 to the end, and yield each view before the taps that it calls for."""
        view = table.get("", 0, lang="en").json()
        while view["status"] == "playing":
            yield view
            self.take_turn(table, view)
            update = table.get("/events", 0, lang="en", after=view["version"], wait=25).json()
            assert update["table"]["version"] > view["version"], "The taps made no move."
            view = update["table"]
        yield view

    def _until(self, find):
        """The app's clock is put forward meanwhile, since it shows things at a child's pace."""
        for _ in range(MOST_BREATHS):
            self.page.clock.fast_forward(A_BREATH_MS)
            if found := find():
                return found
        pytest.fail(f"The app stays at: {self.page.locator('body').inner_text()}")
