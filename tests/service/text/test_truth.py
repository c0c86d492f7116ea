"""What is said is true in the odd states too."""

import pytest
from msgspec import json

from engine.cards import COLORS
from engine.events import Forfeited
from engine.games.common.dealing import Drew
from engine.games.common.showing import Revealed
from engine.games.go_fish.rules import WentFishing
from engine.games.kings.rules import Scored
from engine.setup import find_game, read_options
from engine.words.catalogs import Catalogs
from service.tables.events import TimedOut
from service.tables.model import SeatKind
from service.tables.webhooks import WebhookSeat
from service.text.narrator import TableNarrator
from tests.support.client import ok

CATALOGS = Catalogs()
SEATS = [WebhookSeat(n, SeatKind.PLAYER, name) for n, name in enumerate(("Ada", "Ben", "Cy"))]
FIVE_POINTS = ("clubs-king", "hearts-king", "clubs-2", "clubs-3")


def told(game, *events, viewer=None, lang="en", **options):
    """The texts of the events of one change."""
    logged = [json.encode({**json.decode(json.encode(event)), "version": 1}) for event in events]
    narrator = TableNarrator(CATALOGS.best_for([lang]), game, SEATS, viewer)
    worded = narrator.events(logged, read_options(find_game(game), options), are_latest=True)
    return [json.decode(event)["text"] for event in worded]


def test_nobody_is_sent_fishing_in_an_empty_pond():
    miss = WentFishing(0, 1, "hippo")
    assert told("go_fish", miss, Drew(0))[0] == "Ben has no Hippos, so Ada must go fish."
    assert told("go_fish", miss) == ["Ben has no Hippos, and the pond is empty."]
    assert "pas d\u2019hippopotames" in told("go_fish", miss, lang="fr")[0]


def test_whoever_runs_out_of_time_is_not_said_to_give_up():
    assert told("war", Forfeited(1)) == ["Ben gave up."]
    assert told("war", TimedOut(1), Forfeited(1))[1] == "That puts Ben out of the game."


@pytest.mark.parametrize("lang", ["es", "de", "fr"])
def test_those_sentences_are_translated(lang):
    for game, *events in (
        ("go_fish", WentFishing(0, 1, "cow")),
        ("war", TimedOut(1), Forfeited(1)),
    ):
        for viewer in (0, 1):
            english = told(game, *events, viewer=viewer)
            assert set(english).isdisjoint(told(game, *events, viewer=viewer, lang=lang))


def kings(values, points, scores, scoring="ladder"):
    """What is said of each of three hands, which are worth so much."""
    events = []
    for seat, value in enumerate(values):
        cards = ("clubs-king", "hearts-king", "spades-king", f"clubs-{value}")
        events += Revealed(seat, cards), Scored(seat, points[seat], scores[seat])
    return told("kings", *events, scoring=scoring)[1::2]


def test_points_come_off_a_total_only_where_there_is_one():
    assert kings([9, 5, 8], [9, -5, 8], [12, 2, 8], "points")[:2] == [
        "Ada gets 9 points, which makes 12 in all.",
        "Ben knocked and was lowest, and takes off 5 points, which leaves 2.",
    ]
    on_the_ladder = "Ben knocked and was lowest, with 5 points, and is the Top Dog!"
    assert kings([9, 5, 8], [9, -5, 8], [0, 2, 0])[1] == on_the_ladder


def test_a_top_dog_who_loses_is_not_cheered():
    text = "Ben has 22 points for knocking too soon. Ben\u2019s title is Top Dog."
    assert kings([5, 9, 8], [5, 22, 8], [1, 2, 0])[1] == text


def test_a_tie_is_explained():
    assert kings([5, 5, 8], [5, 18, 8], [1, 0, 0])[1].endswith("A tie is not enough for a knock.")
    assert kings([5, 5, 8], [5, 5, 8], [0, 0, 0])[2].endswith("the ladder stays as it is.")


def test_a_break_does_not_wait_for_a_player_who_is_out(api):
    deck = [f"{color}-{character}" for color in COLORS for character in ("cow", "lion", "koala")]
    table = api.create("spoons", 3, stacked_deck=deck, round_break_ms=60_000)
    for seat in (0, 1):
        ok(table.move(seat, "grab"))
    ok(table.post("/ready", 0))
    for seat in (0, 2):
        prompt = ok(table.get("", seat, lang="en"))["scene"]["prompt"]
        assert prompt == "The round is over. We are waiting for Player B."
    assert "break_deadline" not in ok(table.post("/ready", 1))
