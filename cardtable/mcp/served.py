"""Games on a server, which writes the text. So it may have games that this library lacks."""

from collections.abc import Mapping
from contextlib import suppress
from time import monotonic
from typing import Any

from cardtable.client import ApiError, Client, RemoteTable
from cardtable.client.transport import Credentials, Json, Transport, escaped, query
from cardtable.client.updates import update_of
from cardtable.mcp.seats import TOO_LATE, Listed, Look
from engine import IllegalMove, Level, Refusal
from engine.errors import quoted
from engine.setup import in_words
from engine.text.replies import last_named, phrases_of
from engine.text.rules import for_players
from engine.text.writer import NO_MOVE, must_move

WINDOW_MS = 30_000  # for a race or a doubt, since a model is slower than a person


class ServedVenue:
    def __init__(self, url: str) -> None:
        self._client, self._transport = Client(url), Transport(url, api_key=None)

    def close(self) -> None:
        self._client.close()
        self._transport.close()

    def games(self) -> list[Listed]:
        return list(map(_listed, self._client.request("GET", "/v1/games?lang=en")["games"]))

    def new_game(
        self,
        game: str,
        players: int | None,
        people: int,
        level: Level,
        options: Mapping[str, Any],
        name: str | None,
    ) -> "ServedSeat":
        about = self._about(game)
        listed = _listed(about)
        if players is None:
            players = next((count for count in listed.players if count > people), 0)
        if players not in listed.players or people >= players:
            takes = f"{in_words(listed.players)} players"
            raise Refusal(f"{about['name']} takes {takes}, with you and the people among them.")
        if "window_ms" in listed.options:
            options = {"window_ms": WINDOW_MS, **options}
        seats = [*["open"] * people, *[level] * (players - 1 - people)]
        table = self._client.create(game, [{"name": name}, *seats], options=options)
        seat = ServedSeat(self._transport, table.seats[0], about)
        if people:
            invitation = f"People join at {self._transport.url} with the code {table.join_code}."
            seat.introduction += f"\n\n{invitation} Tell them, and then call `look`."
        return seat

    def join(self, code: str, name: str | None) -> "ServedSeat":
        table = self._client.join(code, name=name)
        return ServedSeat(self._transport, table, self._about(table.get().table["game"]))

    def _about(self, game: str) -> Json:
        about: Json = self._client.request("GET", f"/v1/games/{escaped(game)}?lang=en")
        return about


class ServedSeat:
    def __init__(self, transport: Transport, table: RemoteTable, about: Json) -> None:
        self._transport, self._table, self._types = transport, table, about["move_types"]
        self._path, self._credentials = f"/v1/tables/{escaped(table.id)}", Credentials(table.token)
        self._has_breaks = "round_break_ms" in table.get().table
        self.introduction = for_players(about["rules"])

    def look(self, after: int, wait: float) -> Look:
        if self._has_breaks and wait:
            self._wait_through_breaks(wait)
            wait = 0
        path = f"{self._path}/text{query(after=after, wait=wait)}"
        answer = self._transport.text(path, self._credentials)
        return Look(answer.data.decode(), int(answer.headers["Cardtable-Version"]))

    def move(self, reply: str, version: int, wait: float) -> None:
        table = self._transport.request("GET", f"{self._path}?lang=en", None, self._credentials)
        now = update_of(table)
        labels = {move["id"]: move["label"] for move in table["legal_moves"]}
        phrases = phrases_of(labels, (zone["label"] for zone in table["scene"]["zones"]))
        named = last_named(reply, [NO_MOVE, *labels], self._types, phrases)
        if named is None:
            raise IllegalMove(f"{quoted(reply)} names no move.")
        if named != NO_MOVE:
            self._send(named, version)
        elif now.version == version:
            if now.view and must_move(now.view):
                raise IllegalMove("It is your turn, so you must make a move.")
            self._table.poll(version, wait=wait)

    def _send(self, id: str, version: int) -> None:
        try:
            self._table.move(id, version)
        except ApiError as error:
            if error.status not in (409, 422):
                raise
            reasons = {
                "stale_move": TOO_LATE,
                "illegal_move": f"{quoted(id)} is not a legal move now.",
                "game_over": "The game is over.",
            }
            raise IllegalMove(reasons.get(error.code, error.problem["detail"])) from None

    def _wait_through_breaks(self, wait: float) -> None:
        """The text's own wait would sit out each break, and keep the others waiting."""
        until, table = monotonic() + wait, self._table.get().table
        while table["status"] in ("waiting", "playing") and not table["legal_moves"]:
            if "break_deadline" in table and not table["seats"][table["you"]].get("ready"):
                with suppress(ApiError):  # the break has just ended
                    self._table.ready()
            if (left := until - monotonic()) <= 0:
                return
            table = self._table.poll(table["version"], wait=round(left, 3)).table


def _listed(game: Json) -> Listed:
    options = [each["name"] for each in game["options"]]
    return Listed(game["id"], game["player_counts"], game["tagline"], options)
