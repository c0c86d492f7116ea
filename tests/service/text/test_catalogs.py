"""Our catalogs, and an operator's."""

import subprocess
import sys

import pytest
from fluent.syntax import FluentParser, ast

from engine.registry import GAMES
from engine.words.catalogs import Catalogs
from engine.words.files import SHIPPED
from service.errors import Code
from service.settings import BadSetting
from service.tables.events import TABLE_EVENTS
from service.text.checking import check_folder
from tests.support.client import Api, ok
from tests.support.processes import ROOT

DRAGON = (ROOT / "docs/languages.md").read_text().split("```ftl\n")[1].partition("```")[0]
ONLY_A_PROGRAM_MEETS = {
    *(Code.MALFORMED_JSON, Code.MALFORMED_REQUEST, Code.METHOD_NOT_ALLOWED),
    *(Code.BODY_TOO_LARGE, Code.UNSUPPORTED_MEDIA_TYPE, Code.IDEMPOTENCY_KEY_REUSED),
}


def ids_in(tag):
    files = (FluentParser().parse(path.read_text()) for path in Catalogs().files_of(tag))
    return {each.id.name for file in files for each in file.body if isinstance(each, ast.Message)}


def folder_with(tmp_path, files):
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return str(tmp_path)


def test_every_language_has_every_message():
    english = ids_in("en")
    assert english >= {f"event-{kind.__struct_config__.tag}" for kind in TABLE_EVENTS}
    assert english >= {f"refusal-{code}" for code in set(Code) - ONLY_A_PROGRAM_MEETS}
    assert english >= {f"{g}-{part}" for g in GAMES for part in ("title", "tagline", "how_to_play")}
    for tag in ("es", "de", "fr"):
        assert english - ids_in(tag) == set()


def test_a_copy_of_our_catalogs_passes_the_check_and_is_a_language(tmp_path):
    files = {f"pt/{path.name}": path.read_text() for path in SHIPPED.glob("es/*.ftl")}
    check_folder(folder_with(tmp_path, files))
    assert Catalogs(str(tmp_path)).best_for(["pt-BR"]).find("war-title") == "Guerra"


@pytest.mark.parametrize(
    ("folders", "asked", "used"),
    [
        ("pt-BR", "pt", "pt-BR"),
        ("pt-BR", "pt-PT", "pt-BR"),
        ("pt-AO pt-BR pt-PT", "pt", "pt-BR"),
        ("pt pt-BR", "pt", "pt"),
        ("es-MX", "es-Latn-MX", "es-MX"),
        ("zh zh-Hant", "zh-TW", "zh-Hant"),
        ("zh-CN zh-TW", "zh-Hant-HK", "zh-TW"),
        ("zh-Hans zh-Hant", "zh_HK_#Hans", "zh-Hans"),
        ("zh", "zh-TW", "zh"),
        ("zh-Hant", "zh-CN", "en"),
        ("he", "iw_IL", "he"),
    ],
)
def test_a_tag_finds_the_catalog_that_its_reader_most_likely_reads(tmp_path, folders, asked, used):
    folder = folder_with(tmp_path, {f"{tag}/a.ftl": "war-title = W" for tag in folders.split()})
    assert Catalogs(folder).best_for([asked]).tag == used


def test_an_operator_renames_a_character_and_adds_languages(store, in_process, tmp_path):
    files = {
        "en/dragon.ftl": "\ufeff" + DRAGON.replace("\n", "\r\n"),
        "pt-BR/some.ftl": "event-started = O jogo começa!",
        "es-MX/some.ftl": "war-title = Guerrita",
        "..data/ignored.ftl": "what Kubernetes keeps",
    }
    check_folder(folder := folder_with(tmp_path, files))
    api = Api(in_process(store, CARDTABLE_LOCALES=folder).url)
    table = api.create("go_fish", [{}, {"name": "Ben"}], stacked_deck=["red-cow"], seed="1")

    moves = ok(table.get("", 0, lang="en"))["legal_moves"]
    assert "Ask Ben for Dragons" in [move["label"] for move in moves]
    response = table.get("/events", 0, lang="pt_br")
    assert response.headers["Content-Language"] == "pt-BR"
    texts = [event["text"] for event in response.json()["events"]]
    assert texts[:2] == ["O jogo começa!", "You got 7 cards."]
    mexican, spanish = (ok(api.get("/v1/games/war", lang=lang)) for lang in ("es-MX", "es-AR"))
    assert (mexican["title"], spanish["title"]) == ("Guerrita", "Guerra")
    assert mexican["tagline"] == spanish["tagline"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"stray.ftl": "war-title = War"}, "must hold a folder for each language"),
        ({"english/a.ftl": "war-title = War"}, "english is not named by a language's tag"),
        ({"en/a.po": ""}, "holds no .ftl file"),
        ({"en/a.ftl": "war-title = War\n\nevent-dealt = { $seat"}, r"a.ftl, line 3: Expected"),
        ({"de/a.ftl": "war-title = Kämpfen".encode("latin-1")}, "cannot be read as UTF-8"),
        ({"en/a.ftl": "character-cow = Dragon"}, r"`character-cow` lacks the form `\.a`"),
        ({"en/a.ftl": "caracter-cow = Dragon"}, "Nearest: character-cow"),
        ({"en/a.ftl": "event-dealt = { $sat } got some."}, "Unknown variable 'sat'"),
        ({"en/a.ftl": "event-drew = { KARD($card) }"}, "Unknown function 'KARD'"),
        ({"pt/a.ftl": "event-dealt = { n-cards }"}, "refers to 'n-cards', which pt lacks"),
        ({"en/a.ftl": 'move-draw = { SUIT($suit, form: "x") }'}, r"lacks the form `\.x`"),
    ],
)
def test_a_faulty_catalog_is_one_line(tmp_path, files, complaint):
    with pytest.raises(BadSetting, match=complaint) as caught:
        check_folder(folder_with(tmp_path, files))
    assert "\n" not in str(caught.value)


def test_the_service_does_not_start_with_one(tmp_path):
    settings = {"CARDTABLE_LOCALES": folder_with(tmp_path, {"en/a.ftl": "oops"}), "PORT": "0"}
    command = [sys.executable, "-c", "from service.cli import main; main()", "serve"]
    ended = subprocess.run(command, env=settings, cwd=tmp_path, capture_output=True, text=True)
    [line] = ended.stderr.splitlines()
    assert ended.returncode
    assert "a.ftl, line 1" in line
