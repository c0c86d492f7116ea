"""What piles report. Each event names its cards only to those who see them."""

from typing import Annotated

from engine.cards import Card
from engine.events import Cue, Event
from engine.fields import Count, Seat, doc

ZoneName = Annotated[str, doc("A zone, as the game's view names it.")]

HANDS, DRAW_PILE = "hands", "draw_pile"  # the zones that every game has


class Moved(Event, frozen=True):
    """`count` cards went from `from_zone` to `to_zone`, which are `seat`'s and `target`'s if they
    have owners. Whoever sees either zone sees the `cards`."""

    from_zone: ZoneName
    to_zone: ZoneName
    count: Count
    seat: Seat | None = None
    target: Seat | None = None
    cards: tuple[Card, ...] | None = None
    from_top: Annotated[bool, doc("True if they came off the top, one by one.")] = False
    emptied: Annotated[bool, doc("True if no card stayed behind.")] = False
    under: Annotated[bool, doc("True if they went to the bottom.")] = False

    def cue_for(self, viewer: Seat | None) -> Cue | None:
        if viewer is None or self.seat == self.target or self.from_zone == DRAW_PILE:
            return None
        if viewer == self.target:
            return "gain"
        return "loss" if viewer == self.seat and self.target is not None else None


class Showed(Event, frozen=True):
    """`count` cards of `from_zone` were shown, and stay there. Those who looked see the `cards`."""

    from_zone: ZoneName
    count: Count
    seat: Seat | None = None
    cards: tuple[Card, ...] | None = None
    from_top: Annotated[bool, doc("True if they came off the top, one by one.")] = False


class Shuffled(Event, frozen=True):
    """`from_zone` was shuffled."""

    from_zone: ZoneName
    seat: Seat | None = None
    cues = {"everyone": "deal"}


class Scored(Event, frozen=True):
    """`seats`, which are one seat or a team, got `points`."""

    seats: tuple[Seat, ...]
    points: Annotated[int, doc("What is added to a score. It can be below zero.")]


def pile_id(zone: str, owner: Seat | None) -> str:
    return zone if owner is None else f"{zone}-{owner}"
