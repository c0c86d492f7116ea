"""A faulty package of games stops start-up."""

import os
import subprocess
import sys
from importlib.metadata import entry_points

from engine.registry import GROUP
from service.server.errors import CannotStart


def check_packages() -> None:
    """In a process of its own, since nothing that a package imports may be loaded before gevent."""
    if not entry_points(group=GROUP):
        return
    checked = subprocess.run(
        [sys.executable, "-P", "-m", "service.api.packages"],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    if checked.returncode:
        *_, last = ["Loading the installed games crashed.", *checked.stderr.splitlines()]
        raise CannotStart(last)
