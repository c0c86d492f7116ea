"""Where a worker's time goes, for each way to move."""

import json
import os
import signal
import sys

from tests.bench.rig import HERE, Rig
from tests.support.processes import eventually

GAMES = {"plain": 6, "pushed": 4, "batched": 10}


def shares():
    """For each way, each area's share of the samples."""
    return {way: _shares(way, games) for way, games in GAMES.items()}


def _shares(way, games):
    with Rig() as rig:
        file = rig.directory() / "samples.json"
        file.touch()
        command = (sys.executable, HERE / "sampled.py")
        server = rig.cardtable(rig.store(), command=command, SAMPLES=file)
        rig.play(way, server, games=games)
        os.kill(server.pid, signal.SIGUSR2)
        samples = json.loads(eventually(file.read_text))
    return {area: count / sum(samples.values()) for area, count in samples.items()}
