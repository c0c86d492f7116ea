"""A WebSocket after its handshake. The `websockets` library speaks the protocol."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from socket import SHUT_RDWR, socket
from time import monotonic

import gevent
from gevent.event import Event
from websockets.frames import DATA_OPCODES, CloseCode, Frame
from websockets.protocol import Protocol, Side, State

from service import pacing

# A client that is silent for so long is pinged. It has as long to answer, or to read a message.
PATIENCE_S = 15.0
CLOSING_S = 1.0

_READ_BYTES = 16_384


class WebSocket:
    """One greenlet reads it. Any may send, and none ever waits for the client to read."""

    def __init__(
        self, client: socket, most_bytes: int, arrival_s: float, on_drained: Callable[[], None]
    ) -> None:
        self._socket, self._arrival_s, self._on_drained = client, arrival_s, on_drained
        self._protocol = Protocol(Side.SERVER, max_size=most_bytes)
        self._backlog = b""
        self._drained: Event | None = None  # while a greenlet writes the backlog

    @property
    def is_open(self) -> bool:
        return self._protocol.state is State.OPEN

    @property
    def is_ready(self) -> bool:
        return self._drained is None and self._protocol.state is State.OPEN

    def messages(self) -> Iterator[bytes | None]:
        """Each whole message, and None whenever the client has shown that it is alive."""
        parts, began_at = bytearray(), None
        for frame in self._frames():
            if frame.opcode not in DATA_OPCODES:
                yield None
            elif frame.fin:
                message, parts, began_at = bytes(parts + frame.data), bytearray(), None
                yield message
            else:
                parts += frame.data
                began_at = began_at or monotonic()
            if began_at and monotonic() - began_at > self._arrival_s:
                self.close(CloseCode.POLICY_VIOLATION, "A message came too slowly.")

    def send(self, message: bytes) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_text(message)
            self._flush()

    def close(self, code: int, reason: str) -> None:
        """`messages` ends when the client has answered, or soon in any case."""
        if self.is_open:
            self._protocol.send_close(code, reason)
            self._flush()
            gevent.spawn_later(CLOSING_S, self._cut_off)

    def _frames(self) -> Iterator[Frame]:
        self._socket.settimeout(PATIENCE_S)
        heard_at, was_pinged = monotonic(), False
        try:
            while (data := self._receive()) != b"" and self._protocol.state is not State.CLOSED:
                if data:
                    self._protocol.receive_data(data)
                frames = self._protocol.events_received()
                if frames:
                    heard_at, was_pinged = monotonic(), False
                elif monotonic() - heard_at >= PATIENCE_S * (1 + was_pinged):
                    if was_pinged or not self.is_open:
                        return
                    self._protocol.send_ping(b"")
                    was_pinged = True
                self._flush()
                for frame in frames:
                    if len(frames) > 1 or len(data or b"") == _READ_BYTES:
                        pacing.take_turn()  # this client sends faster than we read
                    if self._drained:
                        self._drained.wait()  # or its unread answers could pile up
                    if self.is_open:
                        assert isinstance(frame, Frame)
                        yield frame
                if self._protocol.eof_sent:
                    return
        finally:
            self._cut_off()

    def _receive(self) -> bytes | None:
        """None after a silence, and nothing once the connection has ended."""
        try:
            return self._socket.recv(_READ_BYTES)
        except TimeoutError:
            return None
        except OSError:
            return b""

    def _flush(self) -> None:
        data = b"".join(self._protocol.data_to_send())
        if self._drained:
            self._backlog += data
        elif data and (rest := data[self._write_now(data) :]):
            self._backlog, self._drained = rest, Event()
            gevent.spawn(self._write_backlog, self._drained)

    def _write_now(self, data: bytes) -> int:
        """The socket's own `send` would wait for room."""
        try:
            return os.write(self._socket.fileno(), data)
        except OSError:
            return 0

    def _write_backlog(self, drained: Event) -> None:
        try:
            while self._backlog:
                data, self._backlog = self._backlog, b""
                self._socket.sendall(data)
        except OSError:
            self._cut_off()
        self._drained = None
        drained.set()
        self._on_drained()

    def _cut_off(self) -> None:
        if self._protocol.state is not State.CLOSED:
            self._protocol.receive_eof()
        with suppress(OSError):
            self._socket.shutdown(SHUT_RDWR)
