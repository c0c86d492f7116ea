"""Someone at the client, who does only what a person could: look, click and type."""

import json
import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.client import Api, Table

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE_MS = 30_000

_TAKE_PLACE = """async (place) => (await import("/client/places.js")).takePlace(...place)"""
_SHOWS_VERSION = """(version) => {
    while (document.querySelector("[data-held]")) document.querySelector("[data-held]").click();
    return document.querySelector(".playfield:not([data-sending])")?.dataset.version >= version;
}"""
_CHOICES = """() => document.querySelector(".play-on")
    ? ["dismiss"]
    : [...document.querySelectorAll("[data-state=next]")].map((button) => button.dataset.tap)"""
# The left edge is all that shows of a card in a full hand. The last tap may shield one corner.
_EXPOSED_CORNER = """(selector) => {
    const element = document.querySelector(selector);
    element?.scrollIntoView({ block: "nearest" });
    const box = element?.getBoundingClientRect();
    const points = box ? [[box.left + 14, box.top + 14], [box.left + 14, box.bottom - 8]] : [];
    return points.find((point) => element.contains(document.elementFromPoint(...point)));
}"""
_STICKING_OUT = """() => [...document.querySelectorAll("#screen *, dialog *")]
    .filter((element) => !element.closest(".portrait, .cover, .confetti"))
    .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return left < 0 || right > document.documentElement.clientWidth;
    })
    .map((element) => `${element.localName}.${element.className}`)"""


class Visitor:
    def __init__(self, page):
        self.page = page
        self._console = []
        self._excused = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self._console.append(str(error.stack or error)))
        page.on("console", lambda said: said.type == "error" and self._console.append(said.text))

    @property
    def errors(self):
        return [text for text in self._console if not any(each in text for each in self._excused)]

    def excuse(self, *fragments):
        """Chromium logs every failed request as an error, also one that a test brings about."""
        self._excused += fragments

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self._press(f"[data-tap='{name}']:not([aria-disabled])")

    def sees(self, text):
        expect(
            self.page.locator("#screen, #offline, #toast, dialog").get_by_text(text).first
        ).to_be_visible()

    @property
    def hand(self):
        cards = self.page.get_by_role("group", name="Your cards").get_by_role("img")
        expect(cards.first).to_be_visible()
        return cards.evaluate_all("(cards) => cards.map((card) => card.alt)")

    def start(self, game, players, *, button="Play with robots", name="Ada", **rigging):
        """Fill in a game's form, and give the table that it made, as the API's tests know one.

        `rigging` is added to the request on its way, since the form has no place for a seed.
        """
        self._choose(game, players, name)
        table = self._create(button, rigging)
        expect(self.page.locator(".playfield, .lobby")).to_be_visible()
        return table

    def share(self, game, players, names, **rigging):
        """Start a game for several people at this one device."""
        self._choose(game, players, names[0])
        self.press("Share this device")
        for number, name in enumerate(names, 1):
            self.page.get_by_label(f"Name of player {number}").fill(name)
        return self._create("Deal the cards", rigging)

    def _choose(self, game, players, name):
        self.page.goto(f"/#/game/{game}")
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("radio", name=str(players), exact=True).check()

    def _create(self, button, rigging):
        def rig(route):
            body = route.request.post_data_json | {"bot_delay_ms": 0, "round_break_ms": 0}
            options = body["options"] | rigging.get("options", {})
            route.continue_(post_data=json.dumps(body | rigging | {"options": options}))

        self.page.route("**/v1/tables?*", rig, times=1)
        with self.page.expect_response("**/v1/tables?*") as created:
            self.button(button).click()
        return Table(Api(self.page.evaluate("location.origin")), created.value.json())

    def invite(self, game, players, **more):
        return self.start(game, players, button="Invite friends", **more)

    def host(self, game, players, guest_name=None, **more):
        """Start a game with guests who play through the API, and so wait for the test."""
        table = self.invite(game, players, **more)
        for _ in range(players - 1):
            table.join(name=guest_name)
        self.catch_up(table)
        return table

    def join(self, code, name):
        self.page.goto("/#/join")
        self.page.get_by_label("Code").fill(code)
        self.page.get_by_label("Your name").fill(name)
        self.button("Take a seat").click()

    def sit_down(self, table, name):
        """Join a table that the test also plays at, through the API."""
        with self.page.expect_response("**/v1/join?*") as joined:
            self.join(table.code, name)
        table.tokens[joined.value.json()["seat"]] = joined.value.json()["token"]

    def sit_at(self, table, seat, **keys):
        """Go to a seat of a table that the API made."""
        self.page.goto("/#/join")
        self.page.locator("#screen form").wait_for()
        keys = {"token": table.tokens[seat], **keys}
        self.page.evaluate(_TAKE_PLACE, [table.created["table"], seat, keys])

    def press(self, *buttons):
        for name in buttons:
            self.button(name).click()

    def resize(self, size):
        self.page.set_viewport_size(size)
        self.page.evaluate("dispatchEvent(new Event('resize'))")  # its own waits for a frame

    def copy(self, button):
        self.button(button).click()
        self.sees("Copied!")
        return self.page.evaluate("navigator.clipboard.readText()")

    def catch_up(self, table):
        """The table's view, once the page shows that version of it. It skips what is held."""
        view = table.view()
        self._until(_SHOWS_VERSION, view["version"])
        return view

    def play_to_the_end(self, table):
        """By clicking whenever there is a move to make here, while guests play their hints."""
        while self.catch_up(table)["status"] == "playing":
            choices = self.page.evaluate(_CHOICES)
            if choices == ["dismiss"]:
                self.button("Play on").click()
            elif choices == ["flip"]:
                self._press("[data-state=next]")
            elif choices:
                self.follow_hint()
            else:
                table.step()

    def follow_hint(self):
        """Ask for a hint, and tap where its finger points until the move is made."""
        self._press(".hint")
        self._press("[data-hinted]")
        while self.page.locator("[data-hinted]").count():
            self._press("[data-hinted]")

    def _press(self, selector):
        """A click of the real mouse. Playwright's own waits for several frames before each."""
        self.page.mouse.click(*self.point_on(selector))

    def point_on(self, selector):
        """Where a finger would hit it, once nothing lies on top."""
        return self._until(_EXPOSED_CORNER, selector)

    def _until(self, script, argument):
        return self.page.evaluate(script, argument) or (
            self.page.wait_for_function(script, arg=argument).json_value()
        )

    def sticking_out(self):
        """Whatever reaches past the sides of the screen."""
        return self.page.evaluate(_STICKING_OUT)

    def barriers(self):
        """What axe-core finds wrong with the page as it stands."""
        found = Axe().run(self.page).response["violations"]
        return [
            (rule["id"], node["target"], re.sub(r"\s+", " ", node["failureSummary"]))
            for rule in found
            for node in rule["nodes"]
        ]
