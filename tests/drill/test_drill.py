"""The short form of the drill."""

import pytest

from tests.drill.checker import Harm
from tests.drill.scenarios import SCENARIOS

pytestmark = pytest.mark.slow


def test_no_fault_of_an_instance_the_network_or_a_single_store_does_harm(tmp_path):
    assert SCENARIOS["single"].run(tmp_path, seed=1, workers=1).findings == []


def test_with_the_replica_wait_a_failover_to_a_lagging_replica_loses_no_move(tmp_path):
    report = SCENARIOS["lag-waiting"].run(tmp_path, seed=1, workers=1)
    assert {finding.harm for finding in report.findings} <= {Harm.BROKEN_STREAM}
