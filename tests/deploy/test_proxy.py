"""deploy/nginx.conf in front of instances that have the compose file's settings."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import CloseCode

from service.api.bodies import MAX_BYTES
from tests.deploy.files import COMPOSE
from tests.deploy.proxy import Proxy
from tests.support.client import OPEN, Api, new_key, ok, refused
from tests.support.decks import ASK_HIT, go_fish
from tests.support.processes import eventually, free_port
from tests.support.sockets import Socket
from tests.support.tools import snippets

pytestmark = pytest.mark.slow

HOSTS = list(COMPOSE["proxy"]["depends_on"])


@pytest.fixture
def proxy_to(tmp_path):
    with ExitStack() as cleanup:

        def start(*ports, location=""):
            proxy = Proxy(tmp_path, dict(zip(HOSTS, ports, strict=True)), location)
            cleanup.callback(proxy.stop)
            return proxy

        yield start


@pytest.fixture
def proxy(proxy_to, instances):
    return proxy_to(*(instance.port for instance in instances))


@pytest.fixture
def launch_as_composed(launch, own_store):
    def start(**more):
        variables = {**COMPOSE[HOSTS[0]]["environment"], **own_store.settings, **more}
        return launch(own_store, **variables)

    return start


def play(table):
    """To the end, with no second try for any request."""
    view = table.view()
    while view["status"] == "playing":
        seat = view["waiting_for"][0]
        hint = ok(table.get("/hint", seat))
        view = ok(table.post("/moves", seat, hint, key=new_key()))["table"]


def follow(table):
    """Every event, from a stream that is opened again whenever it closes before its end."""
    events, last = [], "0"
    while True:
        with table.stream(headers={"Last-Event-ID": last}) as stream:
            for frame in stream:
                if frame["event"] == "end":
                    return events
                events, last = events + frame["data"]["events"], frame["id"]


def restart_once_busy(instance):
    eventually(lambda: instance.log.count("makeMove") > 20, timeout=60)
    assert instance.stop() == 0
    instance.start()


def test_a_rolling_restart_under_load_fails_no_request_and_loses_no_event(
    launch_as_composed, proxy_to
):
    pair = [launch_as_composed(), launch_as_composed()]
    api = Api(proxy_to(*(instance.port for instance in pair)).url)
    restarted = threading.Event()

    def play_and_follow(table, pause=lambda: None):
        heard = pool.submit(follow, table)
        pause()
        play(table)
        assert heard.result() == table.events()

    def keep_playing(game):
        while not restarted.is_set():
            play_and_follow(api.create(game, 3, key=new_key(), options={"max_moves": 40}))

    with ThreadPoolExecutor(10) as pool:
        jobs = [pool.submit(keep_playing, game) for game in ("go_fish", "rummy", "war", "kings")]
        # This game only begins afterwards, so its stream is sure to be cut.
        jobs.append(pool.submit(play_and_follow, api.create(), restarted.wait))
        try:
            for instance in pair:
                restart_once_busy(instance)
        finally:
            restarted.set()
        for job in jobs:
            job.result()


def test_a_stream_brings_each_move_as_it_is_made(proxy):
    table = Api(proxy.url).create()

    with table.stream(headers={"Accept-Encoding": "gzip"}) as stream:
        next(stream)
        version = ok(table.step())["table"]["version"]

        assert next(stream)["id"] == str(version)


@pytest.mark.parametrize("way", ["at the root", "under a path", "path left on", "path taken off"])
def test_a_socket_plays_and_follows_from_the_sites_own_origin_and_from_no_other(
    launch_as_composed, proxy_to, way
):
    path = "" if way == "at the root" else "/cards"
    port = launch_as_composed(CARDTABLE_BASE_PATH=path, CARDTABLE_CORS_ORIGINS="none").port
    [own_site] = snippets("deploy/README.md", "Under a path", "nginx")
    target = {"path left on": f":{port}", "path taken off": f":{port}/"}.get(way)
    site = proxy_to(port, port, location=own_site.replace(":8000", target) if target else "").url
    table = go_fish(Api(site + path))

    with Socket(site + path, origin=site) as client:
        updates = client.until_the_end(client.follow(table, 1))
        next(updates)
        assert client.move(table, 0, ASK_HIT)["version"] == next(updates)["table"]["version"] == 2
    with pytest.raises(InvalidStatus, match="403"):
        Socket(site + path, origin="http://127.0.0.1")


def test_a_socket_whose_instance_stops_goes_on_at_the_other(launch_as_composed, proxy_to):
    pair = [launch_as_composed(), launch_as_composed()]
    site = proxy_to(*(instance.port for instance in pair)).url
    table = go_fish(Api(site))

    with Socket(site) as client:
        following = client.follow(table)
        client.next(following)
        [holder] = eventually(lambda: [each for each in pair if "followTable" in each.log])
        assert holder.stop() == 0
        with pytest.raises(ConnectionClosed) as closed:
            client.next(following)
    ok(table.move(0, ASK_HIT))

    assert closed.value.rcvd.code == CloseCode.SERVICE_RESTART
    with Socket(site) as client:
        update = client.next(client.follow(table, after=1))["update"]
    assert update["events"] == table.events(after=1)


def test_a_compressed_view_keeps_an_etag_that_works(proxy):
    table = Api(proxy.url).create("i_doubt_it", 3)
    first = table.get("", 0)

    again = table.get("", 0, headers={"If-None-Match": first.headers["ETag"]})

    assert (first.headers["Content-Encoding"], again.status_code) == ("gzip", 304)


@pytest.mark.parametrize(("make_key", "statuses"), [(new_key, {201}), (lambda: None, {201, 503})])
def test_a_post_that_is_taken_and_dropped_is_sent_on_only_if_it_has_a_key(
    proxy_to, instances, make_key, statuses
):
    def take_and_drop():
        with dying.accept()[0] as connection:
            connection.recv(65_536)
        dying.close()

    with socket.create_server(("127.0.0.1", 0)) as dying:
        api = Api(proxy_to(dying.getsockname()[1], instances[0].port).url)
        threading.Thread(target=take_and_drop, daemon=True).start()
        body = {"game": "war", "seats": [{}, {}]}

        answers = [api.post("/v1/tables", body, key=make_key()) for _ in HOSTS]

        assert dying.fileno() == -1
    assert {answer.status_code for answer in answers} == statuses


def test_a_client_cannot_dodge_a_limit_by_claiming_another_address(launch_as_composed, proxy_to):
    instance = launch_as_composed(CARDTABLE_WRONG_CODES_PER_ADDRESS=1)
    api = Api(proxy_to(instance.port, instance.port).url)

    guesses = [api.join("K7QM2XHD", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(4)]

    assert 429 in [guess.status_code for guess in guesses]


@pytest.mark.parametrize("path", ["/metrics", "/metrics/", "/%6detrics", "/cards/metrics"])
def test_the_metrics_are_closed(proxy, path):
    answer = requests.get(proxy.url + path, timeout=30)
    assert (answer.status_code, answer.headers["Content-Type"]) == (404, "text/html")


def test_the_erasure_of_a_player_named_metrics_reaches_the_service(proxy):
    refused(Api(proxy.url).request("DELETE", "/v1/players/metrics-7"), 401, "unauthorized")


def test_a_body_that_is_too_large_gets_the_answer_that_the_service_would_give(proxy, api):
    body = {"code": "x" * MAX_BYTES}

    assert Api(proxy.url).post("/v1/join", body).json() == api.post("/v1/join", body).json()


def test_with_no_instance_a_client_is_told_to_try_again(proxy_to):
    api = Api(proxy_to(free_port(), free_port()).url)

    answer = api.post("/v1/join", {"code": "K7QM2XHD"}, key=new_key())
    stream = api.get("/v1/tables/any/stream", ticket="any")

    refused(answer, 503, "unavailable")
    assert answer.headers["Retry-After"] == "1"
    assert (stream.status_code, stream.text) == (200, "retry: 1000\n\n")


def test_no_log_holds_a_ticket_or_a_card_even_when_an_instance_is_down(proxy_to, instances):
    proxy = proxy_to(free_port(), instances[0].port)
    api = Api(proxy.url)
    table = api.create(seats=[{}, OPEN])
    ticket = ok(table.post("/stream-tickets", 0), 201)["ticket"]

    for _ in HOSTS:
        api.get(f"{table.path}/stream", ticket=ticket).close()
    for base_path in ("", "/cards"):
        api.get(f"{base_path}/v1/cards/green-koala.svg")

    eventually(lambda: proxy.log.count('/stream"') == proxy.log.count("/v1/cards/") == len(HOSTS))
    assert '"502, 200"' in proxy.log
    assert ticket not in proxy.log
    assert "koala" not in proxy.log
