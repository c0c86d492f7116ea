"""Programs that use a release as a library work with the current one."""

import json
import shutil
import sys
from pathlib import Path

import msgspec
import pytest

import engine
from tests.release.answers import lost
from tests.release.releases import RELEASES
from tests.support.tools import run

pytestmark = pytest.mark.slow


def described_by(python):
    return json.loads(run(python, Path(__file__).with_name("describe_engine.py")))


@pytest.fixture(scope="module")
def old(release):
    described = described_by(release.python)
    assert Path(described["file"]).is_relative_to(release.folder)
    return described


@pytest.fixture(scope="module")
def new():
    return described_by(sys.executable)


def newly_required(old, new):
    added = new.get("parameters", {}).keys() - old.get("parameters", {}).keys()
    yield from (name for name in added if new["parameters"][name]["default"] is None)
    for name, member in old.get("members", {}).items():
        yield from newly_required(member, new["members"][name])


def test_every_public_name_is_there_and_is_called_as_before(old, new):
    assert lost(old["names"], new["names"]) == []
    for name, described in old["names"].items():
        assert list(newly_required(described, new["names"][name])) == [], name


def test_the_same_seed_and_moves_give_the_same_game(old, new):
    for game, match in old["matches"].items():
        assert lost(match["views"], new["matches"][game]["views"], game) == []


def test_a_dumped_match_of_every_game_loads(old):
    for game, stored in old["matches"].items():
        match = engine.Match.loads(stored["dump"].encode())
        views = json.loads(msgspec.json.encode([match.view(seat) for seat in match.seats]))
        assert lost(stored["views"], views, game) == []


def test_the_snippets_of_the_manual_run(release, old, tmp_path):
    printed = run(sys.executable, "-c", "\n".join(release.snippets("engine.md")), cwd=tmp_path)
    assert set(printed.split()) >= set(old["matches"])


@pytest.mark.parametrize("release", list(RELEASES)[1:], indirect=True, scope="module")
def test_the_snippets_for_the_authors_of_bots_run(release, api, tmp_path):
    my_bot, measure = release.snippets("bots.md")
    (tmp_path / "my_bot.py").write_text(my_bot)
    code = "\n".join([measure, *release.snippets("training.md"), *release.snippets("http-bots.md")])
    code = code.replace("http://127.0.0.1:8000", api.urls[0]).replace("games=200", "games=10")
    shutil.copytree(release.folder / "examples", tmp_path / "examples")
    assert " wins\n" in run(sys.executable, "-c", code, cwd=tmp_path)
