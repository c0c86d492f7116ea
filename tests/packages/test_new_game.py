import sys

import pytest
from click.testing import CliRunner

from service import cli
from tests.support.tools import run


def new_game(*words):
    return CliRunner().invoke(cli.main, ["new-game", *map(str, words)], catch_exceptions=False)


@pytest.mark.slow
def test_what_it_writes_is_tidy_and_passes_its_own_test(tmp_path):
    assert new_game("gin_rummy", tmp_path).exit_code == 0
    run("ruff", "format", "--check", "--line-length", 100, tmp_path)
    assert "1 passed" in run(sys.executable, "-m", "pytest", cwd=tmp_path)


@pytest.mark.parametrize("name", ["Gin Rummy", "../up", "", "war", "event", "seats", "9"])
def test_a_name_that_cannot_be_an_id_gets_one_line(tmp_path, name):
    result = new_game(name, tmp_path)
    assert (result.exit_code, result.stderr.count("\n"), list(tmp_path.iterdir())) == (1, 1, [])


def test_it_overwrites_nothing(tmp_path):
    (tmp_path / "test_whist.py").write_text("mine")
    assert "exists" in new_game("whist", tmp_path).stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
