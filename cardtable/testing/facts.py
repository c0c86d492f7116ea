"""Where a game's cards lie and who may see them, by its rules and not by the code under test."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from msgspec import json

from engine import Level, View
from engine.cards import DECK_OF, Card
from engine.fields import Seat
from engine.game import Game

if TYPE_CHECKING:  # a moment has its game's facts
    from cardtable.testing.moments import Moment

T = TypeVar("T")

Viewer = Seat | None
Renaming = Mapping[Card, Card]

_STRING = re.compile(r'(?<=")[\w-]+(?=")')


class Holding(NamedTuple):
    """The cards in one place, and those of them that one viewer sees."""

    cards: Sequence[Card]
    visible: Sequence[Card]


Layout = Mapping[Any, Holding]


class Facts(ABC):
    """The suite cannot ask a game what is secret, or a leak would excuse itself."""

    level: Level = "hard"  # of the best bot that plays the suite's games

    @abstractmethod
    def layout(self, moment: "Moment", viewer: Viewer) -> Layout:
        """Every place of `moment.game`, under any name. A viewer of None is a spectator."""

    def shown_in_passing(self, moment: "Moment", viewer: Viewer) -> Iterable[Card]:
        """Cards that the last move showed, though they may be out of sight again."""
        return ()

    def remembered(self, moment: "Moment", viewer: Viewer) -> Iterable[Card]:
        """Cards that are out of sight, but that the rules may take the viewer to know."""
        return ()

    def uncovered(self, moment: "Moment") -> Iterable[Card]:
        """Cards that the last move can bring back into sight with no event that names them."""
        return ()

    def cards_in(self, view: View) -> Collection[Card]:
        return cards_named([view.hand, view.table])

    def cards_in_scene(self, moment: "Moment", viewer: Viewer) -> Iterable[Card]:
        return (card for holding in moment.layout(viewer).values() for card in holding.visible)

    def has_motions(self, zone: str, moment: "Moment") -> bool:
        """False for a zone of the scene whose count the motions need not keep."""
        return True

    def rearranged(self, game: Game, renaming: Renaming) -> Game:
        """A field whose name begins with `last_` is history, wherever its cards have gone since."""
        twin = renamed(game, renaming)
        for name in game.__struct_fields__:
            if name.startswith("last_"):
                setattr(twin, name, getattr(game, name))
        return twin


def cards_named(value: Any) -> set[Card]:
    return {word for word in _STRING.findall(json.encode(value).decode()) if word in DECK_OF}


def renamed(value: T, renaming: Renaming) -> T:
    return json.decode(renamed_in(json.encode(value), renaming), type=type(value))


def renamed_in(encoded: bytes, renaming: Renaming) -> bytes:
    return _STRING.sub(lambda word: renaming.get(word[0], word[0]), encoded.decode()).encode()
