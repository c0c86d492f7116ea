"""One table on a server, as one caller reaches it."""

from collections.abc import Iterator
from typing import Any

from cardtable.arenas.game import Player
from cardtable.client import playing
from cardtable.client.bots import SeatedBot
from cardtable.client.transport import Credentials, Json, Transport, escaped, query
from cardtable.client.updates import Update, update_of
from engine import InvalidInput, Level
from engine.fields import Seat
from engine.moves import Request


class RemoteTable:
    """A table for a seat, its host or a spectator. It holds nothing but the way in."""

    def __init__(self, transport: Transport, id: str, credentials: Credentials) -> None:
        self._transport, self._credentials = transport, credentials
        self._path = f"/v1/tables/{escaped(id)}"
        self.id = id

    def __repr__(self) -> str:
        return f"<Table {self.id} at {self._transport.url}>"

    @property
    def token(self) -> str | None:
        """With `id`, what `Client.table` needs to come back here."""
        return self._credentials.token

    # Looking

    def get(self) -> Update:
        """The table now, with no events."""
        return update_of(self._request("GET", ""))

    def poll(self, after: int = 0, *, wait: float = 0, until: str | None = None) -> Update:
        """The table with all events `after` a version, waiting up to `wait` seconds for one."""
        page = self._request("GET", "/events" + query(after=after, wait=wait, until=until))
        events = page["events"]
        while "cursor" in page:
            page = self._request("GET", "/events" + query(after=page["cursor"]))
            events += page["events"]
        return update_of(page["table"], events)

    def record(self) -> Json:
        """The record of a game that is over, as `cardtable.replay` takes it."""
        record: Json = self._request("GET", "/record")
        return record

    def replay(self, seat: Seat | None = None) -> Iterator[Update]:
        """Each version of a game that is over, as a seat or a spectator saw it."""
        after: int | None = 0
        while after is not None:
            page = self._request("GET", "/replay" + query(seat=seat, after=after))
            yield from (update_of(step["table"], step["events"]) for step in page["steps"])
            after = page.get("cursor")

    # For a seat

    def play(self, player: Player) -> Update:
        """Let a bot play this seat until the game is over, and return the table as it ended."""
        return playing.play(self._transport, [self._place_for(player)])[0]

    def move(
        self, move: Request, version: int | None = None, *, reaction_ms: int | None = None
    ) -> Update:
        """Make a move, given as to `Match.play`. With its `version`, a late move is refused."""
        sent = {"id": move} if isinstance(move, str) else move
        body = {"move": sent, "version": version, "reaction_ms": reaction_ms}
        answer = self._request("POST", "/moves", body)
        return update_of(answer["table"], answer["events"])

    def ready(self) -> Update:
        """In a break, say that this seat is ready for the next round."""
        return update_of(self._request("POST", "/ready"))

    def resign(self) -> Update:
        """Forfeit, and go on watching."""
        return update_of(self._request("POST", "/resign"))

    def leave(self) -> None:
        """Give up the seat, and with it the token."""
        self._request("POST", "/leave", repeat_status=401 if self.token else 403)

    def rematch(self) -> "RemoteTable":
        """This player's seat at the follow-up table."""
        return taken_seat(self._transport, self._request("POST", "/rematch"))

    # For the host

    def start(self, bots: Level | None = None) -> Update:
        """Start now. Open seats go to bots of a level, or else are dropped."""
        body = {"fill_with_bots": bots is not None, "level": bots}
        return update_of(self._request("POST", "/start", body))

    def change_terms(self, **terms: Any) -> Update:
        """Set `turn_timeout_ms`, `on_timeout`, `bot_delay_ms` or `listed`."""
        return update_of(self._request("PATCH", "", terms))

    def pause(self) -> Update:
        return update_of(self._request("POST", "/pause"))

    def resume(self) -> Update:
        return update_of(self._request("POST", "/resume"))

    def abort(self) -> Update:
        """End the table with no outcome."""
        return update_of(self._request("POST", "/abort"))

    def rename(self, seat: Seat, name: str) -> Update:
        return update_of(self._request("PATCH", f"/seats/{escaped(seat)}", {"name": name}))

    def remove(self, seat: Seat) -> None:
        """Remove a player, as if they had left."""
        self._request("DELETE", f"/seats/{escaped(seat)}")

    def delete(self) -> None:
        self._request("DELETE", "", repeat_status=404)

    def _place_for(self, player: Player) -> playing.Place:
        if not any(self._credentials):
            raise InvalidInput("table", "A bot needs a seat, by its token or its `player_id`.")
        return playing.Place(self.id, self._credentials, SeatedBot(player), self.ready)

    def _request(self, method: str, path: str, body: Json | None = None, **more: Any) -> Any:
        return self._transport.request(method, self._path + path, body, self._credentials, **more)


class CreatedTable(RemoteTable):
    """A new table for its host, with the ways in for everyone else."""

    def __init__(self, transport: Transport, created: Json) -> None:
        # An API key may do all that the host's token may, and at a competitive table more.
        host = Credentials(None if transport.api_key else created["host_token"])
        super().__init__(transport, created["table"]["id"], host)
        self.join_code: str = created["join_code"]
        self.host_token: str = created["host_token"]
        self.spectator_token: str = created["spectator_token"]
        self.seats: dict[Seat, RemoteTable] = {
            each["seat"]: RemoteTable(transport, self.id, Credentials(each["token"]))
            for each in created["seat_tokens"]
        }


def taken_seat(transport: Transport, answer: Json) -> RemoteTable:
    return RemoteTable(transport, answer["table"]["id"], Credentials(answer["token"]))
