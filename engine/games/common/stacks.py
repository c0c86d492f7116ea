"""Games of face-down stacks that nobody sees."""

from typing import Annotated, Literal, Self

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from engine.authoring import Card, Count, Event, Move, Seat, doc
from engine.games.common.house_rules import CharacterCount
from engine.games.common.races import RaceOptions


class ReflexOptions(RaceOptions, frozen=True, kw_only=True):
    false_calls: Annotated[
        Literal["refused", "penalty"],
        doc("Whether a call with no race open is refused, or accepted and costs a card."),
    ] = "refused"
    characters: CharacterCount | UnsetType = UNSET

    def settled(self, seats: int) -> Self:
        if self.race_alerts is UNSET:
            return replace(self, race_alerts=self.false_calls != "penalty")
        return self


class Flip(Move, frozen=True):
    """Turn over the top card of your stack."""

    rules = {"type": "You can only flip on your turn, and not while a race is open."}


class Flipped(Event, frozen=True):
    """`seat` turned `card` face up."""

    seat: Seat
    card: Card


class WonCards(Event, frozen=True):
    """`seat` put `count` cards from the table under its stack."""

    seat: Seat
    count: Count
    cues = {"seat": "gain"}
