"""A game's view: each zone as the viewer sees it, and every other field as it is."""

from collections.abc import Iterator
from copy import copy
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from msgspec import defstruct

from engine.cards import Card
from engine.fields import Count, Seat, doc
from engine.views import Shown, View
from engine.zones.events import HANDS, pile_id
from engine.zones.fields import Field
from engine.zones.piles import AnyZone

if TYPE_CHECKING:  # a game makes its view
    from engine.zones.game import ZoneGame


class PileView(Shown, frozen=True):
    """The cards in a zone."""

    count: Count
    cards: Annotated[list[Card] | None, doc("If the viewer sees them. The last is the top.")] = None
    seat: Annotated[Seat | None, doc("Whose they are.")] = None


class SeatNumber(Shown, frozen=True):
    """A number that belongs to a seat."""

    seat: Seat
    number: int


class SeenPile(NamedTuple):
    zone: AnyZone
    owner: Seat | None
    size: int
    cards: list[Card] | None

    @property
    def id(self) -> str:
        return pile_id(self.zone.name, self.owner)


def view_type_for(game: "type[ZoneGame]") -> type[Shown]:
    fields: list[Any] = [
        (zone.name, list[PileView] if zone.is_per_seat else PileView) for zone in _on_table(game)
    ]
    for field in game.public_fields:
        hint = list[SeatNumber] if field.shape == "by_seat" else field.hint
        fields.append((field.name, hint, None) if field.shape == "optional" else (field.name, hint))
    about = {"__doc__": f"The table in {game.__name__}."}
    made: Any = defstruct(
        f"{game.__name__}View", fields, bases=(Shown,), namespace=about, kw_only=True
    )
    return made  # type: ignore[no-any-return]


def view_of(game: "ZoneGame", viewer: Seat | None) -> Shown:
    shown: dict[str, Any] = {}
    for zone in _on_table(type(game)):
        piles = []
        for owner in zone.owners(game.seats):
            cards = game.piles[pile_id(zone.name, owner)]
            seen = list(cards) if zone.shows(owner, viewer) else None
            piles.append(PileView(len(cards), seen, owner))
        shown[zone.name] = piles if zone.is_per_seat else piles[0]
    for field in game.public_fields:
        value = getattr(game, field.name)
        is_by_seat = field.shape == "by_seat"
        shown[field.name] = (
            [SeatNumber(*each) for each in value.items()] if is_by_seat else copy(value)
        )
    return game.view_type(**shown)


def piles_in(game: "type[ZoneGame]", view: View) -> Iterator[SeenPile]:
    for seat, standing in enumerate(view.seats):
        yield SeenPile(
            game.hands, seat, standing.card_count, view.hand if seat == view.you else None
        )
    for zone in _on_table(game):
        shown = getattr(view.table, zone.name)
        for pile in shown if zone.is_per_seat else [shown]:
            yield SeenPile(zone, pile.seat, pile.count, pile.cards)


def value_in(view: View, field: Field) -> Any:
    """A copy of a field, as the game itself has it."""
    value = getattr(view.table, field.name)
    return {each.seat: each.number for each in value} if field.shape == "by_seat" else copy(value)


def state_of(game: "type[ZoneGame]", view: View, piles: dict[str, list[Card]]) -> "ZoneGame":
    """The game that `view` shows, if its cards lie as in `piles`."""
    fields = {field.name: value_in(view, field) for field in game.public_fields}
    cards = {pile: list(cards) for pile, cards in piles.items()}
    return game(seat_count=len(view.seats), options=view.options, piles=cards, **fields)


def _on_table(game: "type[ZoneGame]") -> list[AnyZone]:
    """Hands are left out, since every game's view has `hand` and each seat's count."""
    return [zone for zone in game.zones.values() if zone.name != HANDS]
