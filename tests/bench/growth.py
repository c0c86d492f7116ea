"""Whether anything costs more late in a game, or in a full store. Costs are CPU time."""

import re
import time

from tests.bench.filling import FEW, MANY, fill
from tests.bench.rig import Rig, alternate, costs_compared

LONG_GAMES = 2
STRETCH = 100  # moves


def rows():
    yield _long_game()
    with Rig() as rig:
        few, many = rig.cardtable(rig.store()), rig.cardtable(rig.store())
        _fill(rig, few, FEW)
        _fill(rig, many, MANY)

        def by_size(what, rounds, cost):
            costs = alternate(rounds, many=cost(rig, many), few=cost(rig, few))
            return _compared(f"A {what} with {MANY:,} stored tables against {FEW:,}", costs)

        yield by_size("move", 11, _move)
        rig.finish_games()
        yield by_size("listing", 11, _listing)
        yield by_size("deadline", 5, _deadline)


def _compared(what, costs):
    return costs_compared(what, *costs.values())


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
            9, old=lambda: cost(old), young=lambda: cost([LongGame(client, 50) for _ in old])
        )
    return _compared("A move from 5,000 on against from 50 on, with bots and hints", costs)


def _fill(rig, server, count):
    """Listed tables, so that each is in the lobby's indexes and among the timers."""
    client = rig.client(server)
    client.create(seats=[{}, {"kind": "open"}], listed=True)
    fill(server.store, count - 1, listed=True)
    assert len(client.get("/v1/tables")["tables"]) == 20


def _move(rig, server):
    load = rig.load("plain", server, moves=8)
    return lambda: load().cost_us


def _listing(rig, server):
    client = rig.client(server)
    return lambda: server.cost_us(lambda: len([client.get("/v1/tables") for _ in range(30)]))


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

    def cost():
        tables = [client.create(turn_timeout_ms=1_000) for _ in range(150)]
        spent = server.cost_us(wait)
        for table in tables:
            client.fetch("DELETE", table.path, table.host_token)
        return spent

    return cost
