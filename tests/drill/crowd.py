"""The ways in which clients come to a table, and a crowd that keeps tables in play."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count

from engine.registry import GAMES
from tests.drill.players import GUEST, Gone, Journal, Person, PlayersTable, Stranger, present
from tests.support.client import BOT, OPEN, at_once, ok

MOVES_IN_A_GAME = 40
WINDOW_MS = 400
WISHES = {"terms": {"group": "strangers"}, "avoid": ["nobody"], "bot_delay_ms": 0}


def by_code(api, game, options, name):
    journal = Journal(api.create(game, [{}, OPEN, BOT], options=options, seed=name))
    with suppress(Gone):
        journal.table.tokens[GUEST] = present(api.join(journal.table.code))["token"]
    return journal


def by_reservation(api, game, options, name):
    players = {seat: f"{name}/Zoë {seat}" for seat in (0, GUEST)}
    seats = [{"player_id": players[0]}, {**OPEN, "player_id": players[GUEST]}, BOT]
    table = api.create(game, seats, options=options, seed=name)
    ok(api.join(table.code, player_id=players[GUEST]))
    return Person(PlayersTable(api, table.created["table"], players, table.code))


def by_quick_match(api, game, options, name):
    """Three ask at once. If they get more than one table, the checker finds a doubled one."""
    wish = {"game": game, "players": 3, "options": options, "start_after_ms": 600_000}
    wish |= WISHES
    ids = [f"{name}/{number}" for number in range(3)]
    asks = [partial(api.post, "/v1/quick-match", {**wish, "player_id": each}) for each in ids]
    taken = dict(zip(ids, map(ok, at_once(*asks)), strict=True))
    view = taken[ids[0]]["table"]
    is_whole = {each["table"]["id"] for each in taken.values()} == {view["id"]}
    players = {each["seat"]: player for player, each in taken.items() if is_whole}
    return Stranger(PlayersTable(api, view, players))


EVERY_WAY = (by_code, by_reservation, by_quick_match)


class Crowd:
    """Keeps one table of every game in play, until the block ends."""

    def __init__(self, api, seed, ways):
        self.journals = []
        self._api = api
        self._seed = seed
        self._ways = ways
        self._leaving = threading.Event()
        self._pool = ThreadPoolExecutor(4 * len(GAMES))

    def __enter__(self):
        self._regulars = [self._pool.submit(self._keep_playing, *each) for each in enumerate(GAMES)]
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

    def _keep_playing(self, first_way, game):
        offered = [option["name"] for option in ok(self._api.get(f"/v1/games/{game}"))["options"]]
        options = {"max_moves": MOVES_IN_A_GAME}
        options |= {"window_ms": WINDOW_MS} if "window_ms" in offered else {}
        for number in count():
            way = self._ways[(first_way + number) % len(self._ways)]
            journal = way(self._api, game, options, f"{self._seed}/{game}/{number}")
            self.journals.append(journal)
            if GUEST in journal.table.tokens:
                self._pool.submit(journal.listen, by_socket=(first_way + number) % 2 == 1)
                with suppress(Gone):
                    journal.play_out()
            if self._leaving.is_set():
                return
