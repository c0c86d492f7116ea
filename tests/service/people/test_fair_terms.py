"""No term and no host decides a result, and whoever was put out stays out."""

import random
from datetime import datetime
from itertools import count

import pytest

from engine.bots.match_bots import MatchBots
from service.store.keys import TableKeys
from service.tables import departures, forfeits, play
from service.tables.model import Status, TableConfig
from tests.support.client import OPEN, Api, new_key, ok, refused
from tests.support.decks import A_DAY_MS, go_fish
from tests.support.platforms import KEYS, SETTINGS, Platform, reserved, seated, table_of
from tests.support.sittings import Sitting, assert_can_be_trusted

A_WEEK_MS = 7 * A_DAY_MS


def war(seats):
    return Sitting(TableConfig.for_quick_match(game="war"), seats, "1", watched=0)


def test_if_nobody_moves_nobody_wins():
    sitting = war(3)
    sitting.wait(60_000)
    assert sitting.table.status is Status.ABANDONED
    assert_can_be_trusted(sitting)


def test_seats_that_time_out_together_share_a_place():
    sitting = war(4)
    sitting.do(play.submit, 1, "flip", None, None)
    sitting.wait(60_000)
    sitting.reload()
    outcome = sitting.table.match.outcome
    assert (outcome.places, outcome.forfeited) == ([2, 1, 2, 2], [0, 2, 3])
    assert sitting.record()["format"] == 3
    assert_can_be_trusted(sitting)


def test_while_format_2_is_written_a_game_still_ends_on_time():
    sitting = war(3)
    sitting.table.format = 2
    sitting.do(play.submit, 1, "flip", None, None)
    sitting.wait(60_000)
    sitting.reload()
    assert (sitting.table.match.outcome.winners, sitting.record()["format"]) == ([1], 2)


@pytest.mark.parametrize("way", [forfeits.resign, departures.leave])
@pytest.mark.parametrize("bots", [(), (1, 2, 3)])
def test_a_seat_that_is_safe_keeps_its_place(way, bots):
    for seed in map(str, count()):
        config = TableConfig.for_competition(game="old_maid")
        sitting, chance = Sitting(config, 4, seed, bots=bots, watched=0), random.Random(1)
        while not sitting.table.is_over and not sitting.table.match.view().seats[0].out:
            sitting.step(chance)
        if not sitting.table.is_over:
            break
    sitting.do(way, 0)
    while not sitting.table.is_over:
        sitting.step(chance)
    assert (sitting.table.match.outcome.places[0], sitting.table.match.outcome.forfeited) == (
        1,
        None,
    )
    assert_can_be_trusted(sitting)


@pytest.mark.parametrize(("hints", "level"), [(True, "hard"), (False, "easy")])
def test_a_stand_in_is_no_better_than_the_tables_hints(monkeypatch, hints, level):
    levels, sound = set(), MatchBots.choose
    monkeypatch.setattr(MatchBots, "choose", lambda *given: levels.add(given[2]) or sound(*given))
    Sitting(TableConfig(game="memory", hints=hints, turn_timeout_ms=1_000), 2, "1").wait(3_000)
    assert levels == {level}


def test_a_host_without_a_key_cannot_take_the_winners_result_away(api):
    table = api.create("go_fish", [{}, OPEN], competitive=True, keep_ms=1_000)
    table.join()
    ok(table.post("/resign", 0))
    refused(table.delete(), 403, "forbidden")
    refused(table.remove(1), 403, "forbidden")
    spare = ok(table.post("/seats/1/token", "host"))["token"]
    refused(table.post("/leave", spare), 403, "forbidden")
    assert ok(table.get("/record", 1))["outcome"]["winners"] == [1]


def test_nor_let_it_expire_early(own_store, in_process):
    api = Api(in_process(own_store).url)
    table = api.create("go_fish", [{}, {"kind": "bot"}], competitive=True, keep_ms=1_000)
    ok(table.post("/resign", 0))
    expires_at = int(own_store.client.hget(TableKeys(table.id).table, "expires_at"))
    assert expires_at / 1000 - own_store.client.time()[0] > 3_600


def test_no_wait_at_a_competitive_table_is_longer_than_a_turn(api):
    terms = {"round_break_ms": A_DAY_MS, "options": {"window_ms": A_DAY_MS}, "competitive": True}
    for turn_ms, longest_ms in ((1_000, 60_000), (600_000, 600_000)):
        view = api.create("spoons", [{}, OPEN, OPEN], turn_timeout_ms=turn_ms, **terms).view()
        assert view["round_break_ms"] == view["options"]["window_ms"] == longest_ms


def test_bots_at_a_quick_match_move_at_a_persons_pace():
    sitting = Sitting(TableConfig.for_quick_match(game="memory"), 4, "1", bots=(0, 1, 2))
    sitting.wait(2_500)
    assert sitting.table.match.moves_made == 2


def test_nobody_waits_longer_than_they_asked(api):
    def seconds_left(**asked):
        wish = {"game": "war", "players": 9, "pool": pool, **asked}
        table = table_of(api, ok(api.post("/v1/quick-match", wish)))
        update = ok(table.get("/events", next(iter(table.tokens))))
        times = update["table"]["start_deadline"], update["server_time"]
        return (datetime.fromisoformat(times[0]) - datetime.fromisoformat(times[1])).total_seconds()

    pool = new_key()
    assert seconds_left(start_after_ms=A_WEEK_MS) > 600_000
    assert 0 < seconds_left() <= 30
    assert seconds_left(start_after_ms=A_WEEK_MS) <= 30


def test_whoever_has_forfeited_has_no_controls(api):
    table = go_fish(api, 3, shared_controls=True, bot_delay_ms=A_DAY_MS)
    ok(table.post("/resign", 0))
    refused(table.post("/pause", 0), 403, "forbidden")
    ok(table.post("/pause", 1))
    refused(table.post("/resume", 0), 403, "forbidden")


def test_a_rematch_needs_what_a_new_table_would(own_store, in_process):
    keyless = Api(in_process(own_store).url)
    tables = [
        go_fish(keyless),
        go_fish(Api(in_process(own_store, **SETTINGS).url, api_key=KEYS["CLUB"])),
    ]
    without_the_club = Api(in_process(own_store, CARDTABLE_API_KEY_RIVAL=KEYS["RIVAL"]).url)
    for table in tables:
        ok(table.post("/resign", 0))
        refused(table.via(without_the_club).post("/rematch", 1), 403, "forbidden")


@pytest.mark.parametrize("seats", [seated, reserved])
def test_a_removed_player_stays_out_of_that_table(club, ada, seats):
    table = go_fish(club, [{}, *seats(ada), OPEN], listed=True)
    assert table.remove(1).status_code == 204
    table.code = table.view("host")["join_code"]
    refused(club.join(table.code, player_id=ada), 403, "forbidden")
    lobby = ok(Api(*club.urls).get("/v1/tables", game="go_fish"))["tables"]
    assert table.id not in [view["id"] for view in lobby]
    assert table.join(player_id=new_key())["seat"] == 1


def test_quick_match_gives_them_another(club, ada, ben):
    def ask(player):
        wish = {"game": "war", "players": 3, "pool": ada, "player_id": player}
        return table_of(club, ok(club.post("/v1/quick-match", wish)))

    first = ask(ben)
    assert ask(ada).id == first.id
    assert first.remove(1).status_code == 204
    assert ask(ada).id != first.id


def test_erasure_forgets_a_removal(own_store, in_process):
    club = Platform(in_process(own_store, **SETTINGS).url, api_key=KEYS["CLUB"])
    table = go_fish(club, [{}, *seated("removed-ada"), OPEN])
    table.remove(1)
    ok(table.post("/start", "host", {"fill_with_bots": True}))
    assert "removed-ada" in str(own_store.dump())
    assert club.erase("removed-ada").status_code == 204
    assert "removed-ada" not in str(own_store.dump())
    ok(table.post("/abort", "host"))
    assert len(ok(table.get("/replay"))["steps"]) == table.view()["version"]
