"""The topics that a platform must ask for."""

import pytest

from service.platforms import MORE_TOPICS
from service.settings import BadSetting, read_settings
from tests.support.client import OPEN, ok, refused
from tests.support.contract import check_shape
from tests.support.decks import ASK_HIT, go_fish, short_game
from tests.support.platforms import Platform, seated, table_of
from tests.support.processes import eventually
from tests.support.receiver import KEYS


@pytest.fixture
def subscribe(own_store, launch, receiver):
    def start(*topics):
        instance = launch(
            own_store,
            constants={"jobs.webhooks.SHORTEST_PAUSE_MS": 100},
            CARDTABLE_WEBHOOK_TOPICS_ACME=", ".join(topics),
            **receiver.settings,
        )
        return Platform(instance.url, api_key=KEYS["ACME"])

    return start


def of_topic(payloads, topic):
    for payload in payloads:
        check_shape("Webhook", payload)
    return [payload["data"] for payload in payloads if payload["type"] == topic]


def test_a_platform_hears_who_comes_goes_and_wants_a_rematch(subscribe, receiver):
    table = go_fish(
        subscribe("seat.joined", "seat.left", "rematch.requested"), [*seated("ada"), OPEN, OPEN]
    )
    table.join(player_id="ben")
    ok(table.post("/leave", 1))
    table.join(player_id="cy")
    ok(table.post("/start", "host"))
    ok(table.post("/resign", 1))
    follow_up = ok(table.post("/rematch", 0))["table"]["id"]

    payloads = receiver.delivered(8)

    def who(topic):
        about = ("table_id", "version", "seat", "player_id")
        return {tuple(data[name] for name in about) for data in of_topic(payloads, topic)}

    assert who("seat.joined") == {
        (table.id, 2, 1, "ben"),
        (table.id, 4, 1, "cy"),
        (follow_up, 2, 0, "ada"),
    }
    assert who("seat.left") == {(table.id, 3, 1, "ben")}
    assert who("seat.turn") == {(table.id, 5, 0, "ada")}
    assert who("rematch.requested") == {(table.id, 7, 0, "ada")}
    assert of_topic(payloads, "rematch.requested")[0]["rematch_table_id"] == follow_up
    assert {data.get("rematch_of") for data in of_topic(payloads, "seat.joined")} == {
        None,
        table.id,
    }
    assert of_topic(payloads, "table.ended")[0]["outcome"]["forfeited"] == [1]


@pytest.mark.slow
def test_updates_carry_the_spectators_events_and_the_expiry_comes_last(
    subscribe, receiver, own_store
):
    acme = subscribe("table.updated", "table.expired")
    table = go_fish(acme, seated("ada", "ben"), keep_ms=1_000, metadata={"room": "r1"})
    ok(table.move(0, ASK_HIT))
    updates = of_topic(receiver.delivered(4), "table.updated")
    assert [event for data in updates for event in data["events"]] == table.events()

    ok(table.post("/abort", "host"))
    (expired,) = eventually(lambda: of_topic(receiver.delivered(5), "table.expired"))
    assert (expired["table_id"], expired["metadata"]) == (table.id, {"room": "r1"})
    assert expired["seats"] == [{"seat": seat, "kind": "player"} for seat in (0, 1)]
    refused(table.get(), 404, "not_found")
    eventually(lambda: table.id not in str(own_store.dump()))


@pytest.mark.slow
def test_a_quick_match_is_a_join_and_other_topics_stay_off(subscribe, receiver):
    acme = subscribe("seat.joined")
    wish = {"game": "go_fish", "players": 3, "player_id": "ada"}
    table = table_of(acme, ok(acme.post("/v1/quick-match", wish)))
    ok(table.post("/leave", 0))
    joined, ended = receiver.delivered(2)
    assert (joined["type"], joined["data"]["player_id"]) == ("seat.joined", "ada")
    assert (ended["type"], ended["data"]["status"]) == ("table.ended", "abandoned")


@pytest.mark.slow
def test_a_result_says_who_left_and_what_the_server_played(subscribe, receiver):
    table = short_game(subscribe())
    ok(table.post("/leave", 0))
    seat = table.play_out()["seats"][0]
    (ended,) = eventually(lambda: of_topic(receiver.delivered(1), "table.ended"))
    assert ended["seats"][0]["left"]
    assert ended["seats"][0]["stand_in_moves"] == seat["stand_in_moves"]


def test_an_unknown_topic_stops_the_start(receiver):
    with pytest.raises(BadSetting, match=MORE_TOPICS[0]):
        read_settings(receiver.settings | {"CARDTABLE_WEBHOOK_TOPICS_ACME": "seat.join"})
