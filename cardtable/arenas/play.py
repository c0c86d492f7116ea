"""A match in which built-in bots move by themselves, and the other seats are asked in turn."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec import to_builtins

from engine import Level, Match, referee
from engine.bots.match_bots import MatchBots
from engine.chance import commitment
from engine.fields import Seat
from engine.migrations import FORMAT
from engine.moves import Question, Request, as_json
from engine.records import Mover, RecordedMove

STAND_IN: Level = "easy"


class Play:
    """Time stands still. Calls come first, the quickest first, and an unused window runs out."""

    def __init__(
        self, match: Match, levels: Mapping[Seat, Level], on_change: Callable[[], None]
    ) -> None:
        self.match = match
        self._levels = dict(levels)
        self._on_change = on_change
        self._bots = MatchBots.for_match(match)
        self._declined: set[tuple[Seat, Question]] = set()
        self._moves: list[RecordedMove] = []

    def next_asked(self) -> tuple[Seat, Question] | None:
        """Play on until a seat with no built-in bot is asked something, or the game is over."""
        while not self.match.outcome:
            asked = next((each for each in self._questions() if each not in self._declined), None)
            if asked is None:
                self.match.expire()
                self._changed(expired=True)
            elif (level := self._levels.get(seat := asked[0])) is not None:
                self.move(seat, self._bots.choose(seat, level, asked[1]), by="bot")
            else:
                return asked
        return None

    def move(self, seat: Seat, move: Request, by: Mover = "player") -> None:
        listed = self.match.play(seat, move)
        self._changed(seat=seat, move=dict(as_json(listed)), by=by)

    def decline(self, seat: Seat, question: Question) -> None:
        self._declined.add((seat, question))

    def forfeit(self, seat: Seat) -> None:
        """The seat is placed below all who stay, and a bot plays its cards."""
        above = referee.knocked_out(self.match)
        referee.forfeit(self.match, seat, above=above)
        self._levels |= dict.fromkeys(referee.forfeited(self.match), STAND_IN)
        self._changed(seat=seat, by="player", forfeited=True, above=above or None)

    def record(self, seats: list[dict[str, Any]]) -> dict[str, Any]:
        """Of a game that is over, as a server gives it, with these fields for each seat."""
        match, seed = self.match, referee.seed(self.match)
        for seat in referee.forfeited(match):
            made = sum(move.seat == seat and move.by == "bot" for move in self._moves)
            seats[seat] = {**seats[seat], "stand_in_moves": made}
        record: dict[str, Any] = to_builtins(
            {
                "format": FORMAT,
                "table_id": "",
                "game": match.game,
                "status": "finished",
                "options": match.view().options,
                "seats": [{"seat": seat, **fields} for seat, fields in enumerate(seats)],
                "rigged": True,  # since its seed was chosen
                "seed": seed,
                "seed_commitment": commitment(seed),
                "stacked_deck": [],
                "moves": self._moves,
                "outcome": match.outcome,
            }
        )
        return record

    def _questions(self) -> Iterator[tuple[Seat, Question]]:
        for seat in sorted(referee.asked(self.match, Question.CALL), key=self._reaction_ms):
            yield seat, Question.CALL
        for seat in referee.asked(self.match, Question.TURN):
            yield seat, Question.TURN

    def _reaction_ms(self, seat: Seat) -> int:
        return self._bots.reaction_ms(seat, self._levels.get(seat, "hard"))

    def _changed(self, **recorded: Any) -> None:
        self._moves.append(RecordedMove(referee.last_step(self.match).now, **recorded))
        self._declined.clear()
        self._bots.observe()
        self._on_change()
