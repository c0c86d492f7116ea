"""Company at a table: invitations, strangers, watching, pausing, and the ways to go."""

import base64
import json
import subprocess

import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.service.web.visitor import DESKTOP
from tests.support.patience import eventually

pytestmark = pytest.mark.slow

_QR_PIXELS = """async (source) => {
    const image = Object.assign(new Image(), { src: source });
    await image.decode();
    const canvas = new OffscreenCanvas(200, 200).getContext("2d");
    canvas.imageSmoothingEnabled = false;
    canvas.drawImage(image, 0, 0, 200, 200);
    const reds = canvas.getImageData(0, 0, 200, 200).data.filter((_, index) => index % 4 === 0);
    return btoa(String.fromCharCode(...reds));
}"""


def scanned(page, source):
    pixels = memoryview(base64.b64decode(page.evaluate(_QR_PIXELS, source))).cast("B", (200, 200))
    code = zxingcpp.read_barcode(pixels)
    assert code.extra["UEC"] == 1, "the decoder had to correct errors"
    return code.text


def test_the_qr_code_holds_the_link_that_takes_a_guest_to_the_table(visit):
    ada, ben = visit(), visit()
    ada.invite("war", 3)
    link = ada.copy("Copy link")
    assert scanned(ada.page, ada.page.get_by_alt_text("QR code").get_attribute("src")) == link

    ben.page.goto(link)
    ben.page.get_by_label("Your name").fill("Ben")
    ben.button("Take a seat").click()
    ada.sees("Ben")
    ada.button("Start with 2 players").click()

    expect(ben.page.locator("[data-state=next]")).to_be_visible()


def test_a_spectator_sees_the_moves_but_no_hand(visit):
    ada, gran = visit(), visit(viewport=DESKTOP)
    ada.invite("crazy_cows", 2, seed="1")
    ada.button("Add robots and start").click()
    ada.sees("Your turn.")
    ada.button("Menu").click()
    gran.page.goto(ada.copy("Copy a link for watching"))
    gran.sees("It is Ada")

    ada.follow_hint()

    gran.sees("Ada played")
    expect(gran.page.locator(".hand, [data-tap]:not([aria-disabled])")).to_have_count(0)


def test_a_bot_takes_over_from_a_player_who_leaves(visit):
    ada = visit()
    ada.excuse("401")
    table = ada.host("go_fish", 2)

    ada.press("Menu", "Leave the table", "Leave")

    ada.sees("What shall we play?")
    expect(ada.page.locator(".my-games")).to_have_count(0)
    assert table.view()["seats"][0]["kind"] == "bot"


def test_guests_are_told_when_the_host_closes_the_lobby(visit):
    ada, ben = visit(), visit()
    ada.excuse("404")
    ben.excuse("404")
    ben.join(ada.invite("war", 3).code, "Ben")
    ben.sees("The game starts when")

    ada.press("Menu", "Leave the table", "Leave")

    ben.sees("This table has been cleared away.")


def test_the_host_removes_a_player_from_the_lobby_and_from_the_game(visit):
    ada, ben = visit(), visit()
    ben.excuse("401")
    table = ada.invite("go_fish", 3)
    ben.sit_down(table, "Ben")

    ada.press("Remove Ben", "Remove")

    ben.sees("This seat is no longer yours.")
    table.code = table.view("host")["join_code"]
    ada.sees(f"{table.code[:4]}-{table.code[4:]}")
    table.join(name="Cleo")
    table.join(name="Dan")
    ada.catch_up(table)

    ada.press("Menu", "Remove a player", "Remove Dan", "Remove")

    expect(ada.page.get_by_role("dialog")).to_have_count(0)
    assert [seat["kind"] for seat in table.view()["seats"]] == ["player", "player", "bot"]


def test_any_player_pauses_resumes_and_gives_up(visit):
    ada, ben = visit(), visit()
    table = ada.invite("go_fish", 2)
    ben.sit_down(table, "Ben")
    ben.catch_up(table)

    ben.press("Menu", "Pause the game")
    expect(ada.button("End the pause")).to_be_visible()
    assert table.view()["paused"]
    ben.press("End the pause")
    expect(ada.button("End the pause")).to_have_count(0)

    ben.press("Menu", "Give up")
    ben.page.get_by_role("dialog", name="this game?").get_by_role("button", name="Give up").click()

    ada.sees("Play again")
    assert table.view()["outcome"]["forfeited"] == [1]


def test_a_guest_is_offered_only_what_the_table_allows(visit, api):
    ben = visit()
    table = api.create("war", [{}, {"kind": "open"}, {"kind": "open"}], rematches="off")
    ben.join(table.code, "Ben")
    expect(ben.page.locator(".lobby .stretched button")).to_have_text(["Stop waiting"])

    table.join()
    ben.catch_up(table)
    ben.press("Menu")
    expect(ben.page.locator(".menu button")).to_have_text(["Give up", "Leave the table"])

    table.post("/abort", "host")
    ben.sees("Start a new game")


def test_a_player_who_is_not_connected_is_shown_as_away(visit):
    ada, ben = visit(), visit()
    table = ada.invite("go_fish", 2)
    ben.sit_down(table, "Ben")
    away = ada.page.get_by_role("img", name="Away")

    ben.page.goto("about:blank")
    expect(away).to_be_visible()

    ben.page.go_back()
    expect(away).to_have_count(0)


def go_back(page):
    page.get_by_role("link", name="All games").click()


def close_the_page(page):
    page.goto("about:blank")


def reload(page):
    page.reload()
    expect(page.get_by_role("link", name="Go Fish")).to_be_visible()


@pytest.mark.parametrize("go", [go_back, close_the_page, reload])
def test_whoever_goes_away_from_a_quick_match_is_given_to_nobody(visit, api, go):
    ada = visit()
    ada.page.goto("/#/game/old_maid")
    with ada.page.expect_response("**/quick-match?*") as answer:
        ada.press("Play with anyone online")
    ada.sees("Looking for players.")
    taken = answer.value.json()

    go(ada.page)

    eventually(lambda: not api.get(f"/v1/tables/{taken['table']['id']}", taken["token"]).ok)


def test_strangers_meet_whatever_speed_they_chose_for_robots(visit):
    ada, ben = visit(), visit()
    for visitor, name in [(ada, "Ada"), (ben, "Ben")]:
        visitor.page.goto("/#/game/snap")
        visitor.page.get_by_label("Your name").fill(name)
    ada.page.get_by_role("radio", name="Slow").check()

    def wait_long(route):
        route.continue_(post_data=route.request.post_data_json | {"start_after_ms": 600_000})

    ada.page.route("**/quick-match?*", wait_long)
    ada.press("Play with anyone online")
    ada.sees("Looking for players.")
    ben.press("Play with anyone online")

    expect(ada.page.locator(".felt")).to_contain_text("Ben")
    expect(ben.page.locator(".felt")).to_contain_text("Ada")
    ada.press("Menu")
    expect(ada.button("Give up")).to_be_visible()
    expect(ada.button("Pause the game")).to_have_count(0)


def test_a_request_copied_from_the_drawer_runs_as_curl(visit):
    ada = visit(viewport=DESKTOP)
    ada.page.goto("/#/game/go_fish")
    ada.page.get_by_label("Your name").fill("Ada O'Hara")
    ada.button("Invite friends").click()
    code = ada.page.locator(".code").inner_text()
    ada.press("Menu", "For developers")

    ada.page.locator("summary", has_text="/v1/tables201").click()
    command = ada.copy("Copy as curl")

    assert ada.barriers() == []
    answer = subprocess.run(["sh", "-c", command], capture_output=True, check=True).stdout
    repeated = json.loads(answer)
    assert repeated["join_code"] == code.replace("-", "")
    assert repeated["table"]["seats"][0]["name"] == "Ada O'Hara"
