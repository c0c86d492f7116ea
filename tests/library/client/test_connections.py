"""Proxies, certificates and forks."""

import multiprocessing
import os
import socket
import ssl
import threading
from base64 import b64encode
from contextlib import ExitStack, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from types import SimpleNamespace

import pytest

from cardtable import Client
from tests.support.processes import free_port
from tests.support.tools import run

# Forking a process that has threads is just what such a program does.
pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


@pytest.fixture(autouse=True)
def no_proxy_of_the_machine(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


def pipe(source, sink):
    with suppress(OSError):
        while data := source.recv(65_536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


def head_of(stream):
    return b"".join(iter(stream.readline, b"\r\n")).decode()


@pytest.fixture(scope="module")
def network(tmp_path_factory):
    """An HTTPS server with a certificate of its own making, and a proxy that tunnels to it."""
    folder, tunnels = tmp_path_factory.mktemp("tls"), []
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out certificate"
    run("openssl", *request.split(), "-addext", "subjectAltName=IP:127.0.0.1", cwd=folder)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "certificate", folder / "key")

    def answer(connection, *_):
        with suppress(OSError), tls.wrap_socket(connection, server_side=True) as secure:
            secure.recv(65_536)
            secure.sendall(b"HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 2\r\n\r\n{}")

    class Tunnel(StreamRequestHandler):
        def handle(self):
            tunnels.append(head_of(self.rfile))
            with socket.create_connection(server.server_address) as onward:
                self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
                threading.Thread(target=pipe, args=(onward, self.connection)).start()
                pipe(self.connection, onward)

    with ExitStack() as cleanup:
        server, proxy = (ThreadingTCPServer(("127.0.0.1", 0), each) for each in (answer, Tunnel))
        for each in (server, proxy):
            threading.Thread(target=cleanup.enter_context(each).serve_forever, args=[0.01]).start()
            cleanup.callback(each.shutdown)
        yield SimpleNamespace(
            url=f"https://127.0.0.1:{server.server_address[1]}",
            proxy=f"127.0.0.1:{proxy.server_address[1]}",
            certificate=str(folder / "certificate"),
            tunnels=tunnels,
        )


def get(url):
    with Client(url, "secret-key") as client:
        return client.request("GET", "/healthz")


@pytest.mark.parametrize(
    ("variables", "is_used"),
    [
        ({"HTTPS_PROXY": "http://{}"}, True),
        ({"https_proxy": "{}", "NO_PROXY": "example.test"}, True),
        ({"HTTPS_PROXY": "http://{}", "NO_PROXY": "localhost, 127.0.0.1"}, False),
        ({"HTTP_PROXY": "http://{}"}, False),
    ],
)
def test_it_takes_the_way_that_the_environment_says(network, monkeypatch, variables, is_used):
    network.tunnels.clear()
    monkeypatch.setenv("SSL_CERT_FILE", network.certificate)
    for name, value in variables.items():
        monkeypatch.setenv(name, value.format(network.proxy))
    assert get(network.url) == {}
    assert len(network.tunnels) == is_used


def test_a_proxy_gets_its_password_and_not_the_api_key(network, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", network.certificate)
    monkeypatch.setenv("HTTPS_PROXY", f"http://ada:p%40ss@{network.proxy}")
    get(network.url)
    assert b64encode(b"ada:p@ss").decode() in network.tunnels[-1]
    assert "secret-key" not in network.tunnels[-1]


@pytest.mark.parametrize(("scheme", "complaint"), [("http", "proxy.*refused"), ("socks5", "PROXY")])
def test_a_proxy_that_fails_is_named_without_its_password(network, monkeypatch, scheme, complaint):
    monkeypatch.setattr("time.sleep", lambda _: None)
    monkeypatch.setenv("HTTPS_PROXY", f"{scheme}://ada:hunter2@127.0.0.1:{free_port()}")
    with pytest.raises(ConnectionError, match=complaint) as caught:
        get(network.url)
    assert "hunter2" not in str(caught.value)


def test_an_untrusted_certificate_is_named(network):
    with pytest.raises(ConnectionError, match=r"certificate verify failed.*SSL_CERT_FILE"):
        get(network.url)


def test_forked_processes_each_get_their_own_answers(client):
    def ask_for(game):
        for _ in range(20):
            assert client.request("GET", f"/v1/games/{game}")["id"] == game

    ask_for("war")
    fork = multiprocessing.get_context("fork")
    children = [fork.Process(target=ask_for, args=[game], daemon=True) for game in ("pig", "snap")]
    for child in children:
        child.start()
    ask_for("war")
    for child in children:
        child.join()
    assert [child.exitcode for child in children] == [0, 0]
