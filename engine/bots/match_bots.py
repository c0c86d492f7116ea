"""A bot's memory for every seat of a match, so that any seat can get a hint or be taken over."""

from functools import cache
from typing import Self

import msgspec
from msgspec.structs import replace

from engine import referee
from engine.bots.strategy import REACTION_MS, Level, Strategy
from engine.chance import Chance
from engine.fields import Seat
from engine.match import Match
from engine.migrations import FORMAT
from engine.moves import Move, Question
from engine.registry import GAMES


class MatchBots:
    __slots__ = ("_match", "_strategies")

    def __init__(self, match: Match, strategies: list[Strategy]) -> None:
        self._match = match
        self._strategies = strategies

    @classmethod
    def for_match(cls, match: Match) -> Self:
        """The bots of a match that has just been dealt."""
        kind = GAMES[match.game].strategy
        bots = cls(match, [kind(0)] if kind.is_shared else [kind(seat) for seat in match.seats])
        bots.observe()
        return bots

    def observe(self) -> None:
        """Show each seat its own side of the match's last change."""
        notices = referee.last_step(self._match).notices
        for strategy in self._strategies:
            viewer = None if strategy.is_shared else strategy.seat
            for notice in notices:
                strategy.observe(notice.seen_by(viewer))

    def strategy_of(self, seat: Seat) -> Strategy:
        first = self._strategies[0]
        return replace(first, seat=seat) if first.is_shared else self._strategies[seat]

    def choose(self, seat: Seat, level: Level, question: Question) -> Move:
        """An answer to a question that `seat` is being asked."""
        view = self._match.view(seat)
        return self.strategy_of(seat).answer(question, view, level, self._chance("choice", seat))

    def hint(self, seat: Seat) -> Move | None:
        """The hard bot's move, calls first, or None when the seat is asked nothing."""
        for question in (Question.CALL, Question.TURN):
            if seat in referee.asked(self._match, question):
                return self.choose(seat, "hard", question)
        return None

    def reaction_ms(self, seat: Seat, level: Level, typical: int | None = None) -> int:
        """How long a bot takes over a call. It depends on no card."""
        times = REACTION_MS[level]
        if typical:
            times = range(typical - typical // 3, typical + typical // 3 + 1)
        return self._chance("reaction", seat).pick(times)

    def dumps(self, format: int = FORMAT) -> bytes:
        migrations = GAMES[self._match.game].strategy.migrations
        return migrations.downgrade(msgspec.json.encode(self._strategies), format)

    @classmethod
    def loads(cls, match: Match, data: bytes | msgspec.Raw, format: int = FORMAT) -> Self:
        kind = GAMES[match.game].strategy
        return cls(match, _decoder(kind).decode(kind.migrations.upgrade(data, format)))

    def _chance(self, purpose: str, seat: Seat) -> Chance:
        # A stream of its own: asking for a hint must not disturb the deal, and repeats itself.
        return Chance(referee.seed(self._match), f"{purpose}/{seat}/{self._match.moves_made}")


@cache
def _decoder(kind: type[Strategy]) -> msgspec.json.Decoder[list[Strategy]]:
    return msgspec.json.Decoder(list[kind])  # type: ignore[valid-type]
