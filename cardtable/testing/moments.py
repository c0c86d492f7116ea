"""A game as the moments after each change, and failures that say how to reach theirs again."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import wraps
from random import Random
from typing import Any, NamedTuple, Self

from cardtable.testing.facts import Facts, Layout, Viewer
from cardtable.testing.tables import Table
from engine import Match, Move
from engine.bots.match_bots import MatchBots
from engine.cards import Card
from engine.chance import Chance
from engine.fields import Instant, Seat
from engine.setup import undealt_game
from engine.step import Step


class CheckFailed(AssertionError):
    """What leaked or broke, and a program that plays up to there."""


class Deal(NamedTuple):
    seed: str
    renaming: dict[Card, Card] = {}  # for a twin, whose deck the seed alone would not give


class Play(NamedTuple):
    seat: Seat
    move: Move
    now: Instant
    reaction_ms: int | None


class Expiry(NamedTuple):
    now: Instant


Action = Deal | Play | Expiry


@dataclass(frozen=True, repr=False, eq=False)
class Moment:
    """A match and its bots just after `action`. Checks share these, so none may change them."""

    table: Table
    facts: Facts
    previous: Self | None
    action: Action
    match: Match
    bots: MatchBots
    notes: dict[Any, Any] = field(default_factory=dict, init=False)  # what has been worked out

    @classmethod
    def dealt(cls, table: Table, facts: Facts, deal: Deal) -> "Moment":
        match = start(table, deal)
        return Moment(table, facts, None, deal, match, MatchBots.for_match(match))

    def then(self, action: Action) -> "Moment":
        """The next moment, reached as a server would: from what was stored."""
        match = Match.loads(self.match.dumps())
        bots = self.bots.loads(match, self.bots.dumps())
        apply(action, match)
        bots.observe()
        return Moment(self.table, self.facts, self, action, match, bots)

    @property
    def game(self) -> Any:
        return self.match._game

    @property
    def move(self) -> Move | None:
        return self.action.move if isinstance(self.action, Play) else None

    @property
    def viewers(self) -> list[Viewer]:
        return [*self.match.seats, None]

    def looking_back(self) -> Iterator["Moment"]:
        """This moment and every earlier one, latest first."""
        moment: Moment | None = self
        while moment:
            yield moment
            moment = moment.previous

    def dice(self) -> Random:
        return Random(repr(self))

    def __repr__(self) -> str:
        return f"<{self.table} after {self.match.moves_made} moves, at {self.action}>"

    # What the facts say of it

    def layout(self, viewer: Viewer) -> Layout:
        if viewer not in self.notes:
            self.notes[viewer] = self.facts.layout(self, viewer)
        layout: Layout = self.notes[viewer]
        return layout

    def visible(self, viewer: Viewer) -> set[Card]:
        return {card for holding in self.layout(viewer).values() for card in holding.visible}

    def known(self, viewer: Viewer) -> set[Card]:
        return self.visible(viewer).union(self.facts.remembered(self, viewer))

    def shown_in_passing(self, viewer: Viewer) -> set[Card]:
        return set(self.facts.shown_in_passing(self, viewer))

    def witnessed(self, viewer: Viewer) -> set[Card]:
        """Every card that the viewer knew just before, during or just after the last change."""
        before = self.previous.known(viewer) if self.previous else set()
        return before | self.shown_in_passing(viewer) | self.known(viewer)

    # Failing

    def require(self, holds: object, complaint: str) -> None:
        if not holds:
            raise CheckFailed(self.report(complaint))

    def report(self, complaint: str, *later: Action) -> str:
        history = list(self.looking_back())[::-1]
        is_timed = any(moment.match.deadline is not None for moment in history)
        return report(complaint, self.table, [*(each.action for each in history), *later], is_timed)

    @contextmanager
    def blamed(self, *later: Action) -> Iterator[None]:
        """Reports any error as a failure at this moment, or at the actions that follow it."""
        try:
            yield
        except CheckFailed:
            raise
        except Exception as error:
            raise CheckFailed(self.report(described(error), *later)) from error


def at_each(check: Callable[[Moment], None]) -> Callable[[Iterable[Moment]], None]:
    @wraps(check)
    def check_all(moments: Iterable[Moment]) -> None:
        for moment in moments:
            with moment.blamed():
                check(moment)

    return check_all


def start(table: Table, deal: Deal) -> Match:
    game, seats, options = table
    if not deal.renaming:
        return Match(game, seats, options=options, seed=deal.seed)
    # A stacked deck would use up less of the seed, and so change every later shuffle.
    step, state = Step(Chance(deal.seed), 0), undealt_game(*table)
    state.set_up([deal.renaming.get(c, c) for c in step.chance.shuffled(state.cards())], step)
    match = Match._restored(state, step.chance, 0, 0, None, ())
    match._finish(step)
    return match


def apply(action: Action, match: Match) -> None:
    match action:
        case Play(seat, move, now, reaction_ms):
            match.play(seat, move, now=now, reaction_ms=reaction_ms)
        case Expiry(now):
            match.expire(now=now)


def who(viewer: Viewer) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"


def described(error: Exception) -> str:
    return (
        str(error) if isinstance(error, AssertionError) and error.args else f"It raised {error!r}."
    )


def report(complaint: str, table: Table, actions: Iterable[Action], is_timed: bool = False) -> str:
    lines = []
    for action in actions:
        match action:
            case Deal(seed):
                terms = f"{table.game!r}, {table.seats}, options={table.options}, seed={seed!r}"
                lines.append(f"match = cardtable.Match({terms})")
            case Play(seat, move, now, reaction_ms):
                timing = f", now={now}, reaction_ms={reaction_ms}" if is_timed else ""
                lines.append(f"match.play({seat}, {move.id!r}{timing})")
            case Expiry(now):
                lines.append(f"match.expire(now={now})")
    return "\n".join((complaint, "", "The seed and the moves that repeat it:", *lines))
