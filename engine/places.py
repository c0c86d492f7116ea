"""Where cards lie, and how an event moves them. Trackers and motions both follow this."""

from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Card
from engine.fields import Position, Seat


class Place(Struct, frozen=True, cache_hash=True):
    """A place for cards. Where each seat has one, `place[seat]` is that seat's."""

    name: str
    # The id of the scene's zone that draws it, with `{}` for the seat. By default its name.
    zone: str | None = None
    # Which card leaves it: the first, the last, any that is chosen, or the one at a position of
    # a grid, where the others never shift. A card that arrives goes last.
    takes: Literal["first", "last", "any", "position"] = "first"
    owners_zone: str | None = None  # if its own seat sees it in another zone than the rest do
    numbers: tuple[int, ...] = ()  # its seat, and then which of that seat's it is

    def __getitem__(self, number: int) -> "Place":
        return _numbered(self, number)

    def zone_for(self, viewer: Seat | None) -> str:
        if self.owners_zone and self.numbers[0] == viewer:
            return self.owners_zone
        if self.zone:
            return self.zone.format(*self.numbers)
        return "-".join((self.name, *map(str, self.numbers)))


@cache
def _numbered(place: Place, number: int) -> Place:
    return replace(place, numbers=(*place.numbers, number))


DRAW_PILE = Place("draw")  # where the shuffled deck lies as a game or a round begins
HAND = Place("hand", zone="seat-{}", takes="any", owners_zone="hand")


class Transfer(Struct, frozen=True):
    """Cards go from one place to another. With the same place for both, they are turned over."""

    source: Place
    target: Place
    # None is for all that lie there. No motion can tell that, so one zone must draw both places.
    count: int | None = 1
    cards: tuple[Card, ...] = ()  # all of them, in order, if the event shows them
    source_index: Position | None = None  # in a grid, or if not the card that the place gives
    target_index: Position | None = None  # in a grid, or if not last
    shuffled: bool = False  # among themselves, on the way

    @classmethod
    def of(
        cls,
        source: Place,
        target: Place,
        *cards: Card | None,
        source_index: Position | None = None,
        target_index: Position | None = None,
    ) -> "Transfer":
        """Of these cards. None stands for one that the viewer does not see."""
        seen = tuple(filter(None, cards))
        return cls(source, target, len(cards), seen, source_index, target_index)

    @classmethod
    def turn_over(cls, place: Place, index: Position, card: Card | None = None) -> "Transfer":
        return cls.of(place, place, card, source_index=index, target_index=index)
