"""What the recount of `stand_in_moves` costs. tests/release has its results."""

import pytest

from engine.migrations import FORMAT, PREVIOUS_FORMAT
from service.store import archive, dates, keys
from tests.service.formats.capture import API_KEY, SETTINGS
from tests.service.formats.restoring import HERE, restore
from tests.support.client import Api, ok
from tests.support.decks import A_DAY_MS, short_game


@pytest.fixture
def api(own_store, in_process, monkeypatch):
    monkeypatch.setattr("service.store.formats.RECHECK_EVERY_S", 0)
    own_store.client.set(keys.FORMAT, PREVIOUS_FORMAT)
    return Api(in_process(own_store, **SETTINGS).url, api_key=API_KEY)


@pytest.fixture
def read(monkeypatch):
    """The places in a log that have been read for it."""
    places, read_entries = [], archive.read_entries

    def noting(*arguments):
        places.extend(arguments[-1])
        return read_entries(*arguments)

    monkeypatch.setattr(archive, "read_entries", noting)
    monkeypatch.setattr(dates, "read_from_log", lambda *_: None)
    return places


@pytest.mark.parametrize(("format", "expected"), [(PREVIOUS_FORMAT, [0]), (FORMAT, [])])
def test_a_later_table_costs_at_most_a_look_at_its_first_entry(
    api, own_store, read, format, expected
):
    own_store.client.set(keys.FORMAT, format)
    table = short_game(api, turn_timeout_ms=A_DAY_MS)
    assert table.play_out()["status"] == "finished"
    assert read == expected


def test_each_entry_is_counted_once_and_none_after_the_upgrade(api, own_store, read):
    table, _ = restore(own_store, api, HERE / "1/go_fish.json")
    for _ in range(3):
        ok(table.post("/seats/0/token", "host", {"keep_others": True}))
    version = table.view()["version"]
    assert read == [0, *range(version)]

    own_store.client.set(keys.FORMAT, FORMAT)
    for name in ("Ada", "Ben", "Cy"):
        ok(table.rename(0, name))
    assert read == [0, *range(version)]
