"""Moves per second at full load, beside boardgame.io and a bare Flask route."""

from statistics import median

from tests.bench.rig import Rig, Row, alternate, at_least, at_most, ratio
from tests.support.traffic import commands_during

ROUNDS = 21
PEERS_WARM_UP = 16  # turns, for its compiler to reach full speed
WAYS = {
    "plain": "a plain move",
    "plain_in_turn": "a plain move that must read its table",
    "pushed": "a pushed move",
    "apart": "a move pushed by another worker",
    "batched": "a move in a batch",
    "batched_in_turn": "a move in a batch that must read its table",
    "peer": "a move in boardgame.io",
}


def rows():
    with Rig() as rig:
        store = rig.store()
        ours, other_worker = rig.cardtable(store), rig.cardtable(store)
        limited = rig.cardtable(store, rate_limits="on")
        peer, bare = rig.peer(store), rig.bare_flask(store)
        round_trips = _round_trips(rig.client(limited), store)
        peers_load = rig.load("peer", peer, moves=16)
        for _ in range(PEERS_WARM_UP):
            peers_load()
        rounds = alternate(
            ROUNDS,
            batched_in_turn=rig.load("batched", ours, other_worker, moves=16),
            batched=rig.load("batched", ours, moves=25),
            peer=peers_load,
            pushed=rig.load("pushed", ours, moves=10),
            apart=rig.load("pushed", ours, moves=8, streams_from=other_worker),
            bare=rig.load("bare", bare, moves=25),
            plain=rig.load("plain", ours, moves=10),
            plain_in_turn=rig.load("plain", ours, other_worker, moves=8),
            limited=rig.load("plain", limited, moves=10),
        )
        rig.finish_games()
        yield from _rates(rounds)
        yield round_trips
        yield _starvation(rounds)
        yield _who_was_busy([each for way in rounds.values() for each in way])


def _rates(rounds):
    def compared(this, that):
        these, those = ([each.rate for each in rounds[way]] for way in (this, that))
        return f"{median(these):,.0f} against {median(those):,.0f}", ratio(these, those)

    def for_information(what, measured, times):
        return Row(what, measured, f"{times:.2f}x")

    what = "Moves/s, every seat pushed its view, against boardgame.io"
    yield at_least(0.6, what, *compared("pushed", "peer"))
    yield for_information("The same, all streams on another worker", *compared("apart", "peer"))
    yield at_least(0.4, "Moves/s, the answer alone, against bare Flask", *compared("plain", "bare"))
    yield for_information("The same, to two workers in turn", *compared("plain_in_turn", "bare"))
    yield for_information("The same, rate limits on against off", *compared("limited", "plain"))
    what = "Moves/s in batches, every seat getting its view, against boardgame.io"
    yield at_least(2, what, *compared("batched", "peer"))
    yield for_information("The same, to two workers in turn", *compared("batched_in_turn", "peer"))
    for way, what in WAYS.items():
        server = median(each.server / each.moves * 1e6 for each in rounds[way])
        store = median(each.store / each.moves * 1e6 for each in rounds[way])
        yield Row(f"CPU for {what}", f"server {server:.0f} µs, store {store:.0f} µs")


def _round_trips(client, store):
    table = client.create()
    views = [client.get(table.path, token) for token in table.tokens]
    view = next(view for view in views if view["legal_moves"])
    body, token = {"move": view["legal_moves"][0]}, table.tokens[view["you"]]
    count = len(commands_during(store, lambda: client.post(f"{table.path}/moves", body, token)))
    return Row(
        "Store round trips for a move that must read its table",
        "",
        str(count),
        "at most 2",
        count <= 2,
    )


def _starvation(rounds):
    def latencies(way):
        return [each.p99_ms for each in rounds[way]], [each.p50_ms for each in rounds[way]]

    worst = max(("pushed", "plain", "batched"), key=lambda way: ratio(*latencies(way)))
    p99, p50 = latencies(worst)
    measured = f"{median(p99):.0f} ms against {median(p50):.0f} ms ({worst})"
    return at_most(4, "p99 at full load against the median, worst way", measured, ratio(p99, p50))


def _who_was_busy(rounds):
    server = [(each.server + each.store) / each.seconds for each in rounds]
    driver = [each.driver / each.seconds for each in rounds]
    measured = (
        f"server and store {min(server):.0%} to {max(server):.0%},"
        f" driver {min(driver):.0%} to {max(driver):.0%}"
    )
    met = min(server) > max(driver)
    return Row("Time on a core, in all those rounds", measured, "", "driver not the limit", met)
