"""Clients that play whatever happens, and write down all that they are told."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import quote

from tests.drill import sockets
from tests.support.client import Table, new_key, ok
from tests.support.processes import eventually

GUEST = 1  # the seat that joins, and that listens
PAUSE_EVERY, RESIGN_AFTER = 5, 8  # moves


class Played(NamedTuple):
    version: int
    seat: int
    move: str


class Act(NamedTuple):
    """Something other than a move, by the event that it must cause once."""

    event: str
    seat: int | None = None


class Gone(Exception):
    """The table, or the guest's seat, was acknowledged and is not there."""


@dataclass
class Journal:
    """Acts by token, and only moves."""

    table: Table
    acknowledged: list[Played] = field(default_factory=list)
    acts: list[Act] = field(default_factory=list)
    heard: list[dict] = field(default_factory=list)
    moves_by_socket: int = 0

    def note(self, seat, move, version):
        self.acknowledged.append(Played(version, seat, move["id"]))

    def act(self, route, who, act):
        view = present(self.table.post(route, who))
        # The game may just have ended, and a seat that is out cannot forfeit.
        if "code" not in view and (act.seat is None or view["seats"][act.seat].get(act.event)):
            self.acts.append(act)

    def listen(self, *, by_socket=False):
        table = self.table
        # A refusal ends the stream, and the checker then misses its events.
        with suppress(AssertionError):
            for update in (
                sockets.follow(table, self._credential(GUEST))
                if by_socket
                else table.api.follow(table, GUEST)
            ):
                self.heard += update["events"]

    def play_out(self):
        while (view := present(self.table.get("", GUEST)))["status"] == "playing":
            players = [s for s in view["waiting_for"] if view["seats"][s]["kind"] == "player"]
            if view.get("paused"):  # as nobody asked, so the checker will find it
                self.table.post("/resume", "host")
            elif not any(map(self._try_a_move, players)):
                self.table.get("/events", after=view["version"], wait=1)

    def _try_a_move(self, seat):
        # Both may be refused with 409, because a bot or a window's end can come first.
        choice = self._choose(seat)
        if "move" in choice:
            ways = self._move_in_a_batch, self._move_over_http, self._move_by_socket
            if version := ways[choice["version"] % len(ways)](seat, choice, new_key()):
                self.note(seat, choice["move"], version)
                self._after_a_move()
        return "move" in choice

    def _choose(self, seat):
        return present(self.table.get("/hint", seat))

    def _after_a_move(self):
        pass

    def _credential(self, seat):
        return {"token": self.table.tokens[seat]}

    def _move_over_http(self, seat, choice, key):
        return version_made(present(self.table.post("/moves", seat, choice, key=key)))

    def _move_by_socket(self, seat, choice, key):
        """If its fate is unknown it is sent again, on a new socket and then over HTTP."""
        for _ in range(2):
            result = sockets.move(self.table, self._credential(seat) | choice, key)
            if result and result["status"] != 503:
                _check(result["status"], result)
                self.moves_by_socket += "version" in result
                return result.get("version")
        return self._move_over_http(seat, choice, key)

    def _move_in_a_batch(self, seat, choice, key):
        batch = {"items": [{"table_id": self.table.id, **self._credential(seat), **choice}]}

        def settled():
            results = ok(self.table.api.post("/v1/batch", batch, key=key))["items"]
            return [each for each in results if each["status"] != 503]

        [result] = eventually(settled, timeout=90)
        _check(result["status"], result)
        return version_made(result.get("updates", [{}])[0])


class Person(Journal):
    """Acts by `player_id`, and does more than move: pauses, new terms, a return, a resignation."""

    def _after_a_move(self):
        made = len(self.acknowledged)
        if made % PAUSE_EVERY == 0:
            self.act("/pause", "host", Act("paused"))
            if made == PAUSE_EVERY and self.table.code:
                self._leave_and_return()
            self.act("/resume", "host", Act("resumed"))
            self._change_terms()
        if made == RESIGN_AFTER:
            self.act("/resign", 0, Act("forfeited", 0))

    def _change_terms(self):
        if "code" not in present(self.table.amend(None, bot_delay_ms=len(self.acknowledged))):
            self.acts.append(Act("terms_changed"))

    def _leave_and_return(self):
        """In a pause, so that no bot moves for them. A repeat of the leaving is refused."""
        if present(self.table.get("", GUEST)).get("paused"):
            self.table.post("/leave", 0)
            ok(self.table.api.join(self.table.code, player_id=self.table.players[0]))
            self.acts += [Act("left"), Act("joined")]

    def _credential(self, seat):
        return {"player_id": self.table.players[seat]}


class Stranger(Person):
    """At a competitive table, where there are no hints."""

    def _choose(self, seat):
        view = present(self.table.get("", seat))
        moves, version = view["legal_moves"], view["version"]
        return {"move": moves[version % len(moves)], "version": version} if moves else {}


class PlayersTable(Table):
    """Reached with the API key alone: as the player of a seat, or else as the host."""

    def __init__(self, api, view, players, code=None):
        no_tokens = {"seat_tokens": [], "host_token": None, "spectator_token": None}
        super().__init__(api, {"table": view, "join_code": code, **no_tokens})
        self.players = players
        self.tokens |= dict.fromkeys(players)

    def get(self, suffix="", who="spectator", *, headers=None, **more):
        return super().get(suffix, who, headers=self._acting_for(who) | (headers or {}), **more)

    def post(self, suffix, who, body=None, **more):
        return super().post(suffix, who, body, headers=self._acting_for(who), **more)

    def _acting_for(self, who):
        return {"Cardtable-Player": quote(self.players[who])} if who in self.players else {}


def version_made(answer):
    """By a move, or None if it was refused."""
    return answer["events"][0]["version"] if "events" in answer else None


def present(response):
    _check(response.status_code, response.text)
    return response.json()


def _check(status, answer):
    if status in (401, 404):
        raise Gone
    assert status in (200, 409), answer
