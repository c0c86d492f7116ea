"""The client's catalogs agree with each other and with its code."""

import json
import re
from pathlib import Path

import pytest

CLIENT = Path("service/web/client")
CATALOGS = sorted(folder.name for folder in (CLIENT / "strings").iterdir())
CODE = "\n".join(path.read_text() for path in CLIENT.rglob("*.js"))


def placeholders(catalog, language):
    strings = json.loads((CLIENT / "strings" / catalog / f"{language}.json").read_text())
    return {key: set(re.findall(r"{{(\w+)}}", text)) for key, text in strings.items()}


def keys(catalog):
    return {re.sub(r"_(one|other)$", "", key) for key in placeholders(catalog, "en")}


@pytest.mark.parametrize("language", ["es", "de", "fr"])
@pytest.mark.parametrize("catalog", CATALOGS)
def test_a_translation_has_the_keys_and_placeholders_of_the_english(catalog, language):
    assert placeholders(catalog, language) == placeholders(catalog, "en")


def test_no_key_is_in_two_catalogs():
    everything = [key for catalog in CATALOGS for key in keys(catalog)]

    assert len(everything) == len(set(everything))


def test_every_key_is_used_and_every_used_key_exists():
    known = set().union(*map(keys, CATALOGS))
    # A key may be computed, as in t(`level.${level}`).
    families = tuple(re.findall(r"\bt\(\s*`([\w.]+)\$\{", CODE))

    assert {
        key for key in known if f'"{key}"' not in CODE and not key.startswith(families)
    } == set()
    assert set(re.findall(r'\bt\(\s*"([^"]+)"', CODE)) - known == set()
