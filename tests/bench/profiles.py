"""Where a worker's time goes, for each way to move."""

import json
import os
import signal
import sys

from tests.bench.rig import HERE, Rig
from tests.support.processes import eventually

MOVES = {"plain": 300, "pushed": 300, "sockets": 400, "batched": 600}  # in each lane


def shares():
    """For each way, each area's share of the samples."""
    return {way: _shares(way, moves) for way, moves in MOVES.items()}


def _shares(way, moves):
    with Rig() as rig:
        file = rig.directory() / "samples.json"
        file.touch()
        command = (sys.executable, HERE / "sampled.py")
        server = rig.cardtable(rig.store(), command=command, SAMPLES=file)
        rig.load(way, server, moves=moves)()
        os.kill(server.pid, signal.SIGUSR2)
        samples = json.loads(eventually(file.read_text))
    return {area: count / sum(samples.values()) for area, count in samples.items()}
