"""What syncing and the replica wait add to a move, in the time that its player waits."""

import time
from functools import partial
from statistics import median

from tests.bench.rig import Rig, Row, alternate, ratio
from tests.bench.words import moves_of
from tests.support.processes import eventually

ROUNDS = 15
SYNCING = {"appendfsync": "always", "repl_diskless_sync_delay": 0}
NO_WAIT = {"CARDTABLE_STORE_REPLICAS": 0}


def rows():
    with Rig() as rig:
        lone, primary = rig.store(**SYNCING), rig.store(**SYNCING)
        rig.store(**SYNCING).client.replicaof("127.0.0.1", primary.port)
        eventually(lambda: primary.client.set("probe", "") and primary.client.wait(1, 100))
        servers = {
            "everysec": rig.cardtable(rig.store(appendfsync="everysec")),
            "lone": rig.cardtable(lone),
            "lone_no_wait": rig.cardtable(lone, **NO_WAIT),
            "replicated": rig.cardtable(primary),
            "replicated_no_wait": rig.cardtable(primary, **NO_WAIT),
        }
        games = {name: partial(_move_us, rig.client(each)) for name, each in servers.items()}
        took = alternate(ROUNDS, **games)
    for what, these, those in (
        ("A move with `appendfsync always`, against `everysec`", "lone", "everysec"),
        ("The default wait with no replica, against none", "lone", "lone_no_wait"),
        ("The default wait with one replica, against none", "replicated", "replicated_no_wait"),
    ):
        measured = f"{median(took[these]):,.0f} µs against {median(took[those]):,.0f} µs"
        yield Row(what, measured, f"{ratio(took[these], took[those]):.2f}x")


def _move_us(client):
    """The median of one game of Go Fish, played a move at a time."""
    table, took = client.create(seed="durability"), []
    for seat, move in list(moves_of("durability")):
        start = time.perf_counter()
        client.fetch("POST", f"{table.path}/moves", table.tokens[seat], {"move": move})
        took.append(time.perf_counter() - start)
    return median(took) * 1e6
