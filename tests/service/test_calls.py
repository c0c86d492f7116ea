"""A move must not grow dearer unnoticed. docs/performance.md has the method."""

import sys

import pytest

from tests.bench import calls

# Each is 5% above the count when it was last lowered.
CEILINGS = {"plain": 1_845, "pushed": 2_435, "socket": 1_515, "batched": 990}


@pytest.mark.slow
@pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="each Python makes other calls")
def test_a_move_stays_under_its_ceiling_of_function_calls(tmp_path):
    counts = calls.count(tmp_path)
    # A count far below its ceiling is a broken count, or a ceiling to lower.
    assert all(0.85 * CEILINGS[way] < counts[way] <= CEILINGS[way] for way in CEILINGS), counts
