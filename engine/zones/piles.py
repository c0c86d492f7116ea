"""Zones, as a game declares them, and the piles of cards that lie in them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, Literal, NoReturn, Self, TypeVar, get_args, overload

from msgspec.structs import replace

from engine import places
from engine.cards import Card
from engine.errors import unknown
from engine.fields import Seat
from engine.step import Step
from engine.zones.events import DRAW_PILE, HANDS, Moved, Showed, Shuffled, pile_id

if TYPE_CHECKING:  # a game declares its zones
    from engine.zones.game import ZoneGame

T = TypeVar("T")

SeenBy = Literal["all", "owner", "nobody"]
Cards = Card | Iterable[Card] | int  # one card, several, or up to so many


class AnyZone:
    is_per_seat: bool
    name: str

    def __init__(self, *, seen_by: SeenBy, top_only: bool = False) -> None:
        """With `top_only` the scene draws only the top card of a pile that is seen."""
        choices = [each for each in get_args(SeenBy) if self.is_per_seat or each != "owner"]
        if seen_by not in choices:
            raise TypeError(unknown("`seen_by`", str(seen_by), choices))
        self.seen_by, self.top_only = seen_by, top_only

    def __set_name__(self, game: type, name: str) -> None:
        self.name = name
        self._place = {HANDS: places.HAND, DRAW_PILE: places.DRAW_PILE}.get(
            name, places.Place(name)
        )

    def owners(self, seats: range) -> Sequence[Seat | None]:
        return seats if self.is_per_seat else [None]

    def place(self, owner: Seat | None = None) -> places.Place:
        return self._place if owner is None else self._place[owner]

    def shows(self, owner: Seat | None, viewer: Seat | None) -> bool:
        return self.seen_by == "all" or (self.seen_by == "owner" and owner == viewer)


class _Attribute(AnyZone, Generic[T]):
    """On a game, a zone gives its pile, or one for each seat."""

    @overload
    def __get__(self, game: None, kind: type) -> Self: ...
    @overload
    def __get__(self, game: "ZoneGame", kind: type) -> T: ...
    def __get__(self, game: "ZoneGame | None", kind: type) -> Any:
        return self if game is None else game._table.zones[self.name]

    def __set__(self, game: "ZoneGame", value: NoReturn) -> None:
        raise TypeError(f"`{self.name}` is a zone, so its cards change only by `move`.")


class SeatZone(_Attribute[tuple["Pile", ...]]):
    is_per_seat = True


class Zone(_Attribute["Pile"]):
    """A place for cards, and who sees them. Everyone sees how many there are."""

    is_per_seat = False
    per_seat = SeatZone


class Table:
    """The piles of one game, and the change to which they report."""

    def __init__(self, game: "ZoneGame") -> None:
        self.step: Step | None = None
        self.is_watched = True  # False in a bot's playout, where events would go unread
        self.order = _order_of(tuple(game.cards()))
        self.zones: dict[str, Pile | tuple[Pile, ...]] = {}
        for zone in game.zones.values():
            piles = tuple(
                Pile(self, zone, owner, game.piles.setdefault(pile_id(zone.name, owner), []))
                for owner in zone.owners(game.seats)
            )
            self.zones[zone.name] = piles if zone.is_per_seat else piles[0]

    def open_step(self) -> Step:
        if self.step is None:
            raise TypeError("The game can change only within `start_round` and `apply`.")
        return self.step


class Pile(Sequence[Card]):
    """The cards in a zone. The last is the top, where cards arrive and a number of them leaves.

    Cards that only their owner sees are held, and have no top. They stay in the deck's order, which
    tells nobody when each came, and a number of them is taken at random.
    """

    __slots__ = ("_cards", "_is_held", "_owner", "_table", "_zone")

    def __init__(self, table: Table, zone: AnyZone, owner: Seat | None, cards: list[Card]) -> None:
        self._table, self._zone, self._owner, self._cards = table, zone, owner, cards
        self._is_held = zone.seen_by == "owner"

    def move(self, cards: Cards, *, to: "Pile", under: bool = False) -> list[Card]:
        """Move cards onto another pile, or `under` it, and return them."""
        if not isinstance(to, Pile):
            raise TypeError(f"`to` must be one pile, such as `self.hands[seat]`, not {to!r}.")
        step, moved = self._table.open_step(), self._find(cards)
        from_top = isinstance(cards, int) and not self._is_held
        if from_top:
            del self._cards[len(self._cards) - len(moved) :]
        else:
            self._cards.reverse()  # of two like cards, the upper one goes
            for card in moved:
                self._cards.remove(card)
            self._cards.reverse()
        emptied = not self._cards
        at = 0 if under else len(to._cards)
        to._cards[at:at] = moved
        if to._is_held:
            to._cards.sort(key=self._table.order)
        if moved and self._table.is_watched:
            route = self._zone.name, to._zone.name, len(moved), self._owner, to._owner
            event = Moved(*route, tuple(moved), from_top, emptied, under)
            is_public = "all" in (self._zone.seen_by, to._zone.seen_by)
            _tell(step, event, None if is_public else {*self._insiders(), *to._insiders()})
        return moved

    def move_all(self, *, to: "Pile") -> list[Card]:
        return self.move(self._cards, to=to)

    def reveal(self, cards: Cards, *, to: Iterable[Seat] | None = None) -> list[Card]:
        """Show cards to everyone, or `to` some seats, and return them. They stay where they are."""
        step, shown = self._table.open_step(), self._find(cards)
        if shown and self._table.is_watched:
            from_top = isinstance(cards, int) and not self._is_held
            event = Showed(self._zone.name, len(shown), self._owner, tuple(shown), from_top)
            _tell(step, event, None if to is None else {*to, *self._insiders()})
        return shown

    def shuffle(self) -> None:
        step = self._table.open_step()
        if not self._is_held:
            self._cards[:] = step.chance.shuffled(self._cards)
        step.announce(Shuffled(self._zone.name, self._owner))

    def _find(self, cards: Cards) -> list[Card]:
        if isinstance(cards, int):
            if cards < 0:
                raise ValueError(f"`{self._zone.name}` cannot give {cards} cards.")
            if self._is_held:
                return self._table.open_step().chance.shuffled(self._cards)[:cards]
            return self._cards[: -cards - 1 : -1]
        found = [cards] if isinstance(cards, str) else list(cards)
        for card in found:
            if found.count(card) > self._cards.count(card):
                raise ValueError(f"`{pile_id(self._zone.name, self._owner)}` lacks {card}.")
        return found

    def _insiders(self) -> list[Seat]:
        return [self._owner] if self._is_held and self._owner is not None else []

    @overload
    def __getitem__(self, index: int) -> Card: ...
    @overload
    def __getitem__(self, index: slice) -> list[Card]: ...
    def __getitem__(self, index: int | slice) -> Card | list[Card]:
        return self._cards[index]

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __contains__(self, card: object) -> bool:
        return card in self._cards

    def __repr__(self) -> str:
        return f"<{pile_id(self._zone.name, self._owner)}: {self._cards}>"


@lru_cache(maxsize=64)
def _order_of(cards: tuple[Card, ...]) -> Callable[[Card], int]:
    return {card: position for position, card in enumerate(cards)}.__getitem__


def _tell(step: Step, event: Moved | Showed, insiders: set[Seat] | None) -> None:
    """With no list of insiders, everyone sees the cards."""
    if insiders is None:
        step.announce(event)
    elif insiders:
        step.confide(event, to=sorted(insiders), others_see=replace(event, cards=None))
    else:
        step.announce(replace(event, cards=None))
