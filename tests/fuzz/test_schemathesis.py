"""A short run with a fixed seed. `make fuzz` sets FUZZ_SECONDS and FUZZ_SEED for a long one."""

import os
from pathlib import Path

import pytest

from tests.support.contract import CONTRACT
from tests.support.processes import ROOT
from tests.support.tools import run

SECONDS = int(os.environ.get("FUZZ_SECONDS", 0))
SEED = os.environ.get("FUZZ_SEED", "1")

OPERATIONS = {
    operation["operationId"]
    for item in CONTRACT["paths"].values()
    for method, operation in item.items()
    if method != "parameters"
}


@pytest.mark.slow
@pytest.mark.timeout(SECONDS + 600)
def test_no_request_gets_a_5xx_or_an_answer_outside_the_contract(launch, own_store, tmp_path):
    instance = launch(own_store, CARDTABLE_RATE_LIMITS="off")
    budget = ("--max-time", SECONDS) if SECONDS else ()

    report = run(
        *("schemathesis", "--config-file", Path(__file__).with_name("schemathesis.toml")),
        *("run", f"{instance.url}/openapi.json", "--seed", SEED, *budget),
        cwd=tmp_path,
        PYTHONPATH=ROOT,
        FUZZ_URL=instance.url,
        FUZZ_SEED=SEED,
    )

    print(report)
    assert set((tmp_path / "successes.log").read_text().split()) == OPERATIONS
    assert '"level":"error"' not in instance.log  # as for a batch's item, whose 500 is in a 200
