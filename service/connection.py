"""A client's connection, with what WSGI gives an application no way to ask for."""

from collections.abc import Callable
from socket import socket
from typing import Any


class Connection:
    """gunicorn writes one response to this, and hands it on as `gunicorn.socket`."""

    __slots__ = ("_head", "hang_up", "socket", "successor")

    def __init__(self, client: socket, hang_up: Callable[[], None]) -> None:
        self.socket = client
        self.hang_up = hang_up  # after this response
        self.successor: Callable[[socket], None] | None = None  # speaks the protocol after a 101
        self._head: bytes | None = None

    def sendall(self, data: bytes) -> None:
        """A response's head waits for the start of its body, so that both leave in one packet."""
        if self._head is None:
            self._head = data
        else:
            data, self._head = self._head + data, b""
            self.socket.sendall(data)

    def flush(self) -> None:
        if self._head:
            self.sendall(b"")

    def __getattr__(self, name: str) -> Any:
        return getattr(self.socket, name)
