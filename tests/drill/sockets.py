"""A client's use of the socket, through faults. Each socket goes to an instance at random."""

import random
from contextlib import suppress
from time import monotonic, sleep

from websockets.exceptions import WebSocketException

from tests.drill.deployment import API_KEY
from tests.support.sockets import Socket

BROKEN = (OSError, WebSocketException)
GIVE_UP_AFTER_S = 90


def move(table, fields, key):
    """The move's result, or None if its fate is unknown."""
    with suppress(*BROKEN), _open(table) as socket:
        return socket.ask("move", table_id=table.id, idempotency_key=key, **fields)
    return None


def follow(table, credential):
    """Every update of a table. After a break it follows again, from the last that it heard."""
    after, heard_at = 0, monotonic()
    while monotonic() - heard_at < GIVE_UP_AFTER_S:
        with suppress(*BROKEN), _open(table) as socket:
            id = socket.send("follow", table_id=table.id, after=after, **credential)
            while (message := socket.next(id)).get("status") != 503:
                assert message.get("status", 200) == 200, message
                if message["type"] == "end":
                    return
                if update := message.get("update"):
                    after, heard_at = update.get("cursor", update["table"]["version"]), monotonic()
                    yield update
        sleep(0.05)


def _open(table):
    url = random.choice(table.api.urls)
    return Socket(url, additional_headers={"X-API-Key": API_KEY}, close_timeout=1)
