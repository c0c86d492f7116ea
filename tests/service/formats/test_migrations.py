"""The mechanism, tried on an invented next format in which every kind of document has changed."""

import json

import pytest

from engine import InvalidInput, Match, migrations
from engine.migrations import (
    FORMAT,
    MATCH,
    PREVIOUS_FORMAT,
    RECORD,
    Migration,
    Migrations,
    NeedsNewerFormat,
)
from engine.registry import GAMES
from service.server.errors import CannotStart
from service.server.preflight import check_store
from service.settings import read_settings
from service.store import keys
from service.store.keys import TableKeys
from service.tables.migrations import LOG_ENTRY, TABLE
from service.tables.verification import verify
from tests.support.client import Api, ok, refused
from tests.support.decks import short_game
from tests.support.processes import CARDTABLE
from tests.support.tools import run

NEXT = FORMAT + 1


def renaming(name, within=lambda document: document):
    """As if the field had been called old_<name> before the next format."""

    def rename(before, after):
        def step(document):
            if part := within(document):
                part[after] = part.pop(before)

        return step

    return Migration(NEXT, rename(f"old_{name}", name), rename(name, f"old_{name}"))


@pytest.fixture
def api(own_store, in_process, monkeypatch):
    """An instance of the next release, on a store that this release has used."""
    own_store.client.set(keys.FORMAT, FORMAT)
    for module in ("engine.migrations", "engine.match", "service.store.formats"):
        monkeypatch.setattr(f"{module}.FORMAT", NEXT)
    monkeypatch.setattr("service.store.formats.RECHECK_EVERY_S", 0)
    monkeypatch.setattr(GAMES["go_fish"].strategy, "migrations", Migrations())
    for chain, step in (
        (TABLE, renaming("seed")),
        (MATCH, renaming("clock")),
        (
            GAMES["go_fish"].strategy.migrations,
            renaming("seat", within=lambda memories: memories[0]),
        ),
        (LOG_ENTRY, renaming("move", within=lambda entry: entry[2])),
        (RECORD, renaming("moves")),
    ):
        monkeypatch.setattr(chain, "steps", (*chain.steps, step))
    return Api(in_process(own_store).url)


def stored(store, table):
    own = TableKeys(table.id)
    return (store.client.hget(own.table, "state") + store.client.lindex(own.log, -1)).decode()


def test_the_old_format_is_written_until_the_upgrade_is_finished_and_then_opens(api, own_store):
    table = short_game(api)
    ok(table.step())
    for name in ("seed", "clock", "seat", "move"):
        assert f'"old_{name}"' in stored(own_store, table)
    before = table.view(0), table.events(0)

    own_store.client.set(keys.FORMAT, NEXT)

    assert (table.view(0), table.events(0)) == before
    assert table.play_out()["status"] == "finished"
    assert '"old_' not in stored(own_store, table)
    assert stored(own_store, table).startswith(f'{{"format":{NEXT},')
    record = ok(table.get("/record"))
    record["format"], record["old_moves"] = FORMAT, record.pop("moves")
    assert len(verify(json.dumps(record).encode()).moves) == 10


def test_what_the_old_format_cannot_hold_waits_for_the_upgrade(api, own_store, monkeypatch):
    def cannot(_):
        raise NeedsNewerFormat

    table = short_game(api)
    monkeypatch.setattr(TABLE, "steps", (*TABLE.steps, Migration(NEXT, lambda _: None, cannot)))
    assert "upgrade" in refused(table.step(), 503, "unavailable")["detail"]
    own_store.client.set(keys.FORMAT, NEXT)
    assert ok(table.step())["table"]["version"] == 2


def test_steps_run_in_order_and_only_those_that_are_needed(monkeypatch):
    monkeypatch.setattr(migrations, "FORMAT", 5)
    chain = Migrations(
        *(Migration(n, lambda d, n=n: d.append(n), lambda d, n=n: d.append(-n)) for n in (2, 4, 5))
    )
    assert [chain.upgrade(b"[]", found) for found in (1, 3, 5)] == [b"[2,4,5]", b"[4,5]", b"[]"]
    assert chain.downgrade(b"[]", 3) == b"[-5,-4]"
    assert [chain.format(newest) for newest in (1, 3, 5)] == [1, 2, 5]


def test_no_step_is_out_of_order_or_ahead_of_the_format():
    memories = [game.strategy.migrations for game in GAMES.values()]
    for chain in (TABLE, MATCH, LOG_ENTRY, RECORD, *memories):
        numbers = [1, *(step.format for step in chain.steps), NEXT]
        assert numbers == sorted(set(numbers))


def test_a_newer_match_or_log_entry_is_refused_as_such(own_store, in_process):
    newer = {**json.loads(Match("war", 2).dumps()), "format": NEXT, "state": "unheard of"}
    with pytest.raises(InvalidInput, match="newer Cardtable"):
        Match.loads(json.dumps(newer))

    table = short_game(Api(in_process(own_store).url))
    own_store.client.lset(TableKeys(table.id).log, 0, f'["commit","unheard of",0,{NEXT}]')
    assert "newer Cardtable" in refused(table.get("/events"), 500, "table_unreadable")["detail"]


def test_a_newer_store_stops_the_start(own_store):
    own_store.client.set(keys.FORMAT, NEXT)
    with pytest.raises(CannotStart, match="newer Cardtable"):
        check_store(read_settings(own_store.settings))


def test_the_command_finishes_an_upgrade(own_store):
    own_store.client.set(keys.FORMAT, PREVIOUS_FORMAT)
    assert f"format {FORMAT}" in run(CARDTABLE, "finish-upgrade", **own_store.settings)
    assert int(own_store.client.get(keys.FORMAT)) == FORMAT
