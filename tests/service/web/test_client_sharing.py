"""Several people at one device. A hand shows only after its owner has asked for it."""

import pytest
from playwright.sync_api import expect

from tests.service.web.deals import SHORT_GAMES
from tests.service.web.playfield import set_hidden, step_until
from tests.support.decks import A_DAY_MS

pytestmark = pytest.mark.slow

# Counts even a hand that is on the page for less than a frame.
_WATCH = """window.glimpses = 0;
    new MutationObserver(() => (glimpses += document.querySelectorAll(".hand .face").length))
        .observe(document, { childList: true, subtree: true });"""


def go_home(page):
    page.get_by_role("link", name="All games").click()
    page.locator(".my-games").wait_for()


def by_a_reload(family, _):
    family.page.reload()


def by_going_back(family, _):
    go_home(family.page)
    family.page.go_back()


def by_its_row(family, _):
    go_home(family.page)
    family.page.locator(".my-games a").first.dblclick()


def from_another_site(family, _):
    family.page.goto("about:blank")
    family.page.go_back()


def by_waking_the_device(family, _):
    set_hidden(family, True)
    set_hidden(family, False)


def in_another_language(family, _):
    family.press("Menu")
    with family.page.expect_event("load"):
        family.page.get_by_label("Language").select_option("de")


def by_way_of_the_replay(family, table):
    family.excuse("409")
    address = family.page.url
    family.page.goto(address.replace("/table/", "/replay/"))
    family.sees("Oh dear")
    family.page.goto(address)


def by_a_rematch(family, table):
    table.post("/abort", "host")
    family.press("Play again")


ARRIVALS = [
    by_a_reload,
    by_going_back,
    by_its_row,
    from_another_site,
    by_waking_the_device,
    in_another_language,
    by_way_of_the_replay,
    by_a_rematch,
]


@pytest.fixture
def family(visit):
    family = visit()
    family.page.add_init_script(_WATCH)
    return family


def asks_who_is_there(family):
    expect(family.page.locator(".dock .note + .button")).to_be_visible()


def glimpses(family):
    return family.page.evaluate("[glimpses, (glimpses = 0)][0]")


@pytest.mark.parametrize("arrive", ARRIVALS)
def test_no_way_of_arriving_shows_a_hand(family, arrive):
    table = family.share("go_fish", 2, ["Ada", "Ben"], seed="1")
    asks_who_is_there(family)
    assert glimpses(family) == 0
    family.press("I am Ada. Show my cards")
    assert family.hand
    family.catch_up(table)
    assert glimpses(family) > 0
    # Ada's hand is rightly there until she leaves it, so only a hand that comes anew counts.
    family.page.evaluate("document.querySelector('.hand').className = ''")

    arrive(family, table)

    asks_who_is_there(family)
    assert glimpses(family) == 0


def test_a_new_round_shows_no_hand(family):
    players, terms = SHORT_GAMES["rummy"]
    table = family.share("rummy", players, ["Ada", "Ben"], round_break_ms=A_DAY_MS, **terms)
    family.press("I am Ada. Show my cards")
    assert family.hand
    step_until(table, lambda view: "break_deadline" in view)
    family.catch_up(table)
    glimpses(family)

    family.page.locator(".play-on").click()

    asks_who_is_there(family)
    assert glimpses(family) == 0


def test_each_sees_only_their_own_hand_and_no_clock_runs(family):
    terms = SHORT_GAMES["go_fish"][1]
    family.page.goto("/#/game/go_fish")
    family.page.get_by_text("More choices").click()
    family.page.get_by_role("radio", name="15 s").check()
    table = family.share("go_fish", 3, ["Ada", "Ben"], **terms)
    assert [seat["kind"] for seat in table.view()["seats"]] == ["player", "player", "bot"]
    assert "deadline" not in table.view()
    family.press("I am Ada. Show my cards")
    assert family.hand
    step_until(table, lambda view: view["waiting_for"] != [0])
    family.catch_up(table)

    family.press("Pass to Ben")
    family.sees("no peeking")
    expect(family.page.locator(".hand")).to_have_count(0)
    expect(family.page.get_by_role("log")).to_be_empty()
    assert family.barriers() == []
    family.press("I am Ben. Show my cards")

    assert family.hand
    pictures = family.page.locator(".hand img").evaluate_all("(all) => all.map((img) => img.src)")
    shown = {url.rpartition("/")[2].partition(".svg")[0] for url in pictures}
    assert shown == set(table.view(1)["hand"])

    table.play_out()
    family.catch_up(table)
    expect(family.page.locator(".standings")).to_contain_text("Ada")
    expect(family.page.locator(".result")).not_to_contain_text("You")


def test_a_game_with_no_secrets_changes_hands_by_itself(family):
    table = family.share("memory", 2, ["Ada", "Ben"], stacked_deck=["red-cow", "blue-lion"])
    for position in (0, 1):
        family.tap(f"position:{position}")

    expect(family.page.get_by_role("heading", name="Ben · Memory")).to_be_visible()
    family.tap("position:5")

    expect(family.page.locator(".news")).to_contain_text("card 6")
    assert table.events()[-1]["seat"] == 1


def test_the_developers_drawer_keeps_no_hand(family):
    family.share("go_fish", 2, ["Ada", "Ben"], seed="1")
    family.press("I am Ada. Show my cards")
    assert family.hand
    by_going_back(family, None)
    asks_who_is_there(family)

    family.press("Menu", "For developers")
    rows = family.page.locator("#drawer details")
    rows.evaluate_all("(all) => all.forEach((row) => (row.open = true))")

    expect(rows.last).to_contain_text("curl")
    expect(family.page.locator("#drawer")).not_to_contain_text('"hand": [')
