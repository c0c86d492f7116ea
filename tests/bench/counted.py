"""`cardtable serve`, counting its worker's function calls in the file that COUNTER names."""

import mmap
import os
import sys
from unittest.mock import patch

from service import cli
from service.server.worker import Worker

run = Worker.run


def run_counted(worker):
    counter = memoryview(mmap.mmap(os.open(os.environ["COUNTER"], os.O_RDWR), 8)).cast("Q")

    def count(_, event, __):
        counter[0] += event in ("call", "c_call")

    sys.setprofile(count)
    run(worker)


if __name__ == "__main__":
    with patch.object(Worker, "run", run_counted):
        cli.main(["serve"])
