"""The Expo app, checked, built for the web and tapped in Chromium."""

import json
import re
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from engine.registry import GAMES
from tests.examples.phone import SIDEWAYS, UPRIGHT, Phone
from tests.service.web.conftest import browser, studio  # noqa: F401
from tests.support.client import OPEN, ok
from tests.support.patience import eventually
from tests.support.processes import ROOT
from tests.support.tools import run, serving

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

QUIET = {"EXPO_OFFLINE": 1, "EXPO_NO_TELEMETRY": 1}
MINUTE_MS = 60_000
SHORT_GAMES = {
    "go_fish": {"characters": 5, "hand_size": 4},
    "old_maid": {"characters": 4},
    "crazy_cows": {"hand_size": 3},
    "rummy": {"hand_size": 5, "rounds_to_win": 2},
    "memory": {"characters": 2},
    "i_doubt_it": {"window_ms": MINUTE_MS},
    "spoons": {"window_ms": MINUTE_MS},
    "pig": {"word": "P", "window_ms": MINUTE_MS},
    "war": {"characters": 2},
    "slap_sloth": {"characters": 2, "window_ms": MINUTE_MS},
    "snap": {"characters": 2, "window_ms": MINUTE_MS},
    "authors": {"characters": 4},
    "kings": {"hands": 2},
}
_COUNT_SOUNDS = """() => {
    window.sounds = [];
    HTMLMediaElement.prototype.play = async function () { sounds.push(this.src); };
}"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("mobile")
    made_by_tools = shutil.ignore_patterns("node_modules", "dist", ".expo", "types")
    for part in ("examples/mobile", "javascript", "openapi"):
        shutil.copytree(ROOT / part, root / part, ignore=made_by_tools)
    run("npm", "ci", "--no-audit", "--no-fund", cwd=root / "examples/mobile")
    return root / "examples/mobile"


@pytest.fixture(scope="module")
def app_url(project, studio, tmp_path_factory):  # noqa: F811
    run(
        *("npm", "run", "build:web"),
        cwd=project,
        EXPO_PUBLIC_CARDTABLE_URL=studio.urls[0],
        TMPDIR=tmp_path_factory.mktemp("metro"),  # a shared cache would hold another run's URL
        **QUIET,
    )
    with serving(project / "dist") as url:
        yield url


@pytest.fixture
def pick_up(browser, app_url, studio):  # noqa: F811
    phones = []
    with ExitStack() as cleanup:

        def open_app(locale="en-GB"):
            context = browser.new_context(base_url=app_url, viewport=UPRIGHT, locale=locale)
            phones.append(Phone(cleanup.enter_context(context).new_page(), studio))
            return phones[-1]

        yield open_app
    assert [crash for phone in phones for crash in phone.crashes] == []


def set_visibility(phone, state):
    """React Native's AppState follows this on the web."""
    phone.page.evaluate(
        """(value) => {
            Object.defineProperty(document, "visibilityState", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        state,
    )


def latest_news(table, who, lang):
    return ok(table.get("/events", who, after=0, lang=lang))["events"][-1]["text"]


def test_its_types_and_style_are_right(project):
    run("npm", "run", "check", cwd=project)


@pytest.mark.parametrize(("address", "allowed"), [("http", "true"), ("https", "false")])
def test_an_android_build_can_reach_a_plain_address(project, address, allowed):
    introspect = ("npx", "expo", "config", "--type", "introspect", "--json")
    printed = run(*introspect, cwd=project, EXPO_PUBLIC_CARDTABLE_URL=f"{address}://a", **QUIET)

    manifest = json.loads(printed.splitlines()[-1])["_internal"]["modResults"]["android"][
        "manifest"
    ]
    assert manifest["manifest"]["application"][0]["$"]["android:usesCleartextTraffic"] == allowed


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_by_tapping(pick_up, game):
    phone = pick_up()
    # Against quick bots nobody wins a pile, and the other races wait for a second bot.
    reaction_ms = MINUTE_MS if game in ("slap_sloth", "snap") else 1
    options = SHORT_GAMES.get(game, {})
    table = phone.start(GAMES[game].name, options=options, bot_reaction_ms=reaction_ms)

    *before, last = phone.play(table)

    assert any(view["legal_moves"] for view in before)
    assert last["outcome"]["reason"] in GAMES[game].endings
    phone.sees(last["scene"]["prompt"])


@pytest.mark.parametrize(("title", "play_to"), [("Hearts", 10), ("Spades", 50)])
def test_a_studios_game_is_played_to_its_end(pick_up, title, play_to):
    phone = pick_up()
    table = phone.start(title, players=4, options={"play_to": play_to})

    *_, last = phone.play(table)

    phone.sees(last["scene"]["prompt"])


def test_a_studios_deck_can_be_chosen(pick_up):
    phone = pick_up()
    phone.click(phone.page.get_by_text("Authors", exact=True))
    phone.click(phone.page.get_by_role("radio", name="Postcards"))

    table = phone.start(None)

    expect(phone.page.locator(f"img[src*='{table.view(0)['hand'][0]}']")).to_have_count(1)
    assert table.view()["options"]["deck"] == "postcards"


def test_every_whole_table_is_in_view_upright_and_sideways(pick_up):
    phone = pick_up()
    for game in GAMES.values():
        phone.start(game.name, players=max(3, min(game.players)), bot_delay_ms=MINUTE_MS)
        for size in (SIDEWAYS, UPRIGHT):
            phone.page.set_viewport_size(size)
            expect(phone.page.get_by_test_id("prompt")).to_be_in_viewport(ratio=1)
            eventually(lambda: phone.overflow() <= 0)
        phone.press("Games")


def test_a_full_felt_keeps_the_hand_in_view_and_the_cards_large(pick_up):
    phone = pick_up()
    table = phone.start("Old Maid", players=6)
    phone.page.set_viewport_size(SIDEWAYS)
    eventually(lambda: table.view(0)["legal_moves"])
    phone.catch_up(table)

    offered = phone.page.get_by_test_id("felt").get_by_role("button").first
    eventually(lambda: phone.overflow() <= 0 and offered.bounding_box()["width"] >= 44)


def test_friends_meet_by_code_each_in_their_own_language_and_play_again(pick_up):
    host, guest = pick_up(), pick_up("de-AT")
    host.page.get_by_label("Your name").fill("Ada")
    table = host.start("Go Fish", "Invite friends", options={"max_moves": 10})
    field = guest.page.get_by_label("Code von Freunden")

    field.fill("AAAA-AAAA")
    guest.press("Mitspielen")
    refusal = table.api.post("/v1/join?lang=de", {"code": "AAAA-AAAA"}).json()["message"]
    expect(guest.page.get_by_role("alert")).to_have_text(refusal)
    field.fill(host.page.get_by_test_id("join-code").inner_text())
    with guest.page.expect_response("**/v1/join?lang=de-AT") as joined:
        guest.press("Mitspielen")
    table.tokens[1] = joined.value.json()["token"]

    table.play_out()
    host.sees(latest_news(table, 0, "en"))
    guest.sees(latest_news(table, 1, "de"))

    host.press("Play again")
    expect(host.button("Start with robots")).to_be_visible()
    expect(host.page.get_by_test_id("join-code")).to_have_count(0)
    guest.sees("Ada möchte noch einmal spielen.")
    guest.press("Noch einmal")
    host.sees("Pond")
    guest.sees("Teich")


def test_a_rematch_that_began_without_a_friend_is_no_longer_offered_to_them(pick_up):
    host = pick_up()
    table = host.start("Go Fish", "Invite friends")
    table.join()
    table.post("/abort", "host")

    host.press("Play again", "Start with robots")

    eventually(lambda: table.view()["seats"][0].get("left"))


def test_a_code_that_is_sent_twice_takes_one_seat_and_a_pause_can_be_ended(pick_up):
    phone, held = pick_up(), []
    table = phone.api.create("go_fish", [{}, OPEN, OPEN], shared_controls=True)
    phone.page.route("**/v1/join?*", lambda route: held.append(route))
    phone.page.get_by_label("A friend").fill(table.code)

    phone.page.get_by_label("A friend").press("Enter")
    phone.press("Join")

    [route] = held
    route.continue_()
    phone.sees("Your friends join with this code")
    table.join()
    table.post("/pause", "host")
    phone.press("Play on")
    eventually(lambda: not table.view().get("paused"))


def test_games_are_kept_side_by_side_and_given_up_only_on_purpose(pick_up):
    phone = pick_up()
    kings = phone.start("Kings")
    phone.press("Games")
    invited = phone.start("Memory", "Invite friends")
    phone.press("Games")
    rows = phone.page.get_by_test_id("my-game")
    expect(rows.filter(has_text="Kings")).to_contain_text("Your turn.")

    phone.page.get_by_label("A friend").fill(invited.code.lower())
    phone.press("Join")
    phone.sees("Your friends join with this code")
    assert invited.view()["status"] == "waiting"

    phone.press("Rules and more")
    phone.sees(phone.api.get("/v1/games/memory?lang=en").json()["how_to_play"])
    phone.press("Leave the table", "Yes, leave")
    expect(rows).to_have_count(1)
    eventually(lambda: invited.get().status_code == 404)
    assert kings.view()["seats"][0]["kind"] == "player"


def test_a_card_flies_with_a_sound_and_its_news_stays(pick_up):
    phone = pick_up()
    phone.page.evaluate(_COUNT_SOUNDS)
    table = phone.start("Kings", players=4, turn_timeout_ms=MINUTE_MS)
    expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"\d+ s"))

    phone.tap("draw", table.view()["version"])

    expect(phone.page.get_by_test_id("flight")).to_have_count(1)
    phone.page.wait_for_function("() => sounds.some((url) => url.includes('card'))")
    phone.tap("discard", table.view()["version"])
    phone.sees("Take a card")
    expect(phone.page.get_by_test_id("own-news")).to_contain_text("You threw away")


def test_a_picture_that_failed_is_fetched_again(pick_up):
    phone = pick_up()
    phone.page.route("**/cards/*", lambda route: route.abort())
    with phone.page.expect_event("requestfailed"):
        card = phone.start("Go Fish").view(0)["hand"][0]
    phone.sees("Pond")

    with phone.page.expect_response(f"**/cards/{card}.png?*"):
        phone.page.unroute("**/cards/*")


def test_the_game_is_there_after_sleep_and_after_a_restart(pick_up):
    phone = pick_up()
    table = phone.start("Go Fish", "Invite friends")
    phone.press("Start with robots")
    phone.sees("Pond")
    phone.catch_up(table)

    at_bedtime = phone.page.get_by_test_id(f"version-{table.view()['version']}")
    set_visibility(phone, "hidden")
    table.play_out()
    expect(at_bedtime).to_be_visible()
    set_visibility(phone, "visible")
    phone.sees("Play again")

    phone.page.reload()
    phone.sees("Play again")

    table.delete()
    phone.page.reload()
    expect(phone.page.get_by_role("alert")).to_have_text("That game is no longer there.")
    phone.sees("Go Fish")


def test_a_move_whose_answer_is_lost_is_sent_again_with_its_key(pick_up):
    phone, keys = pick_up(), []
    table = phone.start("War")

    def lose_the_first_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        answer = route.fetch()
        return route.abort() if len(keys) == 1 else route.fulfill(response=answer)

    phone.page.route("**/moves?*", lose_the_first_answer)
    with phone.page.expect_response("**/moves?*") as repeated:
        phone.page.get_by_test_id("flip").click()

    assert (repeated.value.status, len(keys), len(set(keys))) == (200, 2, 1)
    assert [e["seat"] for e in table.events() if e["type"] == "put_down"].count(0) == 1


def test_a_double_tap_is_one_tap_on_a_table_and_off_it(pick_up):
    phone, created = pick_up(), []
    phone.page.on("request", lambda sent: "/v1/tables?" in sent.url and created.append(sent.method))

    def double_tap(thing):
        expect(thing).to_be_visible()
        phone.page.clock.set_fixed_time(phone.page.evaluate("Date.now()") / 1000 + 1)
        thing.dblclick(position={"x": 12, "y": 12}, delay=100)

    double_tap(phone.page.get_by_text("I Doubt It", exact=True))
    double_tap(phone.button("Play with robots"))
    card = phone.page.locator("[data-testid^='card:']").first
    double_tap(card)

    expect(card).to_have_attribute("aria-selected", "true")
    assert created.count("POST") == 1
