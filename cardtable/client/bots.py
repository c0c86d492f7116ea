"""A bot in a seat on a server: what it has seen, and what it wants to do."""

from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter
from uuid import uuid4

from cardtable.arenas.game import OwnBot, Player
from cardtable.client.transport import Json
from cardtable.client.updates import events_of, view_of
from engine import Bot, IllegalMove, InvalidInput, Move, moves
from engine.arguments import wrong_type
from engine.bots.strategy import check_level
from engine.game import Game
from engine.setup import find_game
from engine.text.writer import must_move


class SeatedBot:
    """It shows the bot each version's events once and in order, as a local match would."""

    def __init__(self, player: Player) -> None:
        if isinstance(player, str):
            check_level(player, "player")
        elif not callable(player):
            raise wrong_type("player", "a level, or a class or function that makes a bot", player)
        self._player = player
        self._bot: OwnBot | None = None
        self.table: Json = {}
        self.seen = 0  # the last version whose events the bot has had
        self.declined: int | None = None  # the version at which it last chose None
        self.move: Json | None = None  # kept with its idempotency key until it is answered

    @property
    def is_behind(self) -> bool:
        return not self.table or self.seen < self.table["version"]

    @property
    def is_done(self) -> bool:
        return not self.is_behind and self.table["status"] not in ("waiting", "playing")

    @property
    def can_wait_for_turn(self) -> bool:
        """`my_turn` would answer at once for a call that was let go by, and never for a break."""
        return self.declined != self.seen and "round_break_ms" not in self.table

    @property
    def owes_ready(self) -> bool:
        seat = self.table["seats"][self.table["you"]]
        return "break_deadline" in self.table and not (seat.get("ready") or seat.get("forfeited"))

    def take_in(self, update: Json) -> None:
        self.table, self.move = update["table"], None
        if "you" not in self.table:
            raise InvalidInput("table", "A bot needs a seat. This is the host or a spectator.")
        if self.table["version"] < self.seen:
            # The store has lost its last changes, so the bot remembers what never happened.
            self._bot, self.seen, self.declined = None, 0, None
            return
        game = find_game(self.table["game"])
        if game.id in self.table:
            self._observe(game, [each for each in update["events"] if each["version"] > self.seen])
        self.seen = max(self.seen, update.get("cursor", self.table["version"]))
        if self.table["legal_moves"] and not self.is_behind and self.declined != self.seen:
            self._choose(game)

    def _observe(self, game: type[Game], sent: list[Json]) -> None:
        if self._bot is None:
            # Not before the deal, when a seat's number may still change.
            player, seat = self._player, self.table["you"]
            self._bot = player(seat) if callable(player) else Bot(game.id, seat, player)
        for _, of_one_version in groupby(sent, itemgetter("version")):
            if events := events_of(game, of_one_version):
                self._bot.observe(events)

    def _choose(self, game: type[Game]) -> None:
        view = view_of(game, self.table)
        assert view
        assert self._bot
        chosen = self._bot.choose(view)
        if chosen is None and not must_move(view):
            self.declined = self.seen
            return
        if not isinstance(chosen, Move | str | Mapping):
            raise IllegalMove(f"The bot in seat {view.you} chose {chosen!r}, which is no move.")
        listed = moves.find(chosen, view.legal_moves, game.move_types)
        self.move = {"move": listed, "version": self.seen, "idempotency_key": str(uuid4())}
