"""The socket as the tests use it, through the `websockets` client."""

import json
from contextlib import ExitStack
from itertools import count

from websockets.sync.client import connect

from tests.support.contract import check_shape


class Socket(ExitStack):
    """Every message is held to the contract, and kept until it is asked for by its id."""

    def __init__(self, url, query="", **options):
        super().__init__()
        address = f"{url.replace('http', 'ws', 1)}/v1/socket{query}"
        self.raw = self.enter_context(connect(address, proxy=None, max_size=None, **options))
        self._ids, self._unread = map(str, count()), []

    def send(self, type, **fields):
        request = {"type": type, "id": next(self._ids), **fields}
        self.raw.send(json.dumps(request))
        return request["id"]

    def next(self, id):
        while not (found := [each for each in self._unread if each.get("id") == id]):
            self._unread.append(json.loads(self.raw.recv(timeout=30)))
            check_shape("SocketMessage", self._unread[-1] | {"id": ""})
        self._unread.remove(found[0])
        return found[0]

    def ask(self, type, **fields):
        return self.next(self.send(type, **fields))

    def follow(self, table, who="spectator", **fields):
        """The id of a follow that was accepted."""
        result = self.ask("follow", table_id=table.id, token=table.tokens[who], **fields)
        assert result["status"] == 200, result
        return result["id"]

    def move(self, table, who, move, **fields):
        return self.ask("move", table_id=table.id, token=table.tokens[who], move=move, **fields)

    def until_the_end(self, id):
        """The updates of a follow."""
        while (message := self.next(id))["type"] != "end":
            yield message["update"]


def code_of(result):
    return result["status"], result.get("problem", {}).get("code")
