"""Setting a game up, as a parent does."""

import re

import pytest
from playwright.sync_api import expect

from engine import Match
from engine.registry import GAMES
from tests.service.web.deals import NO_HURRY

pytestmark = pytest.mark.slow

_SUGGESTIONS = """async (games) => {
    const { suggestedOptions } = await import("/client/screens/presets.js");
    return games.flatMap((game) => {
        const counts = [...Array(game.max_players + 1).keys()].slice(game.min_players);
        return counts.flatMap((players) => ["whole", "short"].map((length) =>
            [game.id, players, suggestedOptions(game, { players, length })]));
    });
}"""


def choose(visitor, *choices):
    for choice in choices:
        visitor.page.get_by_role("radio", name=choice, exact=True).check()


def test_every_suggestion_can_be_dealt(visit, api):
    page = visit().page
    page.goto("/#/join")

    suggestions = page.evaluate(_SUGGESTIONS, api.get("/v1/games").json()["games"])

    assert len({game for game, *_ in suggestions}) == len(GAMES)
    for game, players, options in suggestions:
        assert Match(game, players, options=options).outcome is None, (game, players, options)


@pytest.mark.parametrize("way", ["Play with robots", "Invite friends", "Play with anyone online"])
def test_plain_choices_become_house_rules_and_slow_robots(visit, way):
    ada = visit()
    ada.page.goto("/#/game/slap_sloth")
    choose(ada, "Short game", "Slow")

    with ada.page.expect_response(re.compile(r"/v1/(tables|quick-match)\?")) as answer:
        ada.press(way)

    assert answer.value.json()["table"]["options"]["characters"] == 4
    assert answer.value.request.post_data_json["bot_reaction_ms"] == 3_500


def test_a_parent_can_have_races_go_unannounced(visit, api):
    ada = visit()
    ada.page.goto("/#/game/slap_sloth")
    options = api.get("/v1/games/slap_sloth?lang=en").json()["options"]
    title = next(option["title"] for option in options if option["name"] == "race_alerts")
    ada.page.get_by_role("group", name=title).get_by_role("radio", name="No").check()
    table = ada.host("slap_sloth", 2, stacked_deck=["red-sloth"], options=NO_HURRY)

    ada.tap("flip")

    expect(ada.page.locator(".center .face")).to_be_visible()
    assert "window_deadline" in ada.catch_up(table)
    expect(ada.page.locator("[data-state=next], .prompt.mine, count-down")).to_have_count(0)
    ada.tap("slap")
    ada.sees("You were quickest")


def test_every_way_to_start_is_in_sight_on_a_small_phone(visit):
    ada = visit(viewport={"width": 360, "height": 640})
    ada.page.goto("/#/game/go_fish")

    for way in ["Play with robots", "Invite friends", "Share this device", "Play with anyone"]:
        expect(ada.page.get_by_role("button", name=way)).to_be_in_viewport(ratio=1)


def test_go_fish_for_nine_is_played_until_all_sets_are_down(visit):
    assert visit().invite("go_fish", 9).view()["options"]["play_until"] == "all_sets"


def test_single_options_outrank_the_plain_choices(visit):
    ada = visit()
    ada.page.goto("/#/game/rummy")
    ada.page.get_by_text("More choices").click()
    ada.page.get_by_label("Rounds to win").fill("2")
    choose(ada, "Short game", "No", "Clever", "60 s")

    view = ada.start("rummy", 3).view()

    assert (view["options"]["rounds_to_win"], view["options"]["must_meld"]) == (2, False)
    assert [seat.get("level") for seat in view["seats"]] == [None, "hard", "hard"]
    assert view["turn_timeout_ms"] == 60_000


def test_no_game_shows_a_parent_a_developers_words(visit, api):
    ada = visit()
    for game in api.get("/v1/games?lang=en").json()["games"]:
        ada.page.goto(f"/#/game/{game['id']}")
        ada.sees(game["tagline"])
        ada.page.get_by_text("More choices").click()

        shown = ada.page.locator("#screen").inner_text()

        for option in game["options"]:
            assert (option["title"] in shown) != option.get("for_developers", False)
        assert not re.search(r"_|`|millisecond|20000|undefined", shown), game["id"]
        assert ada.sticking_out() == []


def test_a_choice_that_cannot_work_is_explained_and_can_be_changed(visit):
    ada = visit()
    ada.excuse("422")
    ada.page.goto("/#/game/go_fish")
    ada.page.get_by_text("More choices").click()
    ada.page.get_by_label("Cards for each player").fill("23")

    ada.press("Play with robots")

    ada.sees("not enough cards for so many players. Change “Cards for each player”")
    ada.page.get_by_label("Cards for each player").fill("3")
    ada.press("Invite friends")
    ada.sees("Friends scan this")


def test_robots_can_be_watched_playing_each_other(visit):
    ada = visit()
    ada.page.goto("/#/game/old_maid")
    ada.page.get_by_text("More choices").click()

    ada.start("old_maid", 3, button="Just watch the robots")

    expect(ada.page.locator(".standings li")).to_have_count(3)
