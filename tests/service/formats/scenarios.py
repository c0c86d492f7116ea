"""Tables that use the features of format 2 and later, for capture.py to save.

A release and the current code may answer differently here: that is what the fixtures are for.
"""

from contextlib import suppress
from functools import partial

from tests.support.client import BOT, OPEN, new_key, ok
from tests.support.decks import ASK_HIT, go_fish, in_a_break, short_game
from tests.support.platforms import reserved, seated
from tests.support.processes import eventually


def play_until(table, is_done=lambda view: False):
    """With each player's first legal move, since a competitive table gives no hints."""
    while (view := table.view())["status"] == "playing" and not is_done(view):
        seats = [view["seats"][seat] for seat in view["waiting_for"]]
        players = [s["seat"] for s in seats if s["kind"] == "player" and "forfeited" not in s]
        if not players:
            table.get("/events", after=view["version"], wait=5)
        for seat in players:
            with suppress(IndexError):  # a bot or a clock was quicker
                own = table.view(seat)
                table.move(seat, own["legal_moves"][0], version=own["version"])
    return table


def players(api):
    """One who has two devices, one who has joined, and one who is still awaited."""
    table = short_game(api, seats=[*seated("ada"), OPEN, *reserved("cy")], join="key")
    table.join(player_id="ben", name="Ben", metadata={"team": "red"})
    table.tokens["tablet"] = ok(table.post("/seats/0/token", "host", {"keep_others": True}))[
        "token"
    ]
    return table


def paused(api):
    table = go_fish(api, options={"max_moves": 10}, turn_timeout_ms=600_000)
    ok(table.post("/pause", "host"))
    ok(table.post("/resume", "host"))
    ok(table.move(0, ASK_HIT))
    ok(table.post("/pause", "host"))
    return table


def removed_player(api):
    table = short_game(api, seats=[*seated("dan", "eve"), OPEN])
    assert table.remove(1).ok
    del table.tokens[1]
    return table


def amended(api):
    """New terms, one player who has left and come back, and one who may."""
    table = short_game(api, seats=seated("gus", "hal", "ida"), group="4b", bot_level="hard")
    ok(table.amend(on_timeout="forfeit"))
    ok(table.post("/leave", 1))
    table.join(player_id="hal")
    ok(table.post("/leave", 2))
    del table.tokens[2]
    return table


def checkpointed(api):
    table = api.create("war", [BOT, BOT], options={"max_moves": 1_070}, seed="0")
    assert play_until(table).view()["version"] > 1_060
    return table


def war_timed_out(api, flipping):
    """Of four seats, all the others run out of time together."""
    terms = {"options": {"max_moves": 10}, "on_timeout": "forfeit", "turn_timeout_ms": 3_000}
    table = api.create("war", 4, seed="1", **terms)
    for seat in flipping:
        ok(table.move(seat, "flip"))
    eventually(lambda: "timed_out" in [event["type"] for event in table.events()])
    return table


def war_some_timed_out_and_paused(api):
    table = war_timed_out(api, flipping=(0, 3))
    ok(table.post("/pause", "host"))
    return table


def old_maid_safe_seat(api, goes, competitive=True):
    """The first player to empty their hand goes, while three others still play."""
    while True:  # a competitive table takes no seed
        terms = {"options": {"characters": 4}, "competitive": competitive}
        table = api.create("old_maid", seated(*(new_key() for _ in range(4))), **terms)
        view = play_until(table, lambda view: any(s["out"] for s in view["seats"])).view()
        safe = [seat["seat"] for seat in view["seats"] if seat["out"]]
        if len(safe) == 1 and view["version"] > 1:
            goes(table, safe[0])
            return table
        table.delete()


def _resigns(table, seat):
    table.post("/resign", seat)


def _leaves(table, seat):
    assert table.post("/leave", seat).ok
    del table.tokens[seat]


def _is_erased(table, seat):
    assert table.api.erase(table.view("host")["seats"][seat]["player_id"]).ok
    del table.tokens[seat]


def spoons_out_then_resigned(api):
    """Seat 3 is knocked out in the first round, and then seat 0 resigns."""
    table, _ = in_a_break(api, round_break_ms=0, options={"max_moves": 15}, seed="1")
    ok(table.post("/resign", 0))
    return table


def _finished(make, **arguments):
    return lambda api: play_until(make(api, **arguments))


FEATURES = {"players": players, "paused": paused, "checkpointed": checkpointed}
FORFEITS = {
    "war_all_timed_out": _finished(war_timed_out, flipping=()),
    "war_some_timed_out": _finished(war_timed_out, flipping=(0, 3)),
    "war_some_timed_out_in_play": war_some_timed_out_and_paused,
    "old_maid_safe_left": _finished(old_maid_safe_seat, goes=_leaves),
    "old_maid_safe_resigned": _finished(old_maid_safe_seat, goes=_resigns),
    "old_maid_safe_erased": _finished(old_maid_safe_seat, goes=_is_erased),
    # With no turn clock, which would have run out by the time that the table is restored.
    "old_maid_safe_resigned_in_play": partial(old_maid_safe_seat, goes=_resigns, competitive=False),
    "spoons_out_then_resigned": _finished(spoons_out_then_resigned),
    "spoons_out_then_resigned_in_play": spoons_out_then_resigned,
}
ADDED_IN = {2: FEATURES | FORFEITS, 3: {"removed_player": removed_player, "amended": amended}}


def scenarios_of(format):
    added = (ADDED_IN[number] for number in ADDED_IN if number <= format)
    return {name: scenario for each in added for name, scenario in each.items()}
