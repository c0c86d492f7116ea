"""What it costs that a platform names its players. Costs are CPU time."""

from functools import partial

from tests.bench.filling import FEW, MANY, fill
from tests.bench.rig import API_KEY, PLATFORM, Rig, alternate, costs_compared

OWN_TABLES = 10
MOVE_ROUNDS, LISTING_ROUNDS = 21, 11


def rows():
    with Rig() as rig:
        # With no append-only file, whose rewriting would go on into the rounds.
        few, many = (rig.cardtable(rig.store(appendonly="no"), api_key=API_KEY) for _ in range(2))
        _fill(rig, many, MANY)
        _fill(rig, few, FEW)
        for whose, query in {"player": "player_id=ada", "group": "group=4b"}.items():
            pages = {"many": _listing(rig, many, query), "few": _listing(rig, few, query)}
            what = f"A {whose}'s listing beside {MANY:,} other tables against {FEW:,}"
            yield costs_compared(what, *alternate(LISTING_ROUNDS, **pages).values())

        loads = {way: rig.load(way, few, moves=8) for way in ("named", "plain", "acting")}
        rounds = alternate(MOVE_ROUNDS, **loads)
        rig.finish_games()
    named, plain, acting = ([each.cost_us for each in way] for way in rounds.values())
    yield costs_compared("A move with `player_id`s at its table against without", named, plain)
    yield costs_compared("The same, by `Cardtable-Player` in place of a token", acting, plain)


def _fill(rig, server, others):
    client = rig.client(server)
    for _ in range(OWN_TABLES):
        client.create(seats=[{"player_id": "ada"}, {}], group="4b")
    fill(server.store, others, platform=PLATFORM)
    assert len(client.get(f"/v1/tables?player_id=other%20{others}")["tables"]) == 1


def _listing(rig, server, query):
    page = partial(rig.client(server).get, f"/v1/tables?{query}")
    assert len(page()["tables"]) == OWN_TABLES
    return lambda: server.cost_us(lambda: len([page() for _ in range(30)]))
