"""The library has words with no service, and a game can bring its own."""

import subprocess
import sys

from engine.words import catalogs

NARRATING = """
import sys, types
from cardtable import Match
from engine.presenters.words import Context
from engine.words.catalogs import Catalogs
from engine.words.narrator import Narrator

match = Match("go_fish", 2)
seats = [types.SimpleNamespace(kind="player", name=name, left=None) for name in ("Ada", "Ben")]
narrator = Narrator(Catalogs().best_for(["en"]), "go_fish", seats, viewer=0)
context = Context(match.events(0), match.view(0).options, match.seats)
print(narrator.names.in_sentence(narrator.sentence(context.events[1], context), of_people=False))
assert not {"service", "gevent"} & set(sys.modules)
"""


def test_an_event_is_told_without_the_service():
    assert subprocess.check_output([sys.executable, "-c", NARRATING]) == b"Ben got 7 cards.\n"


def test_a_games_own_catalog_adds_messages_but_overrides_none_and_adds_no_language(
    monkeypatch, tmp_path
):
    for tag, title in (("en", "Hearts"), ("es", "Corazones"), ("pt", "Copas")):
        (folder := tmp_path / "locales" / tag).mkdir(parents=True)
        (folder / "hearts.ftl").write_text(f"hearts-title = {title}\nwar-title = Peace")
    monkeypatch.setattr(catalogs.GAMES, "locales", lambda: [tmp_path / "locales"])

    languages = [catalogs.Catalogs().best_for([tag]) for tag in ("es", "de", "pt")]

    assert [each.find("hearts-title") for each in languages] == ["Corazones", "Hearts", "Hearts"]
    assert [each.find("war-title") for each in languages] == ["Guerra", "Stechen", "War"]
