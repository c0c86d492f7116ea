"""Every game that can be played: our fourteen, and those of the installed packages."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import contextmanager
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from threading import RLock

from engine import packages
from engine.cards import DECK_OF, DECKS, Deck
from engine.game import Game
from engine.games.authors import Authors
from engine.games.crazy_cows import CrazyCows
from engine.games.go_fish import GoFish
from engine.games.i_doubt_it import IDoubtIt
from engine.games.kings import Kings
from engine.games.memory import Memory
from engine.games.old_maid import OldMaid
from engine.games.pig import Pig
from engine.games.rummy import Rummy
from engine.games.slap_sloth import SlapSloth
from engine.games.snap import Snap
from engine.games.spoons import Spoons
from engine.games.stealing_bundles import StealingBundles
from engine.games.war import War
from engine.packages import FaultyPackage, Part

GROUP = "cardtable.games"

BUILT_IN: tuple[type[Game], ...] = (
    GoFish,
    OldMaid,
    CrazyCows,
    Rummy,
    Memory,
    IDoubtIt,
    Spoons,
    Pig,
    War,
    SlapSloth,
    Snap,
    StealingBundles,
    Authors,
    Kings,
)


class Registry(MutableMapping[str, type[Game]]):
    """The games by id. Packages import this module, so they are loaded only at its first use.

    A faulty package is left out whole, and named in `faults`.
    """

    def __init__(self) -> None:
        self._games = {game.id: game for game in BUILT_IN}
        self._origins: dict[Part, str] = {}
        self._faults: list[str] = []
        self._has_begun = self._is_loaded = False
        self._loading = RLock()

    def __getitem__(self, game_id: str) -> type[Game]:
        return (self._games if self._is_loaded else self._all())[game_id]

    def __contains__(self, game_id: object) -> bool:
        return game_id in (self._games if self._is_loaded else self._all())

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def __setitem__(self, game_id: str, game: type[Game]) -> None:
        self._all()[game_id] = game

    def __delitem__(self, game_id: str) -> None:
        del self._all()[game_id]

    @property
    def faults(self) -> list[str]:
        self._all()
        return self._faults

    def origin_of(self, part: Part) -> str:
        """The package that brought a game or a deck, as a sentence would call it."""
        return self._origins.get(part, "Cardtable")

    def locales(self) -> list[Path]:
        """The folders in which games and decks have words of their own."""
        return packages.locales_of([*self.values(), *DECKS.values()])

    def load(self, entries: Iterable[EntryPoint]) -> None:
        """Add these packages. Called before the first use, it replaces the installed ones."""
        self._has_begun = True
        by_origin = defaultdict(list)
        for entry in sorted(entries, key=lambda each: each.name):
            by_origin[f"package {entry.dist.name if entry.dist else entry.module}"].append(entry)
        for origin, its_entries in sorted(by_origin.items()):
            try:
                self._add(origin, list(map(packages.load, its_entries)))
            except FaultyPackage as fault:
                self._faults.append(packages.line(origin, str(fault)))
        self._is_loaded = True

    @contextmanager
    def including(self, *parts: Part) -> Iterator[None]:
        """Check games and decks that are not installed, and have them for a while."""
        self._all()
        added = self._add("the package under test", parts)
        try:
            yield
        finally:
            for part in added:
                self._remove(part)

    def _all(self) -> dict[str, type[Game]]:
        if not self._is_loaded:
            with self._loading:
                if not self._has_begun:
                    self.load(entry_points(group=GROUP))
        return self._games

    def _add(self, origin: str, parts: Iterable[Part]) -> list[Part]:
        known: list[Part] = [*self._games.values(), *DECKS.values()]
        new = [part for part in packages.with_decks(parts) if part not in known]
        packages.check(new, {part: self.origin_of(part) for part in known})
        for part in new:
            self._origins[part] = origin
            if isinstance(part, Deck):
                DECKS[part.id] = part
                DECK_OF.update(dict.fromkeys(part.cards, part))
            else:
                self._games[part.id] = part
        return new

    def _remove(self, part: Part) -> None:
        del self._origins[part]
        if isinstance(part, Deck):
            del DECKS[part.id]
            for card in set(part.cards):
                del DECK_OF[card]
        else:
            del self._games[part.id]


GAMES = Registry()
