"""Windows in which several seats may call at once, and who was quickest."""

from typing import Annotated, Literal, Self

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.authoring import Event, Instant, Options, Seat, Step, doc

RaceAlerts = Annotated[
    bool,
    doc(
        "Whether words and highlights announce a race, or players must notice it themselves."
        " By default true, but false where a false call costs a card."
    ),
]


class WindowOptions(Options, frozen=True, kw_only=True):
    window_ms: Annotated[
        int, doc("How long a race or a doubt window stays open.", ge=200, le=86_400_000)
    ] = 5_000


class RaceOptions(WindowOptions, frozen=True, kw_only=True):
    race: Annotated[
        Literal["arrival", "reaction"],
        doc("Rank calls by when they arrive, or by the reaction time that each device reports."),
    ] = "arrival"
    lag_allowance_ms: Annotated[
        int, doc("In a `reaction` race, the most network delay that is forgiven.", ge=0, le=2_000)
    ] = 300
    race_alerts: RaceAlerts | UnsetType = UNSET

    def settled(self, seats: int) -> Self:
        return replace(self, race_alerts=True) if self.race_alerts is UNSET else self

    @property
    def forgiven_ms(self) -> int:
        return self.lag_allowance_ms if self.race == "reaction" else 0


class RaceOpened(Event, frozen=True):
    """A race began: every seat that is still in may call."""

    cues = {"everyone": "race"}


class RaceExpired(Event, frozen=True):
    """The race ran out of time before enough seats had called."""


class Called(Event, frozen=True):
    """The base of each game's own word for a call."""

    seat: Seat


class Race(Struct, forbid_unknown_fields=True):
    entrants: list[Seat]
    needed: int  # the calls that decide it
    opened_at: Instant
    deadline: Instant
    times: dict[Seat, int] = {}  # in the order of arrival

    @classmethod
    def open(cls, entrants: list[Seat], needed: int, options: RaceOptions, step: Step) -> Self:
        step.announce(RaceOpened())
        return cls(entrants, needed, step.now, step.now + options.window_ms)

    def yet_to_call(self) -> list[Seat]:
        return [seat for seat in self.entrants if seat not in self.times]

    def call(self, seat: Seat, options: RaceOptions, step: Step) -> None:
        elapsed = step.now - self.opened_at
        claimed = elapsed if step.reaction_ms is None else step.reaction_ms
        # The clamp is what keeps a lying client's gain within the allowance.
        self.times[seat] = min(elapsed, max(claimed, elapsed - options.forgiven_ms, 0))
        if len(self.times) == self.needed:
            self.deadline = step.now + options.forgiven_ms

    def is_over(self, step: Step) -> bool:
        return step.now >= self.deadline or not self.yet_to_call()

    def ranking(self) -> list[Seat]:
        """The seats that called, quickest first. The sort is stable, so arrival breaks ties."""
        return sorted(self.times, key=self.times.__getitem__)
