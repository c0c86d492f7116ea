"""`cardtable serve` as a newcomer and an operator meet it."""

import json
import os
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import ifaddr
import pytest

from service.server.server import _listen, _welcome
from tests.support.client import Api, at_once, ok, refused
from tests.support.decks import ASK_HIT, go_fish
from tests.support.peeking import is_listened_to
from tests.support.processes import (
    CARDTABLE,
    children_of,
    clean_environment,
    eventually,
    free_port,
    is_running,
)


def descendants(pid):
    return [each for child in children_of(pid) for each in (child, *descendants(child))]


def complaint(directory, *flags, **variables):
    environment = clean_environment(**{"PORT": 0, **variables})
    result = subprocess.run(
        [CARDTABLE, "serve", *flags], cwd=directory, env=environment, capture_output=True, text=True
    )
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), (
        result.stderr
    )
    return result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["Ctrl-C", "kill -9", "kill -9 of the group", "hang-up"])
def test_however_it_ends_no_process_stays_and_tables_survive(launch, ending):
    instance = launch(None, workers=2)
    table = go_fish(Api(instance.url))
    before = ok(table.move(0, ASK_HIT))["table"]
    pid, family = instance.process.pid, descendants(instance.process.pid)
    kill, number = {
        "Ctrl-C": (os.killpg, signal.SIGINT),
        "kill -9": (os.kill, signal.SIGKILL),
        "kill -9 of the group": (os.killpg, signal.SIGKILL),
        "hang-up": (os.killpg, signal.SIGHUP),
    }[ending]
    kill(pid, number)
    instance.process.wait(30)
    if number != signal.SIGKILL:
        assert (instance.process.returncode, list(filter(is_running, family))) == (0, [])
    instance.start()
    assert table.view(0) == before
    assert not any(map(is_running, family))
    assert "Traceback" not in instance.log


@pytest.mark.slow
def test_a_store_that_outlived_its_service_is_replaced(launch):
    instance = launch(None)
    table = go_fish(Api(instance.url))
    store_pid = int((instance.directory / ".cardtable/store.pid").read_text())
    for pid in set(descendants(instance.process.pid)) - {store_pid}:
        os.kill(pid, signal.SIGKILL)
    instance.kill()
    instance.start()
    assert table.view()["version"] == 1
    assert not is_running(store_pid)


@pytest.mark.slow
def test_a_long_data_directory_with_spaces_works_for_one_service_at_a_time(launch, tmp_path):
    data_dir = str(tmp_path / ("my tables é #1 " * 8))
    instance = launch(None, command=(CARDTABLE, "serve", "--data-dir", data_dir))
    go_fish(Api(instance.url))
    assert "Another Cardtable" in complaint(tmp_path, "--data-dir", data_dir)


@pytest.mark.slow
def test_a_busy_port_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in complaint(tmp_path, PORT=taken.getsockname()[1])


@pytest.mark.slow
def test_an_unreachable_store_is_one_line_without_its_password(tmp_path):
    said = complaint(tmp_path, REDIS_URL=f"redis://:hunter2@127.0.0.1:{free_port()}")
    assert "REDIS_URL" in said
    assert "hunter2" not in said


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("REDIS_URL", "localhost:6379"),
        ("PORT", "eighty"),
        ("WEB_CONCURRENCY", "0"),
        ("CARDTABLE_RATE_LIMITS", "never"),
    ],
)
def test_a_bad_setting_is_one_line_that_names_it(tmp_path, variable, value):
    assert variable in complaint(tmp_path, **{variable: value})


@pytest.mark.slow
@pytest.mark.parametrize("empty", ["", " "])
def test_an_empty_variable_is_the_default_and_a_stray_one_gets_a_warning(store, launch, empty):
    command = (CARDTABLE, "serve", "--port", "0")
    instance = launch(store, command=command, workers=empty, PORT=empty, CARDTABLE_PORT=8139)
    assert eventually(lambda: len(instance.worker_pids()) == 2)
    assert "CARDTABLE_PORT is ignored" in instance.log


def test_the_host_for_every_address_takes_ipv4_too():
    with (
        _listen("::", 0) as listener,
        socket.create_connection(("127.0.0.1", listener.getsockname()[1])),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getpeername()[0].endswith("127.0.0.1")


def test_a_data_directory_that_is_a_file_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot keep data" in complaint(tmp_path, "--data-dir", "file")


def test_it_tells_its_version_and_its_commands():
    assert subprocess.check_output([CARDTABLE, "--version"], text=True).startswith("cardtable 1.")
    said = subprocess.check_output([CARDTABLE, "--help"], text=True)
    assert "serve" in said
    assert "verify" in said


def test_on_sigterm_it_turns_unready_serves_on_and_sends_listeners_elsewhere(own_store, launch):
    instance = launch(own_store, CARDTABLE_DRAIN_MS=2_000)
    api = Api(instance.url)
    streamed, polled = go_fish(api), go_fish(api)
    with streamed.stream() as stream, ThreadPoolExecutor() as pool:
        next(stream)
        poll = pool.submit(polled.get, "/events", after=1, wait=25)
        eventually(lambda: is_listened_to(own_store, polled))
        instance.process.terminate()
        eventually(lambda: not api.get("/readyz").ok)
        ok(streamed.move(0, ASK_HIT))
        assert [frame["event"] for frame in stream] == ["update"]
        assert ok(poll.result())["events"] == []
    assert instance.process.wait(30) == 0


def test_logs_are_json_with_the_request_id(own_store, launch):
    instance = launch(own_store)
    table = go_fish(Api(instance.url))
    assert table.get(headers={"X-Request-Id": "mine-1"}).headers["X-Request-Id"] == "mine-1"
    made_up = table.get(headers={"X-Request-Id": '"; drop'}).headers["X-Request-Id"]
    *_, mine, last = map(json.loads, instance.log.splitlines())
    assert (mine["request_id"], last["request_id"]) == ("mine-1", made_up)
    assert (last["operation"], last["status"], last["table"]) == ("getTable", 200, table.id)


@pytest.mark.slow
def test_metrics_add_up_over_workers_and_can_be_closed(own_store, launch):
    instance = launch(own_store, workers=3, CARDTABLE_METRICS_TOKEN="secret")
    api = Api(instance.url)
    tables = at_once(*[lambda: go_fish(api)] * 12)
    at_once(*(lambda table=table: ok(table.move(0, ASK_HIT)) for table in tables))
    api.get("/some/path")
    refused(api.get("/metrics"), 401, "unauthorized")
    expected = {
        'cardtable_moves_total{game="go_fish",platform=""} 12.0',
        'cardtable_requests_total{operation="createTable",status="201"} 12.0',
        'cardtable_requests_total{operation="other",status="404"} 1.0',
        'cardtable_requests_total{operation="makeMove",status="500"} 0.0',
        "cardtable_streams 1.0",
    }
    with tables[0].stream():
        eventually(lambda: expected <= set(api.get("/metrics", "secret").text.splitlines()))


def test_a_connection_that_arrives_before_gunicorn_runs_sends_without_delay():
    with _listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize("host", ["0.0.0.0", "127.0.0.1"])
def test_a_phone_is_told_the_address_that_it_can_reach(monkeypatch, host):
    addresses = {"lo": "127.0.0.1", "wlan0": "192.168.1.7", "tun0": ("fe80::1", 0, 2)}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    with _listen(host, 0) as listener:
        lines = [line for line in _welcome(listener, "/cards").splitlines() if "phone" in line]
        expected = f"  On a phone http://192.168.1.7:{listener.getsockname()[1]}/cards/ (wlan0)"
    assert lines == ([expected] if host == "0.0.0.0" else [])
