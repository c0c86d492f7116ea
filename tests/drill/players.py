"""Clients that play whatever happens, and write down all that they are told."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from engine.registry import GAMES
from tests.support.client import BOT, OPEN, Table, new_key, ok
from tests.support.processes import eventually

MOVES_IN_A_GAME = 40
WINDOW_MS = 400
GUEST = 1  # the seat that joins by code, and that listens


class Played(NamedTuple):
    version: int
    seat: int
    move: str


class Gone(Exception):
    """The table, or the guest's seat, was acknowledged and is not there."""


@dataclass
class Journal:
    table: Table
    acknowledged: list[Played] = field(default_factory=list)
    heard: list[dict] = field(default_factory=list)

    def note(self, seat, move, update):
        self.acknowledged.append(Played(update["events"][0]["version"], seat, move["id"]))

    def listen(self):
        # A refusal ends the stream, and the checker then misses its events.
        with suppress(AssertionError):
            for update in self.table.api.follow(self.table, GUEST):
                self.heard += update["events"]

    def play_out(self):
        while (view := _present(self.table.get("", GUEST)))["status"] == "playing":
            players = [s for s in view["waiting_for"] if view["seats"][s]["kind"] == "player"]
            if not any(map(self._try_a_move, players)):
                self.table.get("/events", after=view["version"], wait=1)

    def _try_a_move(self, seat):
        # Both may be refused with 409, because a bot or a window's end can come first.
        hint = _present(self.table.get("/hint", seat))
        if "move" in hint:
            send = self._move_in_a_batch if hint["version"] % 2 else self._move
            answer = send(seat, **hint)
            if "events" in answer:
                self.note(seat, hint["move"], answer)
        return "move" in hint

    def _move(self, seat, move, version):
        return _present(self.table.move(seat, move, version=version))

    def _move_in_a_batch(self, seat, move, version):
        item = {"table_id": self.table.id, "token": self.table.tokens[seat], "move": move}
        batch, key = {"items": [{**item, "version": version}]}, new_key()

        def settled():
            results = ok(self.table.api.post("/v1/batch", batch, key=key))["items"]
            return [each for each in results if each["status"] != 503]

        [result] = eventually(settled, timeout=90)
        _check(result["status"], result)
        return result.get("updates", [{}])[0]


class Crowd:
    """Keeps one table of every game in play, until the block ends."""

    def __init__(self, api, seed):
        self.journals = []
        self._api = api
        self._seed = seed
        self._leaving = threading.Event()
        self._pool = ThreadPoolExecutor(4 * len(GAMES))

    def __enter__(self):
        self._regulars = [self._pool.submit(self._keep_playing, game) for game in GAMES]
        return self

    def __exit__(self, *_):
        self._leaving.set()
        for regular in self._regulars:
            regular.result()
        self._pool.shutdown()

    def moves_made(self):
        for regular in self._regulars:
            if regular.done():
                regular.result()
        return sum(len(journal.acknowledged) for journal in self.journals)

    def _keep_playing(self, game):
        offered = [option["name"] for option in ok(self._api.get(f"/v1/games/{game}"))["options"]]
        options = {"max_moves": MOVES_IN_A_GAME}
        options |= {"window_ms": WINDOW_MS} if "window_ms" in offered else {}
        for number in count():
            seed = f"{self._seed}/{game}/{number}"
            journal = Journal(self._api.create(game, [{}, OPEN, BOT], options=options, seed=seed))
            self.journals.append(journal)
            with suppress(Gone):
                journal.table.tokens[GUEST] = _present(self._api.join(journal.table.code))["token"]
                self._pool.submit(journal.listen)
                journal.play_out()
            if self._leaving.is_set():
                return


def _present(response):
    _check(response.status_code, response.text)
    return response.json()


def _check(status, answer):
    if status in (401, 404):
        raise Gone
    assert status in (200, 409), answer
