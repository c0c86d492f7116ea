"""A short run with a fixed seed. `make fuzz` sets FUZZ_SECONDS and FUZZ_SEED for a long one."""

import os
from math import ceil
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
    if method != "parameters" and "101" not in operation["responses"]  # it opens no WebSocket
}
FOR_A_PLAYER = {
    f"{operation}-for-a-player"
    for operation in ("getTable", "makeMove", "resign", "leaveTable", "claimRematch", "getReplay")
}
# Once there is an API key, only its holder can make a table.
DIFFERENT_WITH_NO_KEY = {"createTable", "quickMatch"}

pytestmark = [pytest.mark.slow, pytest.mark.timeout(SECONDS + 600)]


@pytest.fixture
def fuzz(launch, own_store, tmp_path):
    """Requires no 5xx and no answer outside the contract, and gives what succeeded."""

    def run_schemathesis(*flags, api_key, share):
        instance = launch(own_store, CARDTABLE_RATE_LIMITS="off", CARDTABLE_API_KEY_FUZZ=api_key)
        budget = ("--max-time", ceil(SECONDS * share)) if SECONDS else ()
        report = run(
            *("schemathesis", "--config-file", Path(__file__).with_name("schemathesis.toml")),
            *("run", f"{instance.url}/openapi.json", "--seed", SEED, *budget, *flags),
            cwd=tmp_path,
            PYTHONPATH=ROOT,
            FUZZ_URL=instance.url,
            FUZZ_SEED=SEED,
            FUZZ_API_KEY=api_key,
        )
        print(report)
        assert '"level":"error"' not in instance.log  # as for a batch's item, whose 500 is in a 200
        return set((tmp_path / "successes.log").read_text().split())

    return run_schemathesis


def test_every_operation_keeps_to_the_contract_for_tokens_keys_and_players(fuzz):
    succeeded = fuzz(api_key="the-key-of-the-fuzzer", share=0.9)
    assert (OPERATIONS | FOR_A_PLAYER) - succeeded == set()


def test_a_service_with_no_api_key_makes_tables_within_the_contract(fuzz):
    flags = [f"--include-operation-id={each}" for each in DIFFERENT_WITH_NO_KEY]
    assert fuzz(*flags, api_key="", share=0.1) >= DIFFERENT_WITH_NO_KEY
