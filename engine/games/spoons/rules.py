"""The rules of Spoons, with its options, moves, events and view."""

from typing import Annotated

from msgspec import field
from msgspec.structs import asdict

from engine.authoring import Call, Seat, Step, doc
from engine.games.common.going_out import KnockedOut, Knockouts
from engine.games.common.passing.rules import PASSING_EVENTS, Pass, PassingGame, PassingView
from engine.games.common.races import Called


class Grab(Call, frozen=True):
    """Grab a spoon."""

    rules = {"type": "You can grab once: with four of a character, or after someone else has."}


class Grabbed(Called, frozen=True):
    """`seat` grabbed for a spoon."""


class SpoonsView(PassingView, frozen=True, kw_only=True):
    """The table in Spoons."""

    spoons: Annotated[int, doc("How many spoons are left in the center.")]


class SpoonsRules(PassingGame, kw_only=True):
    id = "spoons"
    name = "Spoons"
    players = range(3, 11)
    move_types = (Pass, Grab)
    event_types = (*PASSING_EVENTS, Grabbed, KnockedOut)
    endings = {"last_seat_in": "Every other seat has been left without a spoon."}
    call_move = Grab
    call_event = Grabbed

    knockouts: Knockouts = field(default_factory=Knockouts)

    def lose_round(self, seat: Seat, step: Step) -> None:
        self.knockouts.add([seat], step)
        if len(self.knockouts.survivors(self.seats)) == 1:
            step.end_game("last_seat_in")

    def view(self, viewer: Seat | None) -> SpoonsView:
        shared = self.shared_view()
        spoons = len(self.knockouts.survivors(self.seats)) - 1
        return SpoonsView(**asdict(shared), spoons=spoons - len(shared.called))

    def is_out(self, seat: Seat) -> bool:
        return seat in self.knockouts

    def score(self, seat: Seat) -> int:
        return self.knockouts.lasted(seat)
