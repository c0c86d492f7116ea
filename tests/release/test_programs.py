"""A release's example programs, command lines and settings work with the current service."""

import json
import re
import subprocess

import pytest

from tests.release.receiver import API_KEY, Receiver
from tests.support.client import BOT, Api, refused
from tests.support.processes import CARDTABLE, eventually, free_port
from tests.support.tools import run

pytestmark = pytest.mark.slow


def example(release, name, *arguments, typed=""):
    command = [release.python, release.folder / "examples" / name, *arguments]
    done = subprocess.run(command, input=typed, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_bot_plays_a_game(release, api):
    table = api.create("go_fish", [{}, BOT], seed="1")
    printed = example(release, "bot.py", api.urls[0] + table.path, table.tokens[0])
    assert json.loads(printed) == table.view()["outcome"]


def test_the_batch_bots_play_their_games(release, api):
    assert example(release, "batch_bots.py", api.urls[0], "--games", "5").startswith("5 games and ")


def test_the_terminal_plays_a_game(release, api):
    printed = example(release, "terminal.py", "go_fish", "--url", api.urls[0], typed="1\n\n" * 999)
    assert re.search(r"^Winners: |\bwins?\b", printed.splitlines()[-1])


def test_every_command_and_flag_is_still_offered(release):
    commands = re.findall(
        r"^  ([a-z][a-z-]+)  ", run(release.cardtable, "--help"), flags=re.MULTILINE
    )
    assert "serve" in commands
    for command in ([], *([name] for name in commands)):
        old, new = (
            set(re.findall(r"(?<=\s)--?[a-z][a-z-]*", run(program, *command, "--help")))
            for program in (release.cardtable, CARDTABLE)
        )
        assert "--help" in old
        assert old <= new, command


def test_the_flags_of_serve_do_what_they_did(launch, tmp_path):
    port, data = free_port(), tmp_path / "data"
    flags = ["--host", "127.0.0.1", "--port", str(port), "--workers", "2", "--data-dir", data]
    instance = launch(None, command=(CARDTABLE, "serve", *flags))
    assert instance.port == port
    assert eventually(lambda: len(instance.worker_pids()) == 2)
    assert any(data.iterdir())


def test_every_setting_is_still_taken(release, own_store, launch):
    rows = release.find(r"^\| `([A-Z_<>]+)` \|(?: `(.+?)`)? \|", "docs/reference.md")
    defaults = {name.replace("<NAME>", "ACME"): default for name, default in rows}
    with Receiver() as receiver:
        settings = defaults | own_store.settings | receiver.settings
        settings |= {
            "PORT": free_port(),
            "WEB_CONCURRENCY": 1,
            "CARDTABLE_STORE_PEERS": f"127.0.0.1:{own_store.port}",
            "CARDTABLE_SENTINEL_PASSWORD": "not-needed",
            "CARDTABLE_API_KEY_ACME": f"the-next-secret-of-acme,{API_KEY}",
            "CARDTABLE_REQUESTS_PER_TOKEN": 1,
            "CARDTABLE_CORS_ORIGINS": "https://app.example",
            "CARDTABLE_METRICS_TOKEN": "for-metrics",
            "CARDTABLE_LOG_FORMAT": "text",
            "CARDTABLE_STORE_OPTIONS": "db=0",
            "CARDTABLE_WEBHOOK_TOPICS_ACME": "table.updated",
            "CARDTABLE_WEBHOOK_LANG_ACME": "de",
            "CARDTABLE_LOCALES": release.folder / "engine/locales",
            "CARDTABLE_BASE_PATH": "/cards",
        }
        settings = {name: settings[name] for name in defaults}
        assert "" not in settings.values()
        instance = launch(own_store, **settings)
        api = Api(instance.url, api_key=API_KEY)
        table = api.create()
        assert eventually(lambda: receiver.heard("table.started", table))

    assert instance.port == settings["PORT"]
    assert [table.get().status_code for _ in range(2)] == [200, 429]
    allowed = api.get("/v1/games", headers={"Origin": "https://app.example"}).headers
    assert allowed["Access-Control-Allow-Origin"] == "https://app.example"
    refused(api.get("/metrics"), 401, "unauthorized")
    assert api.get("/metrics", "for-metrics").ok
    assert "operation=createTable" in instance.log
