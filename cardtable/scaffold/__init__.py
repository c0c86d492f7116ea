"""`cardtable new-game`: a package with a small game to start from."""

from collections.abc import Collection
from importlib.resources import files
from pathlib import Path
from string import Template

from engine import InvalidInput
from engine.errors import quoted
from engine.packages.decks import ID, ID_RULE
from engine.packages.words import shipped_prefixes
from engine.registry import GAMES

# Each template, and where it goes.
_FILES = {
    "pyproject.toml": "pyproject.toml",
    "game.py": "cardtable_${id}/__init__.py",
    "rules.md": "cardtable_${id}/rules.md",
    "words.ftl": "cardtable_${id}/locales/en/${id}.ftl",
    "test.py": "test_${id}.py",
}


def write_package(id: str, directory: Path, reserved: Collection[str] = ()) -> list[Path]:
    """Returns the files. It overwrites none."""
    if not ID.fullmatch(id):
        raise InvalidInput("name", f"It must be {ID_RULE}, as in gin_rummy, not {quoted(id)}.")
    if id in (*GAMES, *shipped_prefixes(), *reserved):
        raise InvalidInput("name", f"`{id}` is taken. Choose another.")
    name = id.replace("_", " ").title().strip()
    words = {"id": id, "name": name, "class": f"{name.replace(' ', '')}Game"}
    words["project"] = "-".join(filter(None, ("cardtable", *id.split("_"))))
    paths = {each: directory / Template(path).substitute(words) for each, path in _FILES.items()}
    for path in filter(Path.exists, paths.values()):
        raise InvalidInput("directory", f"{path} exists. Choose another directory.")
    for template, path in paths.items():
        text = files(__name__).joinpath(f"{template}.in").read_text(encoding="utf-8")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(Template(text).substitute(words), encoding="utf-8")
    return list(paths.values())
