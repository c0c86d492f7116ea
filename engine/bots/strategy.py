"""What a bot is made of."""

from typing import Literal, get_args

from msgspec import Struct

from engine.chance import Chance
from engine.events import Event
from engine.fields import Seat
from engine.moves import Move
from engine.views import View

Level = Literal["random", "easy", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Strategy(Struct, omit_defaults=True):
    """How to play one game, and as its fields what one seat remembers of it.

    A strategy is handed events and views, never a match, so it cannot cheat. Its fields are
    stored with the table after every move: keep them small and bounded. This base class remembers
    nothing and picks at random, which is all that a game of pure luck or reflex needs.
    """

    seat: Seat

    def observe(self, event: Event) -> None:
        """Remember what matters of an event, as this seat saw it."""

    def easy(self, view: View, chance: Chance) -> Move:
        """One of `view.legal_moves`: sensible, but forgetful."""
        return chance.pick(view.legal_moves)

    def hard(self, view: View, chance: Chance) -> Move:
        """One of `view.legal_moves`, using all that this seat remembers."""
        return chance.pick(view.legal_moves)
