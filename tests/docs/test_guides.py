"""Each guide's snippets, run as a reader would run them."""

import json
import os
import re
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest

from engine import Match
from tests.support.processes import ROOT

ADDRESS = "http://127.0.0.1:8000"


def snippets(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, flags=re.DOTALL | re.MULTILINE)
    assert found
    return "\n".join(found)


@pytest.fixture
def run(tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    path = os.pathsep.join((str(Path(sys.executable).parent), os.environ["PATH"]))

    def in_a_checkout(command, script, url):
        result = subprocess.run(
            [*command, script.replace(ADDRESS, url)],
            cwd=tmp_path,
            env={**os.environ, "PATH": path},
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stderr
        assert '"code":' not in result.stdout
        return result.stdout

    return in_a_checkout


SHELL = ("bash", "-e", "-c")


def test_the_readmes_first_game_is_played_to_its_end(api, run):
    printed = run(SHELL, snippets("README.md", "sh"), api.urls[0])
    assert '"type":"asked"' in printed
    assert '"winners"' in printed


def test_the_frontend_loop_plays_a_game(api, run):
    if not shutil.which("node") and not os.environ.get("CI"):
        pytest.skip("Node.js is not installed")
    # Node 18 has `crypto` only as a module.
    prelude = "globalThis.crypto ??= await import('node:crypto');"
    script = prelude + snippets("docs/frontends.md", "js")
    printed = run(("node", "--input-type=module", "-e"), script, api.urls[0])
    assert "Old Maid" in printed.splitlines()[-1]


def test_the_bot_of_the_guide_plays_a_game(api, run):
    assert "winners" in run(("python", "-c"), snippets("docs/http-bots.md", "python"), api.urls[0])


def test_a_model_is_seated_as_shown(api, run):
    page = "docs/language-models.md"
    printed = run(("python", "-c"), snippets(page, "python"), "")
    assert printed.startswith(snippets(page, "text"))
    assert "illegal" not in printed
    assert "End your reply with" in run(SHELL, snippets(page, "sh"), api.urls[0])


def test_a_platform_does_all_that_its_guide_shows(store, launch, run):
    key = "acme-0123456789abcdef"
    script = f"KEY={key}\n" + snippets("docs/platforms.md", "sh")
    printed = run(SHELL, script, launch(store, CARDTABLE_API_KEY_ACME=key).url)
    for sign in ('"player_id":"u2"', '"type":"asked"', '"paused":true', '"status":"abandoned"'):
        assert sign in printed
    assert '"game":"rummy","status":"playing"' in printed  # the quick match


@pytest.mark.slow
def test_an_operator_looks_after_a_customer_as_shown(own_store, launch, receiver, run):
    blocks = snippets("docs/operations.md", "sh").partition("# redis-cli")[0]
    script = f"export REDIS_URL={own_store.url}\n" + blocks
    script = script.replace("https://acme.example/", receiver.url_of(""))
    receiver.secrets |= {"/cardtable": None, "/new": None}
    receiver.answers["/cardtable"] = 410
    printed = run(SHELL, script, launch(own_store).url)
    signs = ["acme stored active", '"tables":1', '"pending":', '"delivered":true']
    signs += ['"turn_timeout_ms":60000', '"game":"snap"', "Removed acme. Tables erased: 2."]
    assert [sign for sign in signs if sign not in printed] == []


def test_the_webhook_receiver_finds_the_user():
    defined = {}
    exec(snippets("docs/platforms.md", "python"), defined)
    data = {"seat": 0, "player_id": "u1"}
    body, now = json.dumps({"type": "seat.turn", "data": data}), datetime.now(UTC)
    headers = {
        "webhook-id": "1",
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": defined["webhook"].sign("1", now, body),
    }
    assert defined["user_to_notify"](body.encode(), headers) == "u1"


def test_a_deal_is_checked_as_shown(api, run):
    printed = run(SHELL, snippets("docs/fairness.md", "sh"), api.urls[0])
    assert "Verified: old_maid" in printed
    assert '"steps":[{' in printed


@pytest.mark.parametrize("seed", ["", "Zoë", "0f" * 32])
def test_the_shuffle_as_documented_is_the_engines(seed):
    defined = {}
    exec(snippets("docs/fairness.md", "python"), defined)
    match = Match("i_doubt_it", 3, seed=seed)
    deck = defined["first_deck"](seed)
    assert [match.view(seat).hand for seat in range(3)] == [deck[seat::3] for seat in range(3)]


@pytest.mark.slow
def test_a_first_bot_is_measured_as_shown(run, tmp_path):
    bot, measuring = snippets("docs/bots.md", "python").split("import cardtable")
    (tmp_path / "my_bot.py").write_text(bot, encoding="utf-8")
    command = snippets("docs/bots.md", "sh").splitlines()[0]
    assert run(SHELL, command, "") == snippets("docs/bots.md", "text")
    assert run(("python", "-c"), "import cardtable" + measuring, "").startswith("0.")
