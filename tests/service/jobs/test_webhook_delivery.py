"""One attempt at delivery: what is sent, by which way, and what is made of the answer."""

import base64
import os

import pytest
from standardwebhooks import Webhook

from service.actions.delivery import Connections
from service.settings import read_settings
from service.store.receivers import Answer
from tests.support.processes import free_port
from tests.support.receiver import SECRET


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


def post_to(receiver, url=None, **changes):
    changes |= {"CARDTABLE_WEBHOOK_URL_ACME": url} if url else {}
    endpoint = read_settings(receiver.settings | changes).platforms[0].webhook
    return Connections(endpoint).post("1", b"{}")


def basic(login):
    return f"Basic {base64.b64encode(login.encode()).decode()}"


def test_a_login_in_the_url_is_sent_as_basic_authentication(receiver):
    url = f"http://ada:p%40ss%C3%A9@127.0.0.1:{receiver.server_port}/ACME"
    assert post_to(receiver, url) == (Answer(204), 0)
    assert receiver.headers["Authorization"] == basic("ada:p@ssé")


def test_each_of_several_secrets_verifies_a_webhook(receiver):
    newer = "whsec_" + base64.b64encode(b"another of at least 24 bytes").decode()
    assert post_to(receiver, CARDTABLE_WEBHOOK_SECRET_ACME=f"{newer}, {SECRET}")[0] == Answer(204)
    assert Webhook(newer).verify(receiver.body, dict(receiver.headers)) == {}


@pytest.mark.parametrize(
    ("status", "retry_after", "seconds"),
    [
        (429, "600", 600),
        (503, "Fri, 01 Jan 2100 00:00:00 GMT", 3_600),
        (429, "soon", 1),
        (502, None, 1),
        (500, None, 0),
    ],
)
def test_a_receiver_can_ask_for_a_pause(receiver, status, retry_after, seconds):
    receiver.answers["/ACME"], receiver.retry_after = status, retry_after
    answer, pause_ms = post_to(receiver)
    assert (answer.status, pause_ms) == (status, seconds * 1000)


def test_a_failure_names_its_cause_and_not_the_url(receiver):
    closed, _ = post_to(receiver, f"http://127.0.0.1:{free_port()}/secret")
    assert closed == Answer(error="No connection could be made to the receiver.")
    plain, _ = post_to(receiver, f"https://127.0.0.1:{receiver.server_port}/secret")
    assert plain == Answer(error="TLS failed. Check the receiver's certificate.")


@pytest.mark.parametrize("variable", ["HTTP_PROXY", "http_proxy", "ALL_PROXY"])
@pytest.mark.parametrize("scheme", ["http://", ""])
def test_a_webhook_goes_through_the_proxy(receiver, monkeypatch, variable, scheme):
    monkeypatch.setenv(variable, f"{scheme}ada:p%40ss@127.0.0.1:{receiver.server_port}")
    url = f"http://127.0.0.1:{free_port()}/ACME"
    assert post_to(receiver, url)[0] == Answer(204)
    assert receiver.ids(url) == {"1"}
    assert receiver.headers["Proxy-Authorization"] == basic("ada:p@ss")


def test_https_asks_its_own_proxy_for_a_tunnel(receiver, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{receiver.server_port}")
    host = f"127.0.0.1:{free_port()}"
    answer, _ = post_to(receiver, f"https://{host}/ACME")
    assert receiver.tunnels == [host]
    assert "proxy" in answer.error
    post_to(receiver)
    assert receiver.ids() == {"1"}


@pytest.mark.parametrize("exempt", ["*", "example.test, 127.0.0.1", "127.0.0.1:{port}"])
def test_no_proxy_exempts_a_receiver(receiver, monkeypatch, exempt):
    monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{free_port()}")
    assert "proxy" in post_to(receiver)[0].error
    monkeypatch.setenv("NO_PROXY", exempt.format(port=receiver.server_port))
    assert post_to(receiver)[0] == Answer(204)
