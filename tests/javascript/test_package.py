"""The npm package, as an app gets it: packed, and installed in an empty project."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from engine.registry import GAMES
from tests.service.web.conftest import browser  # noqa: F401
from tests.support.processes import ROOT
from tests.support.tools import run, serving, snippets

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


def test_the_example_plays_a_whole_game(project, instances):
    [example] = re.findall(r"```js\n(.*?)```", (PACKAGE / "README.md").read_text(), re.DOTALL)
    (project / "example.js").write_text(example.replace("http://127.0.0.1:8000", instances[0].url))

    assert re.search(r"\bwins?\b", run("node", "example.js", cwd=project).splitlines()[-1])


def test_the_guides_page_plays_a_whole_game(project, instances, browser):  # noqa: F811
    [html] = snippets("docs/frontends.md", "A page that plays every game", "html")
    (project / "index.html").write_text(html.replace("http://127.0.0.1:8000", instances[0].url))
    page = browser.new_page()
    page.clock.install()

    with serving(project) as url:
        page.goto(url)
        for _ in range(2_000):
            page.clock.fast_forward(1_000)
            page.evaluate("document.querySelector('button:enabled')?.click()")
            if "Granny, the Old Maid" in page.locator("h1").text_content():
                break

    assert "Granny, the Old Maid" in page.locator("h1").text_content()
