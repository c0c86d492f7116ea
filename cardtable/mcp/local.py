"""Games in this process, against built-in bots. Time stands still while the agent thinks."""

from collections.abc import Mapping
from threading import Lock
from typing import Any

from cardtable.arenas.play import Play
from cardtable.mcp.seats import TOO_LATE, Listed, Look
from cardtable.text import language_of, read_move, writer_for
from engine import GameOver, IllegalMove, Level, Match, Refusal
from engine.game import options_type
from engine.registry import GAMES
from engine.setup import find_game
from engine.text.rules import rules_in
from engine.text.writer import Writer
from engine.words.catalogs import ENGLISH

AGENT = 0  # its seat

_NEEDS_A_SERVER = "Only bots play here. To play with people, start `cardtable mcp` with --url."


class LocalVenue:
    def __init__(self, seed: str | None = None) -> None:
        self._seed = seed

    def games(self) -> list[Listed]:
        find = language_of(ENGLISH).find
        return [
            Listed(
                game.id,
                game.players,
                find(f"{game.id}-tagline") or game.name,
                list(options_type(game).__struct_fields__),
            )
            for game in GAMES.values()
        ]

    def new_game(
        self,
        game: str,
        players: int | None,
        people: int,
        level: Level,
        options: Mapping[str, Any],
        name: str | None,
    ) -> "LocalSeat":
        if people:
            raise Refusal(_NEEDS_A_SERVER)
        seats = find_game(game).players[0] if players is None else players
        return LocalSeat(Match(game, seats, options=options, seed=self._seed), level)

    def join(self, code: str, name: str | None) -> "LocalSeat":
        raise Refusal(_NEEDS_A_SERVER)


class LocalSeat:
    def __init__(self, match: Match, level: Level) -> None:
        self._match, self._game = match, find_game(match.game)
        self.introduction = rules_in(language_of(ENGLISH), self._game)
        self._lock = Lock()  # a client may call several tools at once
        self._changes = [match.events(AGENT)]
        bots = {seat: level for seat in match.seats if seat != AGENT}
        self._play = Play(match, bots, lambda: self._changes.append(match.events(AGENT)))

    def look(self, after: int, wait: float) -> Look:
        with self._lock:
            self._play.next_asked()
            writer = self._writer()
            return Look(writer.text(writer.sentences(self._changes[after:])), len(self._changes))

    def move(self, reply: str, version: int, wait: float) -> None:
        with self._lock:
            asked = self._play.next_asked()
            if asked is None:
                raise GameOver("The game is over.")
            if version != len(self._changes):
                raise IllegalMove(TOO_LATE)
            if move := read_move(reply, self._writer()):
                self._play.move(AGENT, move)
            else:
                self._play.decline(*asked)

    def _writer(self) -> Writer:
        return writer_for(self._game, self._match.view(AGENT), language_of(ENGLISH))
