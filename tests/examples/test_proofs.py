"""The examples that play every game do so without knowing any."""

import json
import re

import pytest

from engine.registry import GAMES
from tests.support.processes import ROOT

MOBILE = ROOT / "examples/mobile"
PROOFS = [
    ROOT / "examples/terminal.py",
    ROOT / "examples/chat.py",
    MOBILE / "index.ts",
    *sorted((MOBILE / "src").rglob("*.ts*")),
]

GAME_WORDS = {
    *GAMES,
    *(
        kind.__struct_config__.tag
        for game in GAMES.values()
        for kind in (*game.move_types, *game.event_types)
    ),
}


def game_words_in(source):
    """A game's id anywhere, and a type as a whole string or as the start of a move's id.

    Types such as `pick` and `play` are also plain English, and `pick` is a field of the scene.
    """
    ids = set(re.findall(r"\w+", source)) & set(GAMES)
    strings = set(re.findall(r"""["'`](\w+)["'`:]""", source)) - {"pick"}
    return ids | (strings & GAME_WORDS)


@pytest.mark.parametrize("file", PROOFS, ids=lambda file: file.name)
def test_a_proof_names_no_game_no_move_and_no_event(file):
    assert game_words_in(file.read_text(encoding="utf-8")) == set()


@pytest.mark.parametrize(
    ("source", "word"),
    [
        ("const titles = { go_fish: 1 }", "go_fish"),
        ('if (move.type === "knock")', "knock"),
        ("send(`ask:${seat}`)", "ask"),
        ("case 'went_fishing':", "went_fishing"),
    ],
)
def test_a_planted_name_is_found(source, word):
    assert game_words_in(source) == {word}


def test_the_mobile_app_pins_every_package_and_names_no_registry():
    lock = json.loads((MOBILE / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    project = lock.pop("")
    wanted = project["dependencies"] | project["devDependencies"]
    assert wanted.pop("cardtable") == lock.pop("node_modules/cardtable")["resolved"]
    for name, version in wanted.items():
        assert lock[f"node_modules/{name}"]["version"] == version
    assert [name for name, package in lock.items() if "resolved" in package] == []
