"""The npm package, as an app gets it: packed, and installed in an empty project."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from engine.registry import GAMES
from tests.support.processes import ROOT
from tests.support.tools import run

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

PACKAGE = ROOT / "javascript"
QUIETLY = ("--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    (folder / "package.json").write_text('{"type": "module"}')
    tarball = run("npm", "pack", "--silent", PACKAGE, cwd=folder).strip()
    pinned = json.loads((PACKAGE / "package.json").read_text())["devDependencies"]
    tools = [f"{name}@{pinned[name]}" for name in ("typescript", "ws", "@types/ws", "@types/node")]
    run("npm", "install", *QUIETLY, f"./{tarball}", *tools, cwd=folder)
    shutil.copy(Path(__file__).with_name("player.ts"), folder)
    strictly = ("--strict", "--module", "nodenext", "--types", "node", "--lib", "es2022")
    run("node_modules/.bin/tsc", *strictly, "player.ts", cwd=folder)
    return folder


@pytest.mark.parametrize(("transport", "games"), [("socket", list(GAMES)), ("poll", ["go_fish"])])
def test_it_plays_through_a_restart(project, launch, own_store, transport, games):
    instance = launch(own_store)
    command = ["node", "player.js", instance.url, transport, *games]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}

    with subprocess.Popen(command, cwd=project, **pipes) as player:
        try:
            assert player.stdout.readline() == "halfway\n"
            instance.kill()
            print(file=player.stdin, flush=True)
            assert player.stdout.readline() == "unreachable\n"
            instance.start()
            assert player.wait(300) == 0
        finally:
            player.kill()


@pytest.mark.parametrize("page", ["javascript/README.md"])
def test_the_example_plays_a_whole_game(project, instances, page):
    [example] = re.findall(r"```js\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    (project / "example.js").write_text(example.replace("http://127.0.0.1:8000", instances[0].url))

    assert re.search(r"\bwins?\b", run("node", "example.js", cwd=project).splitlines()[-1])
