"""An installed package is served with no setting, beside instances that lack it."""

import subprocess

import pytest
import requests

from tests.packages.installing import install
from tests.packages.woods import WOODS
from tests.support.client import BOT, OPEN, Api, ok, refused
from tests.support.processes import SERVE, Instance, Store, clean_environment, eventually

pytestmark = pytest.mark.slow

CLASH = """
from cardtable.authoring import Move
from woods import Foxes

class Take(Move, frozen=True):
    cards: int

class Clash(Foxes):
    id = "clash"
    move_types = (Take,)
"""


@pytest.fixture(autouse=True)
def _the_served_contract_has_more_than_ours(monkeypatch):
    monkeypatch.setattr("tests.support.client.check_response", lambda _: None)


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    running = Store(tmp_path_factory.mktemp("store"))
    yield running
    running.stop()


@pytest.fixture(scope="module")
def api(store, tmp_path_factory):
    site = install(tmp_path_factory.mktemp("site"), "woods", foxes="Foxes")
    instance = Instance(tmp_path_factory.mktemp("instance"), PYTHONPATH=site, **store.settings)
    yield Api(instance.url)
    instance.stop()


def test_its_deck_has_its_own_order_names_and_art(api):
    deck = ok(api.get("/v1/decks/woods", lang="de"))
    cards = {card["id"]: card for card in deck["cards"]}

    assert list(cards) == WOODS.cards
    assert (cards["fall-fox"]["name"], cards["fall-fox"]["label"]) == ("Autumn Fox", "Herbstfuchs")
    assert api.get(cards["fall-fox"]["image"]).text == (WOODS.art / "fall-fox.svg").read_text()
    assert api.get(deck["back_image"]).text == (WOODS.art / "back.svg").read_text()
    assert api.get("/v1/cards/fall-fox.png").content.startswith(b"\x89PNG")


def test_its_game_is_in_the_contract_and_is_played_to_the_end(api):
    assert "FoxesView" in ok(api.get("/openapi.json"))["components"]["schemas"]
    assert ok(api.get("/v1/games/foxes", lang="fr"))["title"] == "Find the Fox"
    table = api.create("foxes", 4, stacked_deck=WOODS.cards[::-1])
    scene = ok(table.get("", 0, lang="en"))["scene"]
    assert [card["card"] for card in scene["zones"][-1]["cards"]] == ["winter-owl", "winter-fox"]
    assert scene["back"] == "woods-back"

    for seat, card in enumerate(["winter-fox", "fall-owl", "summer-owl", "spring-owl"]):
        ok(table.move(seat, {"type": "show", "card": card}))

    outcome = table.view()["outcome"]
    assert (outcome["winners"], outcome["teams"]) == ([0, 2], [[0, 2], [1, 3]])
    assert ok(table.get("/record"))["outcome"] == outcome


def test_teams_show_before_the_deal(api):
    assert api.create("foxes", [{}, OPEN, OPEN, OPEN]).view()["teams"] == [[0, 2], [1, 3]]


def test_one_who_resigns_takes_their_partner_along(api):
    table = api.create("foxes", 4)

    ok(table.post("/resign", 2))

    assert table.view()["outcome"]["places"] == [3, 1, 3, 1]


def test_an_instance_that_lacks_it_names_it_and_leaves_its_timers_alone(api, store, launch):
    lacking = launch(store, constants={"store.queues.TIMER_CHECK_MS": 50})
    waiting = api.create("foxes", [{}, OPEN, OPEN, OPEN])
    playing = api.create("foxes", [BOT, BOT, BOT, {}], bot_delay_ms=1_000)

    for table in (waiting, playing):
        problem = refused(table.via(Api(lacking.url)).get(), 503, "unavailable")
        assert "`foxes`" in problem["detail"]
    eventually(lambda: playing.view()["waiting_for"] == [3], timeout=14)  # before a set-aside ends
    assert "damaged" not in lacking.log
    assert requests.get(f"{lacking.url}/readyz").ok


def test_a_faulty_one_stops_start_up_with_one_line(tmp_path):
    install(tmp_path, "woods", foxes="Foxes")
    install(tmp_path, "zoo", CLASH, clash="Clash")
    environment = clean_environment(PYTHONPATH=tmp_path, PORT=0)

    ended = subprocess.run(SERVE, env=environment, cwd=tmp_path, capture_output=True, timeout=60)

    [line] = ended.stderr.decode().splitlines()
    assert ended.returncode == 1
    assert "package zoo is faulty: Clash has the move field `cards` as int" in line
