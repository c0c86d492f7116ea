"""Backing up and restoring, by the steps of docs/operations.md."""

import shutil

from tests.support.client import BOT, Api, new_key, ok
from tests.support.processes import Store, eventually


def back_up(store, file):
    store.client.save()
    file.parent.mkdir()
    shutil.copy(store.directory / "dump.rdb", file)


def load_backup_in(directory):
    # With the append-only file on from the start, a server may ignore dump.rdb and begin empty.
    loading = Store(directory, appendonly="no")
    try:
        loading.client.config_set("appendonly", "yes")
        busy = ("aof_rewrite_in_progress", "aof_rewrite_scheduled")
        eventually(lambda: not any(map(loading.client.info().get, busy)))
    finally:
        loading.stop()


def test_a_restored_game_keeps_its_tokens_and_keys_and_is_played_to_its_end(
    own_store, launch, tmp_path
):
    table = Api(launch(own_store).url).create("go_fish", [{}, BOT], options={"max_moves": 20})
    move, key = table.view(0)["legal_moves"][0], new_key()
    first_answer = ok(table.move(0, move, key=key))
    back_up(own_store, tmp_path / "restored/dump.rdb")
    own_store.kill()

    load_backup_in(tmp_path / "restored")
    restored = Store(tmp_path / "restored")
    try:
        table = table.via(Api(launch(restored).url))
        assert ok(table.move(0, move, key=key))["events"] == first_answer["events"]
        assert table.play_out()["status"] == "finished"
    finally:
        restored.stop()
