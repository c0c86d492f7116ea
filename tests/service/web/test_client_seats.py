"""No seat gets lost: joining twice, and the list of this device's games."""

import json
import time

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def remember(visitor, *tables):
    """Seat 0 of each, saved as the first release of the client did."""
    visitor.page.goto("/#/join")
    for table in tables:
        place = {"id": f"{table.id}-0", "tableId": table.id, "game": table.view()["game"]}
        place |= {"at": time.time() * 1000, "token": table.tokens[0]}
        item = [f"cardtable.place.{place['id']}", json.dumps(place)]
        visitor.page.evaluate("(item) => localStorage.setItem(...item)", item)


def test_the_code_typed_again_leads_back_to_the_same_seat(visit, api):
    ben = visit()
    ben.excuse("404")
    table = api.create("go_fish", [{}, {"kind": "open"}, {"kind": "open"}])
    ben.join("nonsense", "Ben")
    expect(ben.page.get_by_role("alert").filter(has_text="code")).to_be_visible()
    ben.join(f"Come and play! https://cards.example/#/join/{table.code} See you", "Ben")
    ben.sees("The game starts when")

    ben.join(f"{table.code[:4]}-{table.code[4:]}".lower(), "Ben")
    ben.page.get_by_role("link", name="Go back as Ben").click()
    ben.sees("Empty seat")

    table.join()
    hand = ben.hand
    ben.join(table.code, "Ben")
    assert ben.hand == hand


def test_home_lists_every_game_of_this_device_from_one_request(visit, api):
    def with_(name, **more):
        return api.create("memory", [{"name": "Ada"}, {"name": name}], **more)

    ada, asked = visit(), []
    mine, his, paused = with_("Ben"), with_("Carl", options={"dealer": 0}), with_("Dora")
    over, deleted = with_("Emil"), with_("Finn")
    remember(ada, mine, his, paused, over, deleted)
    paused.post("/pause", "host")
    over.post("/resign", 1)
    deleted.delete()
    ada.page.on("request", lambda request: asked.append(request.url))

    ada.page.goto("/#/")

    rows = ada.page.locator(".my-games li")
    expect(rows).to_have_count(4)
    states = {"Ben": "Your turn", "Carl": "It is Carl", "Dora": "Paused", "Emil": "Over"}
    for name, state in states.items():
        expect(rows.filter(has_text=f"Ada and {name}")).to_contain_text(state)
    assert len([url for url in asked if "/v1/batch" in url or "/v1/tables" in url]) == 1
    assert (ada.barriers(), ada.sticking_out()) == ([], [])

    rows.filter(has_text="Emil").get_by_role("button").click()
    expect(rows).to_have_count(3)
    rows.filter(has_text="Carl").get_by_role("button").click()
    ada.press("Leave")
    expect(rows).to_have_count(2)
    assert his.view()["seats"][0]["left"]

    rows.filter(has_text="Ben").get_by_role("link").click()
    ada.catch_up(mine)


def test_home_hears_that_it_has_become_ones_turn(visit, api):
    ada, table = visit(), api.create("kings", seed="1", options={"dealer": 0})
    remember(ada, table)
    ada.page.goto("/#/")
    row = ada.page.locator(".my-games li")
    expect(row).to_contain_text("You and ")
    expect(row).to_contain_text("It is Player B")

    table.move(1, "knock")

    expect(row).to_contain_text("Your turn")
