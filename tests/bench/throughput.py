"""Moves per second at full load, beside boardgame.io and a bare Flask route."""

from functools import partial
from statistics import median, quantiles

from tests.bench.rig import Rig, Row, alternate, compared, ratio
from tests.support.traffic import commands_during

ROUNDS = 31
# Counted as usual, but not reached by a driver that keeps a core busy.
HIGH_LIMITS = {"CARDTABLE_WORK_PER_ADDRESS": 100_000, "CARDTABLE_STORED_KIB_PER_ADDRESS": 20_000}
PEERS_WARM_UP = 16  # turns, for its compiler to reach full speed


def rows():
    with Rig() as rig:
        store = rig.store()
        batches, pushes, streams, answers = (rig.cardtable(store) for _ in range(4))
        sockets, more_sockets, all_sockets = (rig.cardtable(store) for _ in range(3))
        limited = rig.cardtable(store, rate_limits="on", **HIGH_LIMITS)
        round_trips = _round_trips(rig.client(limited), store)
        peer = rig.load("peer", rig.peer(store), moves=16)
        for _ in range(PEERS_WARM_UP):
            peer()
        rounds = alternate(
            ROUNDS,
            batched=rig.load("batched", batches, moves=16),
            peer=peer,
            sockets=rig.load("sockets", sockets, moves=10, streams_from=more_sockets),
            together=rig.load("sockets", all_sockets, moves=10),
            pushed=rig.load("pushed", pushes, moves=6, streams_from=streams),
            bare=rig.load("bare", rig.bare_flask(store), moves=16),
            plain=rig.load("plain", answers, moves=8),
            limited=rig.load("plain", limited, moves=8),
        )
        rig.finish_games()
    yield from _rates(rounds)
    yield from _costs(rounds)
    yield round_trips
    yield _starvation(rounds)
    yield _who_was_busy(rounds)


def _rates(rounds):
    def against(what, this, that):
        these, those = ([each.rate for each in rounds[way]] for way in (this, that))
        low, middle, high = quantiles((a / b for a, b in zip(these, those, strict=True)), n=4)
        measured = f"{median(these):,.0f} against {median(those):,.0f}"
        return Row(what, measured, f"{middle:.2f}x ({low:.2f} to {high:.2f})")

    what = "Moves/s, a socket for each seat, spread over two workers, against boardgame.io"
    yield against(what, "sockets", "peer")
    yield against("The same, with all of a table's sockets on one worker", "together", "peer")
    what = "Moves/s by HTTP, with each seat's stream on another worker, against boardgame.io"
    yield against(what, "pushed", "peer")
    what = "Moves/s in batches, every seat getting its view, against boardgame.io"
    yield against(what, "batched", "peer")
    yield against("Moves/s, the answer alone, against bare Flask", "plain", "bare")
    yield against("The same, rate limits on against off", "limited", "plain")


def _costs(rounds):
    for what, way in {
        "a plain move": "plain",
        "a move by socket": "sockets",
        "a move pushed to streams": "pushed",
        "a move in a batch": "batched",
        "a move in boardgame.io": "peer",
        "a request to bare Flask": "bare",
    }.items():
        server = median(each.server / each.moves * 1e6 for each in rounds[way])
        store = median(each.store / each.moves * 1e6 for each in rounds[way])
        yield Row(f"CPU for {what}", f"server {server:.0f} µs, store {store:.0f} µs")


def _round_trips(client, store):
    table = client.create()
    view = client.get(table.path, table.tokens[0])
    body = {"move": view["legal_moves"][0], "version": view["version"]}
    move = partial(client.post, f"{table.path}/moves", body, table.tokens[0])
    count = len(commands_during(store, move))
    return Row("Store round trips for a move", "", str(count))


def _starvation(rounds):
    def latencies(way):
        return [each.p99_ms for each in rounds[way]], [each.p50_ms for each in rounds[way]]

    worst = max(("sockets", "pushed", "plain", "batched"), key=lambda way: ratio(*latencies(way)))
    p99, p50 = latencies(worst)
    measured = f"{median(p99):.0f} ms against {median(p50):.0f} ms ({worst})"
    return compared("p99 at full load against the median, worst way", measured, ratio(p99, p50))


def _who_was_busy(rounds):
    ways = rounds.values()
    server = [median((each.server + each.store) / each.seconds for each in way) for way in ways]
    driver = [median(each.driver / each.seconds for each in way) for way in ways]
    measured = (
        f"server and store {min(server):.0%} to {max(server):.0%},"
        f" driver {min(driver):.0%} to {max(driver):.0%}"
    )
    return Row("Time on a core, for each contender", measured)
