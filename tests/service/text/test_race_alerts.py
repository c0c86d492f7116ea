"""With `race_alerts` off, only the table tells that a race is open."""

import pytest
from msgspec import json

from engine import Match, referee
from engine.cards import COLORS
from engine.migrations import PREVIOUS_FORMAT, NeedsNewerFormat
from tests.support.client import ok

WINDOW = {"window_ms": 600_000}
FOUR_COWS_FOR_SEAT_0 = [
    f"{color}-{character}"
    for color, *others in zip(
        COLORS, ["baby", "daddy"] * 2, ["hippo", "koala"] * 2, ["lion", "mommy"] * 2, strict=True
    )
    for character in ("cow", *others)
]


def told(table, who):
    return ok(table.get("/events", who, after=table.view()["version"] - 1, lang="en"))


def without_cards(scene):
    zones = [{k: v for k, v in zone.items() if k != "cards"} for zone in scene["zones"]]
    return {**scene, "zones": zones}


@pytest.mark.parametrize(
    ("game", "options", "alerts"),
    [
        ("spoons", {}, True),
        ("snap", {}, True),
        ("snap", {"false_calls": "penalty"}, False),
        ("slap_sloth", {"false_calls": "penalty", "race_alerts": True}, True),
    ],
)
def test_the_default_follows_false_calls(game, options, alerts):
    assert Match(game, 3, options=options).view().options.race_alerts is alerts


def test_an_older_match_has_alerts_and_a_quiet_one_cannot_pass_for_older():
    with pytest.raises(NeedsNewerFormat):
        referee.dumps(Match("snap", 2, options={"false_calls": "penalty"}), PREVIOUS_FORMAT)
    loud = Match("snap", 2, options={"false_calls": "penalty", "race_alerts": True})
    stored = referee.dumps(loud, PREVIOUS_FORMAT)

    assert "race_alerts" not in json.decode(stored)["state"]["options"]
    assert Match.loads(stored).view().options.race_alerts


@pytest.mark.parametrize("options", [{"false_calls": "penalty"}, {"race_alerts": False}])
@pytest.mark.parametrize(
    ("game", "second_card"), [("snap", "blue-cow"), ("slap_sloth", "blue-sloth")]
)
def test_only_the_card_tells_a_race_from_an_ordinary_flip(api, game, second_card, options):
    racing, calm = (
        api.create(game, 3, options=WINDOW | options, stacked_deck=["red-cow", card])
        for card in (second_card, "blue-lion")
    )
    for table in (racing, calm):
        ok(table.move(0, "flip"))
        ok(table.move(1, "flip"))

    for who in (0, 1, 2, "spectator"):
        update, usual = told(racing, who), told(calm, who)
        assert without_cards(update["table"]["scene"]) == without_cards(usual["table"]["scene"])
        assert update["events"][1:] == [{"version": 3, "type": "race_opened", "text": ""}]

    ok(racing.move(2, "snap" if game == "snap" else "slap", version=3))
    assert all(event["text"] for event in told(racing, 0)["events"])


@pytest.mark.parametrize(
    ("game", "call", "sign"), [("spoons", "grab", "spoons"), ("pig", "touch_nose", "seat-0")]
)
def test_only_the_missing_spoon_or_the_finger_tells(api, game, call, sign):
    options = WINDOW | {"race_alerts": False}
    table = api.create(game, 4, options=options, stacked_deck=FOUR_COWS_FOR_SEAT_0)
    before = {who: told(table, who)["table"]["scene"] for who in (1, 3, "spectator")}

    ok(table.move(0, call))

    for who, old in before.items():
        update = told(table, who)
        new = update["table"]["scene"]
        assert (new["prompt"], new["buttons"]) == (old["prompt"], old["buttons"])
        assert [zone["id"] for zone in new["zones"] if zone not in old["zones"]] == [sign]
        assert [(event["text"], event.get("cue")) for event in update["events"]] == [("", None)] * 2


def test_with_alerts_a_race_is_announced(api):
    table = api.create("spoons", 4, options=WINDOW, stacked_deck=FOUR_COWS_FOR_SEAT_0)
    ok(table.move(0, "grab"))

    update = told(table, 1)
    assert update["table"]["scene"]["prompt"] == "Quick, grab a spoon!"
    assert update["events"][-1]["cue"] == "race"
