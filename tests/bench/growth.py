"""Whether anything costs more late in a game, or in a full store. Costs are CPU time."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

from tests.bench.rig import Rig, alternate, at_most, ratio

LONG_GAMES = 3
STRETCH = 100  # moves
FEW, MANY = 1_000, 100_000


def rows():
    yield _long_game()
    with Rig() as rig:
        few, many = rig.cardtable(rig.store()), rig.cardtable(rig.store())
        _fill(rig, few, FEW)
        _fill(rig, many, MANY)
        for what, cost in (("move", _move), ("listing", _listing), ("deadline", _deadline)):
            costs = alternate(many=partial(cost, rig, many), few=partial(cost, rig, few))
            yield _compared(f"A {what} with {MANY:,} stored tables against {FEW:,}", costs)


def _compared(what, costs):
    these, those = costs.values()
    measured = f"{median(these):,.0f} µs against {median(those):,.0f} µs"
    return at_most(1.2, what, measured, ratio(these, those))


class LongGame:
    """A hundred hands of Kings, in which one seat follows the hints and seven are bots."""

    def __init__(self, client, moves):
        self._client = client
        seats = [{}, *[{"kind": "bot", "level": "hard"}] * 7]
        self._table = client.create("kings", seats, options={"hands": 100})
        self._version = 0
        self.play(moves)

    def play(self, moves):
        path, [token], _ = self._table
        start = self._version
        while True:
            wait = f"{path}/events?after={self._version}&until=my_turn&wait=25"
            view = self._client.get(wait, token)["table"]
            assert view["status"] == "playing"
            self._version = view["version"]
            if self._version >= start + moves:
                return self._version - start
            self._client.post(f"{path}/moves", self._client.get(f"{path}/hint", token), token)


def _long_game():
    with Rig() as rig:
        server = rig.cardtable(rig.store())
        client = rig.client(server)

        def cost(games):
            return server.cost_us(lambda: sum(game.play(STRETCH) for game in games))

        old = [LongGame(client, 5_000) for _ in range(LONG_GAMES)]
        costs = alternate(
            old=lambda: cost(old), young=lambda: cost([LongGame(client, 50) for _ in old])
        )
    return _compared("A move from 5,000 on against from 50 on, with bots and hints", costs)


def _fill(rig, server, count, at_once=20):
    """Listed tables, so that each is in the lobby's indexes and among the timers."""

    def create(client):
        for _ in range(count // at_once):
            client.create(seats=[{}, {"kind": "open"}], listed=True)

    with ThreadPoolExecutor(at_once) as pool:
        list(pool.map(create, [rig.client(server) for _ in range(at_once)]))


def _move(rig, server):
    played = rig.play("plain", server, games=1)
    return (played.server + played.store) / played.moves * 1e6


def _listing(rig, server):
    client = rig.client(server)
    return server.cost_us(lambda: len([client.get("/v1/tables") for _ in range(50)]))


def _deadline(rig, server):
    """Turn clocks that are too far off for their own worker to keep, so the sweep finds them."""
    client = rig.client(server)

    def fired():
        metrics = client.fetch("GET", "/metrics").decode()
        return float(re.search(r"lateness_seconds_count (\S+)", metrics)[1])

    def wait():
        before = fired()
        time.sleep(1.2)
        return fired() - before

    tables = [client.create(turn_timeout_ms=1_000) for _ in range(300)]
    cost = server.cost_us(wait)
    for table in tables:
        client.fetch("DELETE", table.path, table.host_token)
    return cost
