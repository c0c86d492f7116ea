"""How many functions are called for one move. Unlike time, that is the same on any machine.

Two workers, with rate limits on, play the same game of Go Fish for three in each way, with the
listeners placed as in the benchmark. A move's count is the least of a few games, which leaves out
the background jobs that ran meanwhile.
"""

import sys
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from statistics import mean
from time import sleep
from urllib.parse import urlsplit

from tests.bench.rig import Client
from tests.support.client import Api, new_key, ok
from tests.support.processes import Instance, Store
from tests.support.sockets import Socket

SEATS, MOVES, GAMES = range(3), 16, 3
BATCH_ITEMS = 8


def plain(api, _, stack):
    return partial(_post_move, _connect(api, stack), _create(api))


def pushed(api, other, stack):
    table, client = _create(api), _connect(api, stack)
    streams = [stack.enter_context(table.via(other).stream(seat)) for seat in SEATS]
    list(map(next, streams))

    def move(seat, **sent):
        _post_move(client, table, seat, **sent)
        list(map(next, streams))

    return move


def socket(api, other, stack):
    table = _create(api)
    sockets = [stack.enter_context(Socket((api, other)[seat % 2].urls[0])) for seat in SEATS]
    follows = [each.follow(table, seat) for seat, each in enumerate(sockets)]
    list(map(Socket.next, sockets, follows))

    def move(seat, **sent):
        assert sockets[seat].move(table, seat, idempotency_key=new_key(), **sent)["status"] == 200
        list(map(Socket.next, sockets, follows))

    return move


def batched(api, _, stack):
    tables, client = [_create(api) for _ in range(BATCH_ITEMS)], _connect(api, stack)

    def item(table, seat, sent):
        others = [table.tokens[other] for other in SEATS if other != seat]
        ids = {"table_id": table.id, "token": table.tokens[seat], "idempotency_key": new_key()}
        return {**ids, "also_for": others, **sent}

    def move(seat, **sent):
        answer = client.post("/v1/batch", {"items": [item(each, seat, sent) for each in tables]})
        assert {each["status"] for each in answer["items"]} == {200}

    return move


def count(directory):
    """Calls for a move, by way."""
    command = sys.executable, Path(__file__).with_name("counted.py")
    counters, apis = [directory / "counter", directory / "other counter"], []
    with ExitStack() as stack:
        store = Store(directory / "store")
        stack.callback(store.stop)
        for counter in counters:
            counter.write_bytes(bytes(8))
            instance = Instance(directory, command=command, COUNTER=counter, **store.settings)
            stack.callback(instance.stop)
            apis.append(Api(instance.url))
        moves, counts = list(_moves(_create(apis[0]))), {}
        for way, at_once in {plain: 1, pushed: 1, socket: 1, batched: BATCH_ITEMS}.items():
            games = [list(_calls(partial(way, *apis), moves, counters)) for _ in range(GAMES)]
            counts[way.__name__] = round(mean(map(min, *games)) / at_once)
        return counts


def _connect(api, stack):
    return stack.enter_context(closing(Client(urlsplit(api.urls[0]).port)))


def _post_move(client, table, seat, **sent):
    client.post(f"{table.path}/moves", sent, table.tokens[seat])


def _create(api):
    return api.create("go_fish", len(SEATS), seed="calls", options={"dealer": 0})


def _moves(table):
    for version in range(1, MOVES + 1):
        [seat] = table.view()["waiting_for"]
        move = table.view(seat)["legal_moves"][0]
        ok(table.move(seat, move))
        yield seat, {"move": move, "version": version}


def _calls(way, moves, counters):
    with ExitStack() as stack:
        move = way(stack)
        for seat, sent in moves:
            before = _once_still(counters)
            move(seat, **sent)
            yield _once_still(counters) - before


def _once_still(counters):
    """A worker still has a little to do when its client has the answer."""
    last = None
    while (now := sum(int.from_bytes(c.read_bytes(), sys.byteorder) for c in counters)) != last:
        last = now
        sleep(0.005)
    return now
