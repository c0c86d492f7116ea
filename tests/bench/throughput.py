"""Moves per second at full load, beside boardgame.io and a bare Flask route."""

from functools import partial
from statistics import median

from tests.bench.rig import Rig, Row, alternate, at_least, at_most, ratio
from tests.support.traffic import commands_during

ROUNDS, ROUNDS_FOR_INFORMATION = 31, 11
PEERS_WARM_UP = 16  # turns, for its compiler to reach full speed


def rows():
    with Rig() as rig:
        store = rig.store()
        batches, pushes, answers = (rig.cardtable(store) for _ in range(3))
        limited = rig.cardtable(store, rate_limits="on")
        round_trips = _round_trips(rig.client(limited), store)
        peer = rig.load("peer", rig.peer(store), moves=16)
        bare = rig.load("bare", rig.bare_flask(store), moves=25)
        for _ in range(PEERS_WARM_UP):
            peer()
        targets = alternate(
            ROUNDS,
            batched=rig.load("batched", batches, moves=25),
            peer=peer,
            pushed=rig.load("pushed", pushes, moves=10),
            bare=bare,
            plain=rig.load("plain", answers, moves=10),
            limited=rig.load("plain", limited, moves=10),
        )
        others = alternate(
            ROUNDS_FOR_INFORMATION,
            batched=rig.load("batched", batches, answers, moves=16),
            peer=peer,
            pushed=rig.load("pushed", pushes, moves=8, streams_from=batches),
            bare=bare,
            plain=rig.load("plain", answers, batches, moves=8),
        )
        rig.finish_games()
    yield from _rates(targets, others)
    yield from _costs(targets, others)
    yield round_trips
    yield _starvation(targets)
    yield _who_was_busy(targets)


def _rates(targets, others):
    def compared(rounds, this, that):
        these, those = ([each.rate for each in rounds[way]] for way in (this, that))
        return f"{median(these):,.0f} against {median(those):,.0f}", ratio(these, those)

    def the_same(but, this, that, rounds=others):
        measured, times = compared(rounds, this, that)
        return Row(f"The same, {but}", measured, f"{times:.2f}x")

    what = "Moves/s, every seat pushed its view, against boardgame.io"
    yield at_least(0.6, what, *compared(targets, "pushed", "peer"))
    yield the_same("all streams on another worker", "pushed", "peer")
    what = "Moves/s, the answer alone, against bare Flask"
    yield at_least(0.4, what, *compared(targets, "plain", "bare"))
    yield the_same("to two workers in turn", "plain", "bare")
    yield the_same("rate limits on against off", "limited", "plain", targets)
    what = "Moves/s in batches, every seat getting its view, against boardgame.io"
    yield at_least(2, what, *compared(targets, "batched", "peer"))
    yield the_same("to two workers in turn", "batched", "peer")


def _costs(targets, others):
    for what, rounds in {
        "a plain move": targets["plain"],
        "a plain move that must read its table": others["plain"],
        "a pushed move": targets["pushed"],
        "a move pushed by another worker": others["pushed"],
        "a move in a batch": targets["batched"],
        "a move in a batch that must read its table": others["batched"],
        "a move in boardgame.io": targets["peer"],
        "a request to bare Flask": targets["bare"],
    }.items():
        server = median(each.server / each.moves * 1e6 for each in rounds)
        store = median(each.store / each.moves * 1e6 for each in rounds)
        yield Row(f"CPU for {what}", f"server {server:.0f} µs, store {store:.0f} µs")


def _round_trips(client, store):
    table = client.create()

    def of_a_move():
        views = [client.get(table.path, token) for token in table.tokens]
        view = next(view for view in views if view["legal_moves"])
        body = {"move": view["legal_moves"][0], "version": view["version"]}
        move = partial(client.post, f"{table.path}/moves", body, table.tokens[view["you"]])
        return len(commands_during(store, move))

    first, second = of_a_move(), of_a_move()
    measured = f"{first}, or {second} if its worker made the move before"
    return Row("Store round trips for a move", measured, str(first), "at most 2", first <= 2)


def _starvation(rounds):
    def latencies(way):
        return [each.p99_ms for each in rounds[way]], [each.p50_ms for each in rounds[way]]

    worst = max(("pushed", "plain", "batched"), key=lambda way: ratio(*latencies(way)))
    p99, p50 = latencies(worst)
    measured = f"{median(p99):.0f} ms against {median(p50):.0f} ms ({worst})"
    return at_most(4, "p99 at full load against the median, worst way", measured, ratio(p99, p50))


def _who_was_busy(rounds):
    ways = rounds.values()
    server = [median((each.server + each.store) / each.seconds for each in way) for way in ways]
    driver = [median(each.driver / each.seconds for each in way) for way in ways]
    measured = (
        f"server and store {min(server):.0%} to {max(server):.0%},"
        f" driver {min(driver):.0%} to {max(driver):.0%}"
    )
    met = min(server) > max(driver)
    return Row("Time on a core, for each contender", measured, "", "driver not the limit", met)
