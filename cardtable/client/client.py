"""The calls that need no table."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from cardtable.arenas.game import Player
from cardtable.client import playing
from cardtable.client.tables import CreatedTable, RemoteTable, taken_seat
from cardtable.client.transport import Credentials, Json, Transport, escaped, query
from cardtable.client.updates import Update, update_of
from engine.arguments import as_list, wrong_type
from engine.bots.strategy import LEVELS


class Client:
    """A Cardtable server. Requests are retried through an outage, and never take effect twice.

    Further keyword arguments are the fields of the route's request, as the contract names them.
    """

    def __init__(self, url: str, api_key: str | None = None) -> None:
        self._transport = Transport(url, api_key)

    def __repr__(self) -> str:
        return f"<Client of {self._transport.url}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connections that are kept open between requests."""
        self._transport.close()

    def create(
        self,
        game: str,
        seats: Sequence[str | Mapping[str, Any]],
        *,
        idempotency_key: str | None = None,
        **fields: Any,
    ) -> CreatedTable:
        """A new table. Each seat is `player`, `open`, a bot's level, or a dict of its fields."""
        body = {"game": game, "seats": list(map(_seat, as_list(seats, "seats"))), **fields}
        created = self.request("POST", "/v1/tables", body, idempotency_key=idempotency_key)
        return CreatedTable(self._transport, created)

    def join(self, code: str, **fields: Any) -> RemoteTable:
        """An open seat at the table that has this join code."""
        body = {"code": code, **fields}
        return taken_seat(self._transport, self.request("POST", "/v1/join", body))

    def quick_match(self, game: str, players: int, **fields: Any) -> RemoteTable:
        """A seat at a competitive table, shared with whoever asks for the same."""
        body = {"game": game, "players": players, **fields}
        return taken_seat(self._transport, self.request("POST", "/v1/quick-match", body))

    def table(
        self, id: str, token: str | None = None, *, player_id: str | None = None
    ) -> RemoteTable:
        """A table that exists: by a token, or with the API key for a player or as its host."""
        return RemoteTable(self._transport, id, Credentials(token, player_id))

    def tables(self, **filters: Any) -> Iterator[Update]:
        """The API key's tables, or with none those that are listed, newest first."""
        cursor = None
        while True:
            page = self.request("GET", "/v1/tables" + query(**filters, cursor=cursor))
            yield from map(update_of, page["tables"])
            if not (cursor := page.get("cursor")):
                return

    def erase(self, player_id: str) -> None:
        """Take a player from every table of the API key, and from all that is stored."""
        self.request("DELETE", f"/v1/players/{escaped(player_id)}")

    def usage(self) -> Json:
        """What the API key has used on each of the last 35 days, and what its budgets have left."""
        return dict(self.request("GET", "/v1/usage"))

    def webhooks(self) -> Json:
        """How many of the API key's webhooks wait, and what its receiver last answered."""
        return dict(self.request("GET", "/v1/webhooks"))

    def test_webhook(self) -> Json:
        """Have a `webhook.test` sent now, and say how it went."""
        return dict(self.request("POST", "/v1/webhooks/test"))

    def resume_webhooks(self) -> Json:
        """Lift a 410 or a pause."""
        return dict(self.request("POST", "/v1/webhooks/resume"))

    def play(self, players: Mapping[RemoteTable, Player]) -> list[Update]:
        """Let a bot play each seat, all at once, and return each seat's table as it ended."""
        if not isinstance(players, Mapping) or not all(isinstance(t, RemoteTable) for t in players):
            raise wrong_type("players", "a dict from each seat's table to its player", players)
        places = [table._place_for(player) for table, player in players.items()]
        return playing.play(self._transport, places)

    def request(
        self,
        method: str,
        path: str,
        body: Mapping[str, Any] | None = None,
        *,
        token: str | None = None,
        player_id: str | None = None,
        idempotency_key: str | None = None,
    ) -> Any:
        """Any route that answers with JSON, such as `request("GET", "/v1/games")`."""
        if not path.startswith("/"):
            raise wrong_type("path", "a path such as /v1/games", path)
        credentials = Credentials(token, player_id)
        return self._transport.request(method.upper(), path, body, credentials, key=idempotency_key)


def _seat(seat: str | Mapping[str, Any]) -> Mapping[str, Any]:
    if seat in LEVELS:
        return {"kind": "bot", "level": seat}
    return {"kind": seat} if isinstance(seat, str) else seat
