"""The short form of the drill."""

import pytest

from tests.drill.checker import Harm
from tests.drill.scenarios import SCENARIOS, WITHOUT_THE_WAIT

pytestmark = pytest.mark.slow


def test_no_fault_of_an_instance_the_network_or_a_single_store_does_harm(tmp_path):
    report = SCENARIOS["single"].run(tmp_path, seed=1, workers=1)
    assert report.findings == []
    assert 0 < report.moves_by_socket < report.moves


@pytest.mark.parametrize("name", ["lag", "switch", "cluster-lag"])
def test_with_default_settings_a_failover_does_no_harm(tmp_path, name):
    assert SCENARIOS[name].run(tmp_path, seed=1, workers=1).findings == []


def test_without_the_replica_wait_a_failover_loses_moves(tmp_path):
    report = SCENARIOS["lag"].run(tmp_path, seed=1, workers=1, **WITHOUT_THE_WAIT)
    assert Harm.LOST_MOVE in {finding.harm for finding in report.findings}
