"""Nothing is lost when the server or the network goes away in mid-game."""

import pytest
from playwright.sync_api import Page, expect

from tests.service.web.playfield import SMALL_PHONE, covered, set_hidden, sit

pytestmark = pytest.mark.slow

GRID = ["red-cow", "blue-lion", "green-baby"]


def test_a_move_made_while_the_server_restarts_is_played_when_it_is_back(visit, store, launch):
    server = launch(store)
    ada = visit(server.url)
    ada.excuse("net::ERR_")
    table = ada.host("memory", 2, "Ben", stacked_deck=GRID)
    ada.tap("position:0")
    ada.sees("You turned over card 1 and found the red Cow.")

    server.kill()
    ada.sees("No connection.")
    ada.tap("position:1")
    server.start()

    ada.sees("You turned over card 2 and found the blue Lion.")
    expect(ada.page.locator("#offline")).to_be_empty()
    table.move(1, {"type": "flip", "position": 2})
    ada.sees("Ben turned over card 3 and found the green Baby.")


def test_a_move_whose_answer_is_lost_is_sent_again_with_the_same_key(visit):
    keys = []

    def lose_the_first_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        response = route.fetch()
        route.abort() if len(keys) == 1 else route.fulfill(response=response)

    ada = visit()
    ada.excuse("net::ERR_")
    table = ada.host("memory", 2, stacked_deck=GRID)
    ada.page.route("**/moves?*", lose_the_first_answer)

    with ada.page.expect_response("**/moves?*") as answer:
        ada.tap("position:0")

    assert answer.value.ok
    assert keys == [keys[0]] * 2
    ada.catch_up(table)
    expect(ada.page.locator(".news").get_by_text("You turned over")).to_have_count(1)


def test_a_phone_that_was_off_the_network_hears_what_it_missed(visit):
    ada = visit()
    ada.excuse("net::ERR_")
    table = ada.host("memory", 2, stacked_deck=GRID)

    ada.page.context.set_offline(True)
    ada.sees("No connection.")
    for seat, position in [(0, 0), (0, 1), (1, 2)]:
        table.move(seat, {"type": "flip", "position": position})
    ada.page.context.set_offline(False)

    expect(ada.page.locator(".news p")).to_contain_text(["green Baby", "blue Lion", "red Cow"])


def test_a_closed_tab_finds_its_way_back_from_the_home_page(visit):
    ada = visit()
    ada.host("go_fish", 2)
    hand = ada.hand

    ada.page.goto("about:blank")
    ada.page.goto("/")
    ada.page.get_by_role("link", name="Go Fish Ada").click()

    assert ada.hand == hand


def test_a_replaced_token_ends_the_visit_with_an_explanation(visit):
    ada = visit()
    ada.excuse("401")
    table = ada.host("go_fish", 2)

    table.post("/seats/0/token", "host")

    ada.sees("This seat is no longer yours.")


def test_a_fault_of_the_server_on_reconnecting_does_not_end_the_game(visit):
    ada = visit()
    ada.excuse("500")
    ada.page.route_web_socket("**/socket?*", lambda socket: socket.close())
    table = ada.host("memory", 2)

    with ada.page.expect_response(lambda response: response.status == 500):
        ada.page.route("**/events?*", lambda route: route.fulfill(status=500), times=2)
        table.step()

    table.step()
    ada.catch_up(table)


def test_the_offline_banner_covers_nothing_and_says_that_clocks_run_on(visit, api):
    ada = visit(viewport=SMALL_PHONE)
    ada.excuse("net::ERR_")
    sit(ada, api.create("kings", seed="1", turn_timeout_ms=60_000))

    ada.page.context.set_offline(True)

    ada.sees("any clock runs on")
    assert covered(ada) == []


def test_a_picture_that_failed_is_fetched_again(visit, api):
    ada = visit()
    ada.excuse("net::ERR_")
    ada.page.route("**/cards/*", lambda route: route.abort())
    sit(ada, api.create("go_fish", seed="1"))

    ada.page.unroute("**/cards/*")

    pictures = "[...document.querySelectorAll('.hand img')]"
    ada.page.wait_for_function(f"() => {pictures}.every((image) => image.naturalWidth)")


def test_a_screen_that_fails_to_open_can_be_tried_again(visit):
    ada = visit()
    ada.excuse("500")
    table = ada.host("go_fish", 2)
    ada.page.route(f"**{table.path}?*", lambda route: route.fulfill(status=500), times=1)

    ada.page.reload()
    ada.press("Try again")

    assert ada.hand


def test_whoever_changes_their_mind_about_leaving_while_offline_stays(visit):
    ada = visit()
    ada.excuse("net::ERR_")
    table = ada.host("memory", 2)
    ada.page.clock.install()
    ada.page.context.set_offline(True)

    ada.press("Menu", "Leave the table", "Leave", "No, go back")
    expect(ada.page.locator("dialog")).to_have_count(0)
    ada.page.context.set_offline(False)
    ada.page.clock.fast_forward(10_000)  # past any pause before a retry

    table.step()
    assert ada.catch_up(table)["seats"][0]["kind"] == "player"


def test_a_hidden_tab_holds_no_connection_and_catches_up_when_shown(visit):
    ada, opened = visit(), []
    with ada.page.expect_websocket() as socket:
        table = ada.host("memory", 2)

    with socket.value.expect_event("close"):
        set_hidden(ada, True)
    ada.page.on("websocket", lambda socket: opened.append(socket.url))
    ada.page.on("request", lambda request: opened.append(request.url))
    table.step()
    ada.page.wait_for_timeout(1_000)  # several times the pause before a socket is opened again

    assert [url for url in opened if "/cards/" not in url] == []
    set_hidden(ada, False)
    ada.catch_up(table)


@pytest.mark.parametrize("go_on", [Page.reload, lambda page: page.get_by_text("All games").click()])
def test_a_table_that_was_cleared_away_leads_home(visit, go_on):
    ada = visit()
    ada.excuse("404")
    ada.host("memory", 2).delete()
    ada.sees("This table has been cleared away.")

    go_on(ada.page)

    ada.sees("What shall we play?")


def test_what_others_did_while_a_move_was_repeated_is_told(visit, api):
    def lose_the_answer(route):
        route.fetch()
        table.move(1, "draw")
        route.abort()

    ada = visit()
    ada.excuse("net::ERR_")
    ada.page.route_web_socket("**/socket?*", lambda _: None)  # it neither answers nor closes
    table = sit(ada, api.create("kings", seed="1"))
    ada.page.route("**/moves?*", lose_the_answer, times=1)

    ada.tap("knock")

    ada.sees("Player B drew a card.")


def test_the_banner_goes_once_the_socket_serves_again(visit):
    ada = visit()
    ada.excuse("net::ERR_")
    ada.host("memory", 2)
    ada.page.context.set_offline(True)
    ada.sees("No connection.")
    set_hidden(ada, True)

    ada.page.context.set_offline(False)
    set_hidden(ada, False)

    expect(ada.page.locator("#offline")).to_be_empty()
