"""`cardtable serve` with a sampling profiler, which starts at the first move.

SIGUSR2 makes the worker write its counts as JSON to the file that SAMPLES names.
"""

import json
import os
import signal
import traceback
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from service import cli
from service.server.worker import Worker

# A sample counts for the first area that has a file anywhere in its stack.
AREAS = {
    "Rendering and encoding views": ("views/render.py",),
    "Decoding and encoding the stored table": ("store/codec.py",),
    "The rules, the bots' memories and the log entry": ("tables/play.py",),
    "Talking to the store, and waiting for it": ("service/store/",),
    "Parsing and validating the body": ("marshmallow/", "api/schemas/", "api/bodies.py"),
    "The log line and metrics": ("api/reporting.py", "prometheus_client/"),
    "The socket's frames, and writing them": ("push/websocket.py", "websockets/"),
    "Tokens, receipts, timers, waking listeners": (
        "service/tables/",
        "service/access/",
        "service/actions/",
        "service/push/",
        "api/routes/",
        "api/sockets.py",
    ),
    "Flask, Werkzeug and our headers": ("flask/", "werkzeug/"),
    "gunicorn, gevent and sockets": ("",),
}

samples = Counter()
run = Worker.run


def sample(_, frame):
    files = " ".join(each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
    if samples or ("tables/play.py" in files and "actions/games.py" in files):
        samples[next(area for area, own in AREAS.items() if any(f in files for f in own))] += 1


def write(*_):
    signal.setitimer(signal.ITIMER_PROF, 0)
    Path(os.environ["SAMPLES"]).write_text(json.dumps({area: samples[area] for area in AREAS}))


def run_sampled(worker):
    signal.signal(signal.SIGPROF, sample)
    signal.signal(signal.SIGUSR2, write)
    signal.setitimer(signal.ITIMER_PROF, 0.002, 0.002)
    run(worker)


if __name__ == "__main__":
    with patch.object(Worker, "run", run_sampled):
        cli.main(["serve"])
