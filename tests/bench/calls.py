"""How many functions a worker calls for one move. Unlike time, that is the same on any machine.

One worker, with rate limits on, plays the same game of Go Fish for three in each way. A move's
count is the least of a few games, which leaves out the background jobs that ran meanwhile.
"""

import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import mean
from time import sleep

from tests.support.client import Api, new_key, ok
from tests.support.processes import Instance, Store
from tests.support.sockets import Socket

SEATS, MOVES, GAMES = range(3), 16, 3
BATCH_ITEMS = 8


def plain(api, _):
    table = _create(api)
    return lambda seat, **sent: ok(table.move(seat, key=new_key(), **sent))


def pushed(api, stack):
    table = _create(api)
    streams = [stack.enter_context(table.stream(seat)) for seat in SEATS]
    list(map(next, streams))

    def move(seat, **sent):
        ok(table.move(seat, key=new_key(), **sent))
        list(map(next, streams))

    return move


def socket(api, stack):
    table = _create(api)
    sockets = [stack.enter_context(Socket(api.urls[0])) for _ in SEATS]
    follows = [each.follow(table, seat) for seat, each in enumerate(sockets)]
    list(map(Socket.next, sockets, follows))

    def move(seat, **sent):
        assert sockets[seat].move(table, seat, idempotency_key=new_key(), **sent)["status"] == 200
        list(map(Socket.next, sockets, follows))

    return move


def batched(api, _):
    tables = [_create(api) for _ in range(BATCH_ITEMS)]

    def item(table, seat, sent):
        others = [table.tokens[other] for other in SEATS if other != seat]
        ids = {"table_id": table.id, "token": table.tokens[seat], "idempotency_key": new_key()}
        return {**ids, "also_for": others, **sent}

    def move(seat, **sent):
        answer = ok(api.post("/v1/batch", {"items": [item(each, seat, sent) for each in tables]}))
        assert {each["status"] for each in answer["items"]} == {200}

    return move


def count(directory):
    """Calls for a move, by way."""
    counter = directory / "counter"
    counter.write_bytes(bytes(8))
    command = sys.executable, Path(__file__).with_name("counted.py")
    with ExitStack() as stack:
        store = Store(directory / "store")
        stack.callback(store.stop)
        instance = Instance(directory, command=command, COUNTER=counter, **store.settings)
        stack.callback(instance.stop)
        api = Api(instance.url)
        moves, counts = list(_moves(_create(api))), {}
        for way, at_once in {plain: 1, pushed: 1, socket: 1, batched: BATCH_ITEMS}.items():
            games = [list(_calls(way, api, moves, counter)) for _ in range(GAMES)]
            counts[way.__name__] = round(mean(map(min, *games)) / at_once)
        return counts


def _create(api):
    return api.create("go_fish", len(SEATS), seed="calls", options={"dealer": 0})


def _moves(table):
    for version in range(1, MOVES + 1):
        [seat] = table.view()["waiting_for"]
        move = table.view(seat)["legal_moves"][0]
        ok(table.move(seat, move))
        yield seat, {"move": move, "version": version}


def _calls(way, api, moves, counter):
    with ExitStack() as stack:
        move = way(api, stack)
        for seat, sent in moves:
            before = _once_still(counter)
            move(seat, **sent)
            yield _once_still(counter) - before


def _once_still(counter):
    """A worker still has a little to do when its client has the answer."""
    last = None
    while (now := counter.read_bytes()) != last:
        last = now
        sleep(0.005)
    return int.from_bytes(now, sys.byteorder)
