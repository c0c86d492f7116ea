"""Loading the games and decks of a package, and finding its faults before anyone plays."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.metadata import EntryPoint
from pathlib import Path

from engine.cards import Deck
from engine.game import Game, folder_of
from engine.packages import decks, games, words

Part = type[Game] | Deck


class FaultyPackage(ValueError):
    """One line that says what is wrong."""


def line(origin: str, fault: str) -> str:
    return " ".join(f"The {origin} is faulty: {fault}".split())


def load(entry: EntryPoint) -> Part:
    try:
        part = entry.load()
    except (Exception, SystemExit) as error:
        raise FaultyPackage(f"{entry.value} cannot be imported: {_named(error)}") from error
    if isinstance(part, Deck) or (isinstance(part, type) and issubclass(part, Game)):
        return part
    raise FaultyPackage(f"{entry.value} is neither a subclass of Game nor a Deck.")


def with_decks(parts: Iterable[Part]) -> list[Part]:
    """Each once, and each game after its deck."""
    listed: list[Part] = []
    for part in parts:
        deck = getattr(part, "deck", None)
        listed += [deck, part] if isinstance(deck, Deck) else [part]
    return list(dict.fromkeys(listed))


def locales_of(parts: Iterable[Part]) -> list[Path]:
    """A game's words lie beside its module, and a deck's beside its art."""
    beside = (p.art and p.art.parent if isinstance(p, Deck) else folder_of(p) for p in parts)
    return list(dict.fromkeys(folder / "locales" for folder in beside if folder))


def check(parts: Sequence[Part], known: Mapping[Part, str]) -> None:
    """Raises FaultyPackage for the first fault. `known` has the origin of all that came before."""
    try:
        fault = next(_faults(parts, known), None)
    except Exception as error:  # the checks run the package's own code
        raise FaultyPackage(f"It cannot be checked: {_named(error)}") from error
    if fault:
        raise FaultyPackage(fault)


def _faults(parts: Sequence[Part], known: Mapping[Part, str]) -> Iterator[str]:
    other_decks = {each: origin for each, origin in known.items() if isinstance(each, Deck)}
    other_games = {each: origin for each, origin in known.items() if not isinstance(each, Deck)}
    for part in parts:
        if isinstance(part, Deck):
            yield from (f"Deck {part.id!r} {each}" for each in decks.faults(part, other_decks))
            other_decks[part] = "the same package"
        else:
            faults = games.faults(part, other_games, other_decks)
            yield from (f"{part.__name__} {each}" for each in faults)
            other_games[part] = "the same package"
    others = {root: origin for each, origin in known.items() for root in locales_of([each])}
    yield from words.faults([root for root in locales_of(parts) if root not in others], others)


def _named(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
