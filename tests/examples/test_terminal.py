import subprocess
import sys

import pytest

from tests.support.processes import ROOT, free_port


def play(url, game, answers):
    command = [sys.executable, ROOT / "examples/terminal.py", game, "--url", url]
    return subprocess.run(command, input=answers, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("game", "answers"), [("go_fish", "x\n1\n"), ("crazy_cows", "2\n1\n"), ("Kings", "\n")]
)
def test_a_game_is_played_to_its_end_by_numbers_or_hints(api, game, answers):
    result = play(api.urls[0], game, answers * 5_000)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.splitlines()[-1].startswith("Winners: ")


def test_a_wrong_game_or_a_missing_server_is_one_line(api):
    assert "go_fish" in play(api.urls[0], "gofish", "").stderr
    assert "make run" in play(f"http://127.0.0.1:{free_port()}", "war", "").stderr
