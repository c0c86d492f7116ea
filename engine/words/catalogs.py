"""The languages that there are: ours, with each game's own messages and an operator's on top."""

import re
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from threading import RLock

from babel.core import get_global
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

from engine.registry import GAMES
from engine.words.files import ENGLISH as ENGLISH
from engine.words.files import SHIPPED, files_in, language_folders
from engine.words.language import Language

_LONGEST_TAG = 64


class Catalogs:
    """Each language is a folder of Fluent files, which is read when it is first asked for."""

    def __init__(
        self,
        operators_folder: str = "",
        *,
        pause: Callable[[], None] = lambda: None,
        lock: Callable[[], AbstractContextManager[object]] = RLock,
    ) -> None:
        """A server of coroutines gives its own reentrant `lock`, and a `pause` for long work."""
        roots = [SHIPPED, *([Path(operators_folder)] if operators_folder else [])]
        folders = [folder for root in roots for folder in language_folders(root)]
        self._tags = {folder.name.lower(): folder.name for folder in folders}
        # A game's own come first, so that they override no shared message. They add no language,
        # since the shared messages would be missing from it.
        of_games = (folder for root in GAMES.locales() for folder in language_folders(root))
        self._folders = [*of_games, *folders]
        self._loaded: dict[str, Language] = {}
        self._pause, self._loading = pause, lock()

    def best_for(self, wanted: Iterable[str]) -> Language:
        """The first of these tags that we speak, as exactly as we do, or else English."""
        ours = tuple(self._tags)
        nearest = (_nearest(each[:_LONGEST_TAG], ours) for each in wanted)
        return self._language(next(filter(None, nearest), ENGLISH))

    def files_of(self, tag: str) -> list[Path]:
        """In the order in which they override each other: `es-MX` builds on `es`."""
        return [
            path
            for wider in reversed(_ever_wider(tag))
            for folder in self._folders
            if folder.name.lower() == wider
            for path in files_in(folder)
        ]

    def _language(self, tag: str) -> Language:
        if tag not in self._loaded:
            with self._loading:
                if tag not in self._loaded:
                    fallback = None if tag == ENGLISH else self._language(ENGLISH)
                    resources = map(self._parse, self.files_of(tag))
                    self._loaded[tag] = Language(self._tags[tag], resources, fallback, self._pause)
        return self._loaded[tag]

    def _parse(self, path: Path) -> Resource:
        self._pause()
        return FluentParser().parse(path.read_text(encoding="utf-8-sig"))


def _ever_wider(tag: str) -> list[str]:
    parts = tag.lower().replace("_", "-").split("-")[:3]
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


@lru_cache(maxsize=256)
def _nearest(wanted: str, tags: tuple[str, ...]) -> str | None:
    """The tag in the same language and script that says the most of what was asked."""
    asked = _subtags(wanted)
    language, script, region = _likely(asked)
    ranks = {}
    for tag in tags:
        offered = _subtags(tag)
        its_language, its_script, its_region = _likely(offered)
        shared = len(offered) if set(offered[1:]) <= set(asked[1:]) else 0
        if its_language == language and (its_script == script or shared):
            ranks[tag] = (its_script == script, shared, its_region == region)
    return max(ranks, key=ranks.__getitem__, default=None)


def _subtags(tag: str) -> list[str]:
    """Also of a system's name for a locale: `de_DE.UTF-8`, `de_DE@rg=chzzzz`, `zh_CN_#Hans`."""
    return re.split("[-_#]+", re.split(r"[^\w#-]", tag.strip().lower())[0])


def _likely(subtags: list[str]) -> tuple[str, str, str]:
    """Language, script and region, with what is left out filled in: `zh-TW` is `zh-Hant-TW`."""
    language, *rest = subtags
    language = get_global("language_aliases").get(language, language).partition("_")[0]
    rest = list(takewhile(lambda each: len(each) > 1, rest))  # one letter begins an extension
    script = next((each.title() for each in rest if len(each) == 4), "")
    region = next((each.upper() for each in rest if len(each) < 4), "")
    table = get_global("likely_subtags")
    keys = (f"{language}_{script}", f"{language}_{region}", language)
    _, usual_script, usual_region = next((table[k] for k in keys if k in table), "__").split("_")
    return language, script or usual_script, region or usual_region
