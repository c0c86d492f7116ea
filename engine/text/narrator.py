"""Words in which seats and places have the numbers that they have in moves."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from engine.fields import Seat
from engine.moves import Move
from engine.words.language import Language
from engine.words.narrator import Narrator

_COUNTED_FROM_ONE = ("position", "meld")  # by every presenter, since people count that way
_PROBE = 987


class _Numbered(NamedTuple):
    name: str
    kind: str = "player"
    left: bool = False


class TextNarrator(Narrator):
    """Its sentences hold no player's name, so no name can pass for one of them."""

    def __init__(self, language: Language, game: str, seats: int, viewer: Seat | None) -> None:
        numbered = [_Numbered(language.say("", None, "text-seat", number=n)) for n in range(seats)]
        super().__init__(language, game, numbered, viewer)
        self.say = partial(_say_from_zero, self.say)

    def label(self, move: Move) -> str:
        return self.finish(self.game.presenter.label(move, self.say))

    def finish(self, text: str) -> str:
        return self.names.in_sentence(text, of_people=False)


def _say_from_zero(say: Callable[..., str], message: str, /, **details: Any) -> str:
    """Only where a message writes the number. One that says "top left" for 1 must still get 1."""
    for name in _COUNTED_FROM_ONE:
        if type(details.get(name)) is int and str(_PROBE) in say(
            message, **details | {name: _PROBE}
        ):
            details[name] -= 1
    return say(message, **details)
