"""What can be wrong with a package's catalogs, which share their message ids with all others."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from engine.words.files import (
    ENGLISH,
    SHIPPED,
    FaultyCatalog,
    entries_of,
    files_in,
    language_folders,
)

_OF_DECKS = ("card", "rank", "suit")


@cache
def shipped_messages() -> frozenset[str]:
    """Their ids. Parsing the files would take a hundred times as long."""
    text = "".join(path.read_text(encoding="utf-8") for path in files_in(SHIPPED / ENGLISH))
    return frozenset(re.findall(r"^([a-z][\w-]*) *=", text, re.MULTILINE))


def shipped_prefixes() -> set[str]:
    return {name.partition("-")[0] for name in shipped_messages()}


def faults(roots: Sequence[Path], others: Mapping[Path, str]) -> Iterator[str]:
    try:
        own = [each for root in roots for each in _messages(root)]
    except FaultyCatalog as fault:
        yield str(fault)
        return
    taken = {name: origin for root, origin in others.items() for _, name in own and _messages(root)}
    shared = shipped_prefixes().difference(_OF_DECKS)
    for path, name in own:
        if name in shipped_messages() or name.partition("-")[0] in shared:
            yield f"{path}: `{name}` would reach other games. Begin it with your game's id."
        if name in taken:
            yield f"{path}: `{name}` is a message of {taken[name]} too."


def _messages(root: Path) -> list[tuple[Path, str]]:
    paths = (path for folder in language_folders(root) for path in files_in(folder))
    return [(path, name) for path in paths for name, _ in entries_of(path)]
