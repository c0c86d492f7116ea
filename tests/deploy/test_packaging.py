"""Cardtable as someone gets it who has no checkout, and no Redis."""

import shlex
import shutil
import sys
from pathlib import Path
from urllib.parse import quote

import pytest

from engine.registry import GAMES
from tests.support.client import Api, ok
from tests.support.processes import CARDTABLE, ROOT
from tests.support.tools import run, snippets
from tests.support.topologies import SecureStore

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]


def install_a_wheel(python, scratch):
    # It is built from the source distribution, so this shows that to be whole too.
    run("uv", "build", "--out-dir", scratch)
    [wheel] = scratch.glob("*.whl")
    run("uv", "pip", "install", "--python", python, f"{wheel}[embedded]")


def install_from_git(python, scratch):
    requirement = f"cardtable[embedded] @ git+file://localhost{quote(str(ROOT))}"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", requirement)


@pytest.mark.parametrize("install", [install_a_wheel, install_from_git])
def test_an_install_serves_everything_with_the_store_that_it_brings(install, launch, tmp_path):
    programs = tmp_path / "venv/bin"
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    install(programs / "python", tmp_path / "dist")

    instance = launch(None, command=["cardtable", "serve"], PATH=programs, PYTHONPATH="")

    api = Api(instance.url)
    assert api.create().play_out()["status"] == "finished"
    assert all(ok(api.get(f"/v1/games/{game}"))["rules"] for game in GAMES)
    pages = ["/", "/docs", "/docs/swagger-ui-bundle.js", "/openapi.json", "/v1/cards/red-cow.svg"]
    pages += ["/client/main.js", "/client/cardtable/index.js"]
    assert [page for page in pages if not api.get(page).ok] == []
    assert "Valkey" in (instance.directory / ".cardtable/store.log").read_text()


def test_the_procfile_serves_with_the_settings_that_the_steps_for_heroku_give(launch, tmp_path):
    [steps] = snippets("deploy/README.md", "Heroku", "sh")
    stand_ins = 'git() { :; }; heroku() { [ "$1" != config:set ] || echo "$@"; }\n'
    _, *assignments = run("sh", "-ec", stand_ins + steps, cwd=tmp_path).split()
    settings = dict(each.split("=", 1) for each in assignments)
    kind, *command = shlex.split((ROOT / "Procfile").read_text())
    on_loopback = [*command, "--host", "127.0.0.1"]
    store = SecureStore(tmp_path / "store")
    try:
        settings |= {"REDIS_URL": store.url.partition("?")[0], "PATH": Path(CARDTABLE).parent}
        table = Api(launch(store, command=on_loopback, **settings).url).create()

        assert kind == "web:"
        assert (tmp_path / ".python-version").read_text().startswith("3.")
        assert table.play_out()["status"] == "finished"
        assert any(table.id in key for key in store.dump())
    finally:
        store.stop()


def test_make_run_serves_from_a_fresh_clone_on_a_machine_with_no_redis(launch, tmp_path):
    run("git", "clone", "--quiet", ROOT, tmp_path / "clone")
    programs = tmp_path / "bin"
    programs.mkdir()
    (programs / "python3").symlink_to(Path(sys.executable).resolve())
    (programs / "make").symlink_to(shutil.which("make"))

    command = ["make", "-C", tmp_path / "clone", "run"]
    instance = launch(None, command=command, PATH=programs, MAKEFLAGS="")

    assert Api(instance.url).create().play_out()["status"] == "finished"
    assert "Valkey" in (tmp_path / "clone/.cardtable/store.log").read_text()
