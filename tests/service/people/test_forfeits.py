"""Resigning, leaving and timing out. tables/test_every_game.py has them at every moment."""

import json
from functools import partial

import pytest

from engine.registry import GAMES
from service.tables.verification import BadRecord, verify
from tests.support.client import BOT, at_once, ok, refused, types_of
from tests.support.decks import A_DAY_MS, ASK_HIT, go_fish, in_a_break, open_race, short_game
from tests.support.processes import CARDTABLE, eventually
from tests.support.tools import run


def verified(record):
    return verify(json.dumps(record).encode())


def test_whoever_resigns_watches_a_bot_play_their_cards(api):
    table = go_fish(api, 3, bot_delay_ms=A_DAY_MS)
    refused(table.post("/resign", "host"), 403, "forbidden")
    view = ok(table.post("/resign", 0))
    assert (view["status"], view["you"], view["legal_moves"]) == ("playing", 0, [])
    assert view["seats"][0]["forfeited"]
    assert ok(table.post("/resign", 0)) == table.view(0) == view
    refused(table.move(0, ASK_HIT), 409, "not_your_turn")
    refused(table.get("/hint", 0), 409, "not_your_turn")

    outcome = ok(table.post("/resign", 2))["outcome"]
    assert (outcome["places"], outcome["forfeited"]) == ([3, 1, 2], [0, 2])
    assert types_of({"events": table.events(0, after=2)}) == ["forfeited", "game_ended"]
    refused(table.post("/resign", 1), 409, "game_over")


def test_the_game_ends_when_no_player_is_left(api):
    alone, together = go_fish(api, [{}, BOT, BOT]), go_fish(api, [{}, {}, BOT])
    ok(together.post("/resign", 1))
    for table, path, quitter in ((alone, "/resign", 0), (together, "/leave", 1)):
        outcome = ok(table.post(path, 0))["outcome"]
        assert (outcome["reason"], outcome["places"][quitter]) == ("forfeit", 3)
        assert verified(ok(table.get("/record"))).outcome.forfeited == [quitter]


def test_a_bot_takes_over_in_the_middle_of_a_race(api):
    table = open_race(api)
    ok(table.post("/resign", 1))
    assert ok(table.get("/events", after=3, wait=25))["table"]["seats"][1]["stand_in_moves"] >= 1


def test_running_out_of_time_forfeits_only_where_the_table_says_so(api):
    strict = go_fish(api, turn_timeout_ms=1_000, on_timeout="forfeit")
    lenient = go_fish(api, turn_timeout_ms=1_000)
    for table in (strict, lenient):
        eventually(lambda table=table: "timed_out" in types_of(ok(table.get("/events", wait=25))))
    assert strict.view()["outcome"]["forfeited"] == [0]
    assert ok(strict.get("/record"))["moves"][0]["by"] == "timeout"
    seat = lenient.view()["seats"][0]
    assert (seat["stand_in_moves"] >= 1, "forfeited" in seat) == (True, False)


@pytest.mark.slow
@pytest.mark.parametrize("end", [0, -1])
@pytest.mark.parametrize("game", GAMES)
def test_every_game_ends_with_the_quitters_last_and_replays_as_it_was_sent(club, game, end):
    seats = GAMES[game].players[end]
    players = [{}] * min(seats, 3) + [BOT] * (seats - 3)
    options = {"max_moves": 10} | ({"window_ms": 500} if game == "i_doubt_it" else {})
    table = club.create(game, players, competitive=True, turn_timeout_ms=1_000, options=options)
    ok(table.post("/pause", None))
    ok(table.post("/resign", 1))
    if seats > 2:
        ok(table.post("/leave", 2))
        table.post("/resume", None)
    with table.stream(1) as stream:
        sent = [frame["data"]["table"] for frame in stream if frame["event"] == "update"]
    steps = ok(table.get("/replay", seat=1))["steps"]
    assert [steps[view["version"] - 1]["table"] for view in sent] == sent
    outcome = sent[-1]["outcome"]
    quitters = [1, 2][: seats - 1]
    assert outcome["forfeited"][:2] == quitters
    assert [outcome["places"][seat] for seat in quitters] == [seats, seats - 1][: seats - 1]
    assert verified(ok(table.get("/record"))).outcome.places == outcome["places"]


def in_a_doubt_window(api, options):
    table = api.create("i_doubt_it", 3, options=options | {"window_ms": A_DAY_MS})
    while "window_deadline" not in table.view():
        ok(table.step())
    return table


@pytest.mark.slow
@pytest.mark.parametrize("is_paused", [False, True])
@pytest.mark.parametrize(
    ("reach", "deadline"),
    [
        (open_race, "window_deadline"),
        (in_a_doubt_window, "window_deadline"),
        (lambda api, options: in_a_break(api, options=options)[0], "break_deadline"),
    ],
)
def test_a_game_goes_on_after_a_resignation_in_a_window_or_a_break(api, reach, deadline, is_paused):
    table = reach(api, options={"max_moves": 10})
    assert deadline in table.view()
    still_in = sum(not seat["out"] for seat in table.view()["seats"])
    if is_paused:
        ok(table.post("/pause", "host"))
    ok(table.post("/resign", 1))
    ok(table.post("/resume", "host"))
    while (view := table.view())["status"] == "playing":
        for seat in view["seats"]:
            table.post("/ready", seat["seat"])
            if (hint := table.get("/hint", seat["seat"])).ok:
                table.move(seat["seat"], hint.json()["move"])
    outcome = verified(ok(table.get("/record"))).outcome
    assert (outcome.forfeited, outcome.places[1]) == ([1], still_in)


def test_of_two_who_resign_at_once_only_one_loses(api):
    table = go_fish(api)
    answers = at_once(*(partial(table.post, "/resign", seat) for seat in (0, 1)))
    losers = [seat for seat, answer in enumerate(answers) if answer.ok]
    assert table.view()["outcome"]["forfeited"] == losers
    refused(answers[1 - losers[0]], 409, "game_over")


@pytest.fixture(scope="module")
def record(api):
    """Seat 1 resigns after one move, and its bot plays on. Later seat 3 leaves."""
    table = short_game(api, seats=4)
    ok(table.step())
    ok(table.post("/resign", 1))
    ok(table.post("/leave", 3))
    table.play_out()
    return ok(table.get("/record"))


@pytest.mark.slow
def test_the_command_confirms_a_record_with_a_forfeit(record, tmp_path):
    (tmp_path / "record.json").write_text(json.dumps(record))
    assert "Verified" in run(CARDTABLE, "verify", tmp_path / "record.json")


def test_a_record_says_who_left_and_what_the_server_played(record):
    by_bots = [move["seat"] for move in record["moves"] if move["by"] == "bot"]
    counts = [seat.get("stand_in_moves", 0) for seat in record["seats"]]
    assert counts == [0, by_bots.count(1), 0, by_bots.count(3)]
    assert [seat.get("left") for seat in record["seats"]] == [None, None, None, True]
    assert verified(record).seats[1].stand_in_moves


def move_to_the_end(record):
    record["moves"].insert(-1, record["moves"].pop(1))


@pytest.mark.parametrize(
    "edit",
    [
        lambda r: r["moves"].pop(1),
        lambda r: r["moves"][1].update(seat=2),
        lambda r: r["moves"][1].update(seat=99),
        lambda r: r["moves"].insert(1, r["moves"][1]),
        lambda r: r["moves"].insert(-1, {**r["moves"][1], "seat": 3}),
        lambda r: r["outcome"].pop("forfeited"),
        lambda r: r["outcome"].update(forfeited=[2]),
        lambda r: r["seats"][1].pop("stand_in_moves"),
        lambda r: [move.update(by="player") for move in r["moves"]],
        move_to_the_end,
    ],
)
def test_a_record_whose_forfeits_were_edited_does_not_verify(record, edit):
    edited = json.loads(json.dumps(record))
    assert edited["moves"][1]["forfeited"]
    edit(edited)
    with pytest.raises(BadRecord):
        verified(edited)
