"""What matters is held long enough to take in, in words and pictures, whatever the others' pace."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.service.web.deals import NO_HURRY, SHORT_GAMES
from tests.service.web.playfield import SMALL_PHONE, hear, sit, step_until, stop_clock, wait
from tests.support.client import ok, types_of

pytestmark = pytest.mark.slow

LONG_ENOUGH_MS = 1500
BEST_MOMENTS = [
    ("authors", "missed"),
    ("go_fish", "went_fishing"),
    ("go_fish", "laid_down"),
    ("i_doubt_it", "took_pile"),
    ("kings", "knocked"),
    ("old_maid", "laid_down"),
    ("pig", "got_letter"),
    ("rummy", "melded"),
    ("slap_sloth", "won_cards"),
    ("snap", "won_cards"),
    ("spoons", "knocked_out"),
    ("stealing_bundles", "stole"),
    ("war", "war_declared"),
    ("war", "won_cards"),
]
_SPEAK_AS_ON_IOS = """
    localStorage.setItem("cardtable.voice", "on");
    window.said = [];
    let isAllowed = false;
    speechSynthesis.speak = ({ text }) => {
        isAllowed ||= event?.type === "click";
        if (isAllowed) said.push(text);
    };
"""
_RECORD_SOUNDS = """
    window.said = [];
    window.tones = 0;
    speechSynthesis.speak = ({ lang, text }) => said.push([lang, text]);
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (tones += 1);
"""


@pytest.fixture
def ada(visit):
    ada = visit(viewport=SMALL_PHONE)
    stop_clock(ada)
    return ada


def short_game(api, game):
    players, terms = SHORT_GAMES[game]
    return api.create(game, players, **terms)


def just_before(api, game, event_type):
    """A table whose next hinted move brings this event."""
    rehearsal, table = short_game(api, game), short_game(api, game)
    steps = 0
    while event_type not in types_of(ok(rehearsal.step())):
        steps += 1
    for _ in range(steps):
        table.step()
    return table


def newest_news(visitor):
    return visitor.page.locator(".news p").first


def memory_misses(count, api, visitor, **terms):
    """So many seats each miss a pair at once, and then it is the visitor's turn."""
    deck = ["red-cow", "blue-lion", "green-baby", "red-sloth", "red-hippo", "red-koala"]
    table = sit(visitor, api.create("memory", count + 1, stacked_deck=deck, **terms), count)
    for position in range(2 * count):
        ok(table.move(position // 2, {"type": "flip", "position": position}))
    hear(visitor, table)


def faces(visitor):
    return visitor.page.locator(".grid .face")


@pytest.mark.parametrize(("game", "event_type"), BEST_MOMENTS)
def test_the_best_moment_is_held_with_its_words_while_play_goes_on(ada, api, game, event_type):
    table = sit(ada, just_before(api, game, event_type))
    before = table.view()["version"]
    table.step()
    hear(ada, table)
    events = ok(table.get("/events", 0, after=before, lang="en"))["events"]
    words = next(event["text"] for event in events if event["type"] == event_type)
    while words not in newest_news(ada).text_content():
        wait(ada, 100)
    picture = ada.page.locator(".center").inner_html()

    if table.view()["status"] == "playing":
        table.step()
        hear(ada, table)
    wait(ada, LONG_ENOUGH_MS)

    assert words in newest_news(ada).text_content()
    assert ada.page.locator(".center").inner_html() == picture


def test_each_missed_pair_is_shown_in_turn_before_a_move_is_offered(ada, api):
    memory_misses(2, api, ada)
    seen = Counter()

    while not ada.page.locator("[data-state=next]").count():
        cards = re.findall(r"cards/(\w+-\w+)", ada.page.locator(".grid").inner_html())
        seen[tuple(cards)] += 250
        wait(ada, 250)

    assert seen["red-cow", "blue-lion"] >= LONG_ENOUGH_MS
    assert faces(ada).count() == 2  # the last miss stays until the next flip


def test_a_tap_skips_ahead(ada, api):
    memory_misses(2, api, ada)

    ada.button("Skip ahead").click()

    expect(ada.page.locator("[data-state=next]")).to_have_count(48)


def test_nothing_is_held_once_the_players_own_clock_is_nearly_out(ada, api):
    memory_misses(3, api, ada, turn_timeout_ms=600_000)
    assert ada.page.locator("[data-state=next]").count() == 0

    ada.page.clock.set_system_time(ada.page.evaluate("Date.now()") / 1000 + 597)
    wait(ada, 3000)

    assert ada.page.locator("[data-state=next]").count() == 48


def test_a_race_is_never_shown_late(ada, api):
    deck = ["red-sloth", "blue-sloth"]
    table = api.create("slap_sloth", [{"name": "Ben"}, {}, {}], stacked_deck=deck, options=NO_HURRY)
    table.move(0, "flip")
    sit(ada, table, 2)
    table.move(0, "slap")
    hear(ada, table)
    expect(ada.page.locator(".spotlight")).to_contain_text("Ben was quickest")

    table.move(table.view()["waiting_for"][0], "flip")

    expect(ada.page.locator(".call")).to_have_attribute("data-state", "next")
    expect(ada.page.locator(".spotlight")).to_have_count(0)


def test_a_verdict_says_who_doubted_and_shows_the_cards(ada, api):
    table = sit(ada, just_before(api, "i_doubt_it", "doubted"))
    table.step()
    hear(ada, table)

    while not ada.page.locator(".center .face:not(.portrait *)").count():
        wait(ada, 100)

    expect(ada.page.locator(".center .face:not(.portrait *)")).to_have_count(2)
    expect(ada.page.locator(".conversation .speech")).to_have_count(2)


def test_war_says_why_a_card_won_and_counts_the_stakes(ada, api):
    table = sit(ada, short_game(api, "war"))
    table.move(0, "flip")
    table.move(1, "flip")
    ada.catch_up(table)
    expect(ada.page.locator(".center [data-zone=pile] .count")).to_have_text("2")

    step_until(table, lambda view: not view["war"]["pile"])

    ada.catch_up(table)
    expect(newest_news(ada)).to_contain_text("comes before")
    expect(newest_news(ada)).to_contain_text("you win 6 cards")


@pytest.mark.parametrize("game", ["slap_sloth", "snap"])
def test_a_call_that_would_be_punished_does_not_glow(ada, api, game):
    options = NO_HURRY | {"false_calls": "penalty"}
    table = api.create(game, stacked_deck=["red-cow", "red-lion"], options=options)
    table.move(0, "flip")
    sit(ada, table)

    expect(ada.page.locator(".call")).to_be_enabled()
    expect(ada.page.locator("[data-state=next], .prompt.mine")).to_have_count(0)


def test_the_center_card_that_is_tapped_is_the_one_captured(ada, api):
    hands = ["red-cow", "red-lion", "red-baby", "blue-lion", "red-hippo", "green-lion"]
    deck = [*hands, "red-koala", "yellow-lion", "green-cow", "blue-cow", "red-sloth", "red-daddy"]
    table = sit(ada, api.create("stealing_bundles", stacked_deck=deck))
    ada.tap("card:red-cow")
    wait(ada, 600)
    tapped = ada.page.locator(".center [data-state=next] img").get_attribute("src")

    ada.tap("center:cow")

    ada.sees("You matched")
    [left] = [card for card in ada.catch_up(table)["stealing_bundles"]["center"] if "cow" in card]
    assert left not in tapped


def test_the_voice_reads_the_news_and_the_prompt_in_the_players_language(visit, api):
    ana = visit(locale="es")
    ana.page.add_init_script(_RECORD_SOUNDS)
    table = sit(ana, api.create("kings", seed="1"), 1)
    table.move(0, "draw")
    ana.catch_up(table)
    assert ana.page.evaluate("said") == []
    ana.page.locator(".bar button").last.click()
    ana.page.get_by_role("switch").last.check()

    table.move(0, "discard")

    ana.catch_up(table)
    update = ok(table.get("/events", 1, after=2, lang="es"))
    news, prompt = update["events"][0]["text"], update["table"]["scene"]["prompt"]
    assert ana.page.evaluate("said")[1:] == [["es", news], ["es", prompt]]


def test_there_are_sounds_until_they_are_muted_for_good(visit, api):
    ada = visit()
    ada.page.add_init_script(_RECORD_SOUNDS)
    table = sit(ada, api.create("kings", seed="1"))
    ada.tap("draw")
    ada.sees("You drew")
    assert ada.page.evaluate("tones") > 0

    ada.button("Menu").click()
    ada.page.get_by_role("switch", name="Sounds").uncheck()
    ada.page.reload()
    ada.tap("discard")

    ada.sees("You threw away")
    assert (ada.catch_up(table)["version"], ada.page.evaluate("tones")) == (3, 0)


def test_after_a_reload_the_voice_first_speaks_inside_a_tap(visit, api):
    """Only then does iOS let a page speak."""
    ada = visit()
    ada.page.add_init_script(_SPEAK_AS_ON_IOS)
    table = sit(ada, api.create("kings", seed="1"))
    ada.page.reload()

    ada.tap("draw")

    ada.catch_up(table)
    assert "You drew" in " ".join(ada.page.evaluate("said"))
