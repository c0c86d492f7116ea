"""A TCP relay on loopback, for making the network between two of our own processes misbehave."""

import socket
import threading
from contextlib import contextmanager, suppress

A_COMMIT = b'"join_code"'  # as a worker sends it: every stored table has one


class Relay:
    """`on_request(data)` sees what a client sends, and may return what to do with the reply."""

    def __init__(self, target_port):
        self._target = ("127.0.0.1", target_port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = set()
        self.cut_after_headers(b"").set()
        self.port = self._listener.getsockname()[1]
        self.settings = {"REDIS_URL": f"redis://127.0.0.1:{self.port}"}
        self.on_request = lambda data: None
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        _close(self._listener)
        self.cut()

    def cut(self):
        for each in list(self._sockets):
            _close(each)

    def lose_reply_to(self, text, then=lambda: None):
        """Let the next request with `text` through. At its reply call `then`, and cut the line."""
        lost = threading.Event()

        def instead_of_the_reply():
            then()
            lost.set()

        def watch(data):
            if text in data:
                self.on_request = lambda data: None
                return instead_of_the_reply
            return None

        self.on_request = watch
        return lost

    @contextmanager
    def losing_replies_to(self, text):
        """Let every request with `text` through, and cut the line at its reply."""
        undisturbed = self.on_request
        self.on_request = lambda data: (lambda: None) if text in data else None
        yield
        self.on_request = undisturbed

    def cut_after_headers(self, text):
        """Of the next HTTP request with `text`, pass on only the headers. Then cut the line."""
        self._truncating = (text, threading.Event())
        return self._truncating[1]

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=(client,), daemon=True).start()

    def _serve(self, client):
        with client, socket.socket() as server, suppress(OSError):
            server.connect(self._target)
            self._sockets |= {client, server}
            sabotage = []
            threading.Thread(target=_replies, args=(server, client, sabotage), daemon=True).start()
            while data := client.recv(65_536):
                sabotage += filter(None, [self.on_request(data)])
                text, is_cut = self._truncating
                if text in data and not is_cut.is_set():
                    is_cut.set()
                    server.sendall(b"".join(data.partition(b"\r\n\r\n")[:2]))
                    break
                server.sendall(data)
            _close(server)  # a plain close would leave the other thread reading for ever
        self._sockets -= {client, server}


def _replies(server, client, sabotage):
    with suppress(OSError):
        while (data := server.recv(65_536)) and not sabotage:
            client.sendall(data)
    for action in sabotage:
        action()
    _close(client)


def _close(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
