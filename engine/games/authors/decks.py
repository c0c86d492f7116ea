"""The decks that Authors can be played with."""

from collections.abc import Collection, Iterator
from typing import Annotated

from engine.authoring import DECKS, doc


class _DecksInFours(Collection[str]):
    """The ids of those whose every rank has four different cards. Packages can add to them."""

    def __contains__(self, id: object) -> bool:
        sets = DECKS[id].sets.values() if isinstance(id, str) and id in DECKS else ()
        return len(sets) > 1 and all(len(cards) == len(set(cards)) == 4 for cards in sets)

    def __iter__(self) -> Iterator[str]:
        return (id for id in DECKS if id in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


DeckId = Annotated[str, doc("A deck in sets of four.", extra={"known": _DecksInFours()})]
