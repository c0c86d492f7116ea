"""Server-Sent Events."""

from collections.abc import Iterator

from gevent.event import Event
from msgspec import json

from engine.fields import Seat
from service.actions.transaction import Result
from service.connection import Connection
from service.push.followers import Follower
from service.push.listeners import HangUpWatch
from service.views.responses import Presence

KEEP_ALIVE_S = 15.0
RECONNECT_SOON = b"retry: 1000\n\n"


def update_frame(update: bytes, version: int) -> bytes:
    return b"id: %d\nevent: update\ndata: %b\n\n" % (version, update)


class Stream(Follower):
    """A response's body. It simply stops on an error: its client reconnects, and is told why."""

    def open(self, first: Result, connection: Connection | None) -> None:
        self._unsent = b""
        self._is_stopped = self._has_failed = False
        self._has_news = Event()
        self._watch = HangUpWatch(connection, self._hang_up)
        try:
            self.begin(first)
        except Exception as error:
            self.stop(error)
            self.close()
            raise

    def __iter__(self) -> Iterator[bytes]:
        while self._unsent or not self._is_stopped:
            if self._unsent:
                yield self._take_unsent()
                self._feeds.resume(self)
            elif not self._has_news.wait(KEEP_ALIVE_S):
                yield b": keep-alive\n\n"

    def close(self) -> None:
        """The server calls this however the response ends, even if it was never begun."""
        self._watch.close()
        self._feeds.remove(self, by_client=not self._has_failed)

    @property
    def is_ready(self) -> bool:
        return not self._unsent and not self._is_stopped

    def stop(self, error: Exception | None = None) -> None:
        self._has_failed = True
        self._hang_up()

    def send_start(self, version: int) -> None:
        self._write(RECONNECT_SOON)

    def send_update(self, update: bytes, version: int) -> None:
        self._write(update_frame(update, version))

    def send_presence(self, online: list[Seat]) -> None:
        self._write(b"event: presence\ndata: %b\n\n" % json.encode(Presence(online)))

    def send_end(self) -> None:
        self._write(b"event: end\ndata: {}\n\n")
        self._hang_up()

    def _write(self, frame: bytes) -> None:
        self._unsent += frame
        self._has_news.set()

    def _take_unsent(self) -> bytes:
        frames, self._unsent = self._unsent, b""
        self._has_news.clear()
        return frames

    def _hang_up(self) -> None:
        self._is_stopped = True
        self._has_news.set()
