"""What the people at a table are called, and putting those names in place of their marks."""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import Protocol

import regex
from msgspec import Raw, json

from engine.fields import Seat
from engine.words.language import Language, mark

_MOST_SEATS = 16
# A name that ends in a number reads badly before a count: "You gave Robot 2 2 Cows."
_NICKNAMES = (
    *("Astro", "Bolt", "Chip", "Dot", "Echo", "Fizz"),
    *("Gizmo", "Hugo", "Ivy", "Juno", "Kilo", "Luna"),
)
_SEAT_OF = {mark(seat).encode(): seat for seat in range(_MOST_SEATS)}
_MARK = re.compile(b"|".join(_SEAT_OF))
# A name that the first release stored can still hold these.
_DISTURBING = regex.compile(r"[\p{Bidi_Control}\u2028\u2029]")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


class Occupant(Protocol):
    """A seat, as a view or a webhook shows it."""

    @property
    def kind(self) -> str: ...  # "player", "bot" or "open"
    @property
    def name(self) -> str | None: ...
    @property
    def left(self) -> bool | None: ...


class Names:
    def __init__(self, language: Language, seats: Sequence[Occupant]) -> None:
        self._language = language
        people = [self._person(seat, occupant) for seat, occupant in enumerate(seats)]
        self._people = [
            f"{person} ({seat + 1})" if people.count(person) > 1 and seats[seat].name else person
            for seat, person in enumerate(people)
        ]
        self.labels = [
            language.say("", None, "name-stand_in", seat=seat).replace(mark(seat), person)
            if occupant.left and occupant.kind == "bot"
            else person
            for seat, (occupant, person) in enumerate(zip(seats, self._people, strict=True))
        ]

    def encode(self, words: object) -> Raw:
        """As JSON, with each mark replaced in one pass, so that no name is ever looked into."""
        escaped = [json.encode(label)[1:-1] for label in self.labels]
        return Raw(_MARK.sub(lambda found: escaped[_SEAT_OF[found[0]]], json.encode(words)))

    def in_sentence(self, sentence: str, *, of_people: bool) -> str:
        """`of_people` means whoever sat there, and not the bot that has stood in for them."""
        names = self._people if of_people else self.labels
        return sentence.translate({ord(mark(seat)): name for seat, name in enumerate(names)})

    def _person(self, seat: Seat, occupant: Occupant) -> str:
        if name := _DISTURBING.sub("", occupant.name or "").strip():
            return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name
        kind = "player" if occupant.left else occupant.kind
        own = {"number": seat + 1, "letter": ascii_uppercase[seat], "nickname": _NICKNAMES[seat]}
        return self._language.say("", None, f"name-{kind}", **own)
