"""A platform finds out why its webhooks fail, and sets them going again."""

import pytest

from tests.support.client import Api, new_key, ok, refused
from tests.support.platforms import KEYS, SETTINGS, acting_for
from tests.support.processes import eventually, free_port
from tests.support.receiver import KEYS as RECEIVERS_KEYS
from tests.support.receiver import webhook_settings

ROUTES = ["GET /v1/webhooks", "POST /v1/webhooks/test", "POST /v1/webhooks/resume", "GET /v1/usage"]


def status(api):
    return ok(api.get("/v1/webhooks"))


@pytest.mark.slow
@pytest.mark.parametrize(("answer", "hold"), [(410, "stopped"), (429, "paused_until")])
def test_a_hold_is_shown_and_lifted_at_any_instance(start, receiver, answer, hold):
    receiver.answers["/ACME"], receiver.retry_after = answer, "3000"
    first, second = (start({"jobs.webhooks.SHORTEST_PAUSE_MS": 10**6}) for _ in "12")
    assert status(first) == {"pending": 0, "stopped": False}
    table = first.create()
    held = eventually(lambda: (found := status(second)).get(hold) and found)
    assert (held["pending"], held["last_status"]) == (2, answer)
    assert held["oldest_at"] == table.view("host")["created_at"]
    assert str(answer) in held["last_error"]
    zenith = Api(*first.urls, api_key=RECEIVERS_KEYS["ZENITH"])
    assert status(zenith) == {"pending": 0, "stopped": False}

    receiver.answers.clear()
    assert ok(second.post("/v1/webhooks/test")) == {"delivered": True, "status": 204}
    assert status(first)[hold]

    assert not ok(second.post("/v1/webhooks/resume")).get(hold)
    eventually(lambda: not status(first)["pending"])
    ok(table.via(first).post("/resign", 0))
    assert receiver.delivered(4)[-1]["type"] == "table.ended"


def test_a_test_is_signed_says_how_it_went_and_stops_nothing(own_store, in_process, receiver):
    nowhere = webhook_settings("CLUB", KEYS["CLUB"], free_port())
    url = in_process(own_store, **receiver.settings | SETTINGS | nowhere).url
    acme = Api(url, api_key=RECEIVERS_KEYS["ACME"])
    receiver.answers["/ACME"], key = 410, new_key()
    for each in (key, key, None):
        went = ok(acme.post("/v1/webhooks/test", key=each))
        assert went == {"delivered": False, "status": 410, "error": "The receiver answered 410."}
    assert {payload["type"] for *_, payload in receiver.attempts} == {"webhook.test"}
    assert (len(receiver.ids(status=410)), status(acme)["stopped"]) == (2, False)

    for name, cause in (("CLUB", "No connection"), ("RIVAL", "no webhook URL")):
        assert cause in ok(Api(url, api_key=KEYS[name]).post("/v1/webhooks/test"))["error"]


def test_tests_are_limited(own_store, in_process, receiver, monkeypatch):
    monkeypatch.setattr("service.api.routes.platforms.ATTEMPTS_PER_MINUTE", 2)
    acme = Api(in_process(own_store, **receiver.settings).url, api_key=RECEIVERS_KEYS["ACME"])
    assert [acme.post("/v1/webhooks/test").status_code for _ in "123"] == [200, 200, 429]
    assert len(receiver.attempts) == 2


def test_only_the_platform_itself_may_ask(store, in_process):
    url = in_process(store, **SETTINGS).url
    club = Api(url, api_key=KEYS["CLUB"])
    token = club.create().tokens["host"]
    for route in ROUTES:
        refused(Api(url).request(*route.split(), token), 401, "unauthorized")
        refused(club.request(*route.split(), headers=acting_for("ada")), 422, "invalid_request")
