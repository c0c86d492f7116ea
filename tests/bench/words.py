"""What `lang` adds to a move and to the largest view, in CPU time of server and store."""

from functools import partial
from statistics import median

from engine import Match
from tests.bench.rig import Rig, alternate, compared, ratio
from tests.bench.sizes import table_with_the_largest_view

ROUNDS = 15
SEATS = [{"name": "Ada"}, {"name": "Ben"}]


def rows():
    with Rig() as rig:
        server = rig.cardtable(rig.store())
        client = rig.client(server)
        seeds = iter(range(10_000))

        def moves(query):
            dealt = [str(next(seeds)) for _ in range(4)]  # new games, so new sentences too
            games = [(client.create(seats=SEATS, seed=s), list(moves_of(s))) for s in dealt]
            return server.cost_us(partial(_play, client, games, query))

        table, seat = table_with_the_largest_view(client)

        def views(query):
            read = partial(client.fetch, "GET", table.path + query, table.tokens[seat])
            return server.cost_us(lambda: len([read() for _ in range(30)]))

        for what, measure in (("A Go Fish move", moves), ("The largest view", views)):
            costs = alternate(
                ROUNDS, words=partial(measure, "?lang=de"), plain=partial(measure, "")
            )
            measured = "{:.0f} µs against {:.0f} µs".format(*map(median, costs.values()))
            yield compared(f"{what}, with `lang` and without", measured, ratio(*costs.values()))


def moves_of(seed):
    match = Match("go_fish", 2, seed=seed)
    while not match.outcome:
        [seat] = match.waiting_for
        moves = match.legal_moves(seat)
        yield seat, {"id": match.play(seat, moves[match.moves_made % len(moves)]).id}


def _play(client, games, query):
    for table, moves in games:
        for seat, move in moves:
            client.fetch("POST", f"{table.path}/moves{query}", table.tokens[seat], {"move": move})
    return sum(len(moves) for _, moves in games)
