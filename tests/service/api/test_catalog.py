import pytest

from engine.registry import GAMES
from tests.support.client import ok, refused


def test_the_catalog_lists_all_fourteen_games_without_their_rules(api):
    games = ok(api.get("/v1/games"))["games"]
    assert len(games) == 14
    assert not any("rules" in game for game in games)


def test_a_game_tells_its_players_moves_options_and_rules(api):
    game = ok(api.get("/v1/games/go_fish"))
    assert (game["name"], game["min_players"], game["max_players"]) == ("Go Fish", 2, 9)
    assert (game["deck"], game["move_types"]) == ("kids", ["ask"])
    assert game["rules"].startswith("# Go Fish")
    max_moves, dealer, play_until, *_ = game["options"]
    assert (max_moves["default"], max_moves["minimum"], max_moves["maximum"]) == (20000, 10, 20000)
    assert (dealer["minimum"], dealer["maximum"], dealer.get("default")) == (0, 8, None)
    assert play_until["default"] == "first_empty"
    assert set(play_until["choices"]) == {"first_empty", "all_sets"}


def test_a_default_that_depends_on_the_seats_is_left_out(api):
    options = {each["name"]: each for each in ok(api.get("/v1/games/kings"))["options"]}
    assert "default" not in options["hands"]
    assert api.create("kings", 4).view()["options"]["hands"] == 8


@pytest.mark.parametrize("dealer", [-1, 2])
def test_a_dealer_must_be_a_seat_of_this_table(api, dealer):
    body = {"game": "go_fish", "seats": [{}, {"kind": "open"}], "options": {"dealer": dealer}}
    detail = refused(api.post("/v1/tables", body), 422, "invalid_request")["detail"]
    assert "options.dealer" in detail
    assert "from 0 to 1" in detail


def test_a_deal_with_too_few_cards_is_refused_before_anyone_joins(api):
    body = {"game": "war", "seats": [{"kind": "open"}] * 9, "options": {"characters": 2}}
    detail = refused(api.post("/v1/tables", body), 422, "invalid_request")["detail"]
    assert "options.characters" in detail
    assert "from 3 to 12" in detail


@pytest.mark.parametrize("given", [{}, {"dealer": 0}, {"characters": 6}])
def test_a_view_and_a_record_have_a_house_rule_only_if_it_was_given(api, given):
    options = {"max_moves": 10, "war_players": "tied", **given}
    table = api.create("war", options=options)
    table.play_out()
    assert table.view()["options"] == ok(table.get("/record"))["options"] == options
    assert ok(table.get("/record"))["format"] == 2


@pytest.mark.parametrize("game", GAMES)
def test_every_value_that_the_catalog_offers_is_accepted(api, game):
    entry = ok(api.get(f"/v1/games/{game}"))
    for option in entry["options"]:
        bounds = [option["minimum"], option["maximum"]] if option["type"] == "integer" else []
        for value in option.get("choices") or bounds or [option["default"]]:
            seats = entry["max_players" if option["name"] == "dealer" else "min_players"]
            # Two characters are too few for Go Fish's usual hands.
            small = {"hand_size": 1} if game == "go_fish" else {}
            table = api.create(game, seats, options=small | {option["name"]: value})
            assert table.created["table"]["options"][option["name"]] == value


@pytest.mark.parametrize(("deck", "size"), [("kids", 48), ("standard", 52)])
def test_a_deck_links_to_its_pictures(api, deck, size):
    found = ok(api.get(f"/v1/decks/{deck}"))
    assert len({card["id"] for card in found["cards"]}) == size
    for path in (found["back_image"], found["cards"][-1]["image"]):
        picture = api.get(path)
        assert picture.text.startswith("<svg")
        assert "max-age" in picture.headers["Cache-Control"]
        assert api.get(path, headers={"If-None-Match": picture.headers["ETag"]}).status_code == 304


@pytest.mark.parametrize(
    ("path", "suggestion"),
    [
        ("/v1/games/gofish", "go_fish"),
        ("/v1/decks/tarot", "standard"),
        ("/v1/cards/green-kola.svg", "green-koala"),
    ],
)
def test_an_unknown_name_is_answered_with_the_right_ones(api, path, suggestion):
    assert suggestion in refused(api.get(path), 404, "not_found")["detail"]
