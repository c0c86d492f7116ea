"""Putting a table that capture.py saved back into a store."""

import gzip
import json
from pathlib import Path

from service.store import keys
from tests.support.client import Table

HERE = Path(__file__).parent
FAR_FUTURE_MS = 2**47


def load(path):
    data = path.read_bytes()
    return json.loads(gzip.decompress(data) if path.suffix == ".gz" else data)


def is_a_table(command):
    return command[0] == "HSET" and "state" in command[2::2]


def restore(store, api, path):
    """The table of a file, and all that the file holds."""
    saved = load(path)
    with store.client.pipeline() as commands:
        for command in saved["commands"]:
            if command[1] != keys.FORMAT:
                words = (str(word).encode(errors="surrogateescape") for word in command)
                commands.execute_command(*words)
            if is_a_table(command):
                commands.hset(command[1], "expires_at", FAR_FUTURE_MS)
        commands.execute()
    table = Table(api, saved["created"])
    table.tokens = dict(saved.get("tokens", table.tokens))
    return table, saved
