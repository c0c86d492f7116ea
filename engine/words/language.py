"""One language's messages, and how details become the variables of a Fluent message.

Where a person is meant, a sentence holds that seat's mark and never a name. So a name cannot be
read as a template, and one cached sentence serves every table.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any

from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax.ast import Resource

from engine import cards
from engine.fields import Seat

FIRST_MARK = 0xFDD0  # Unicode keeps these 32 code points for a program's own use
NOUNS = ("character", "color", "rank", "suit")  # each is a function, in capitals

_PEOPLE = frozenset(("seat", "target", "seats"))
_CACHED_SENTENCES = 16_384


class Language:
    def __init__(
        self,
        tag: str,
        resources: Iterable[Resource],
        fallback: "Language | None",
        pause: Callable[[], None] = lambda: None,
    ) -> None:
        """A later resource overrides an earlier one. `pause` is called before each new sentence."""
        self.tag = tag
        self._pause = pause
        self._locale = tag.partition("-")[0]
        self._chain: list[Language] = [self, fallback] if fallback else [self]
        functions: dict[str, Any] = {noun.upper(): partial(self._noun, noun) for noun in NOUNS}
        functions["CARD"] = self._cards
        self._bundle = FluentBundle([tag], functions, use_isolating=False)
        for resource in resources:
            self._bundle.add_resource(resource, allow_overrides=True)
        self._cached = lru_cache(_CACHED_SENTENCES, typed=True)(self._say)

    def say(self, game: str, viewer: Seat | None, message: str, /, **details: Any) -> str:
        """The message, or else plain words that are made from its id and its details."""
        return self._cached(
            game, None if _PEOPLE.isdisjoint(details) else viewer, message, **details
        )

    def find(self, *message_ids: str, **variables: Any) -> str | None:
        """The first of these that can be said, in this language or else in English."""
        for language in self._chain:
            if text := language._own(message_ids, None, variables):
                return text
        return None

    def _say(self, game: str, viewer: Seat | None, message: str, /, **details: Any) -> str:
        self._pause()  # a first view can need a thousand sentences
        variables = self._variables(details, viewer)
        if text := self.find(f"{game}-{message}", message, **variables):
            return text
        kind, _, name = message.partition("-")
        words = self._plain_words(name or kind, details)
        return self.find(kind, **{"seat": "none", **variables, "words": words}) or words

    def _variables(self, details: dict[str, Any], viewer: Seat | None) -> dict[str, Any]:
        variables = {name: _selectable(value) for name, value in details.items()}
        variables["you"] = "other"
        for role in ("target", "seat"):
            if (seat := details.get(role)) is not None:
                variables[role] = mark(seat)
                variables["you"] = role if seat == viewer else variables["you"]
        if (seats := details.get("seats")) is not None:
            others = [mark(seat) for seat in seats if seat != viewer]
            variables |= {"seats": self._list(others), "seats_count": len(others)}
            variables["you"] = "seats" if viewer in seats else variables["you"]
        return variables

    def _plain_words(self, name: str, details: dict[str, Any]) -> str:
        given = {key: value for key, value in details.items() if value is not None}
        if held := given.pop("cards", None) or given.pop("card", None):
            given = {
                **given,
                "count": None,
                "character": None,
                "cards": self._cards(_selectable(held)),
            }
        values = [
            mark(value)
            if key == "target"
            else self.find(f"{key}-{value}") or str(_selectable(value)).replace("_", " ")
            for key, value in given.items()
            if value is not None and key not in ("seat", "seats")
        ]
        return f"{plain(name)} ({', '.join(values)})" if values else plain(name)

    def _format(self, message_id: str, form: str | None, variables: dict[str, Any]) -> str | None:
        if not self._bundle.has_message(message_id):
            return None
        message = self._bundle.get_message(message_id)
        if (pattern := message.attributes.get(form) if form else message.value) is None:
            return None
        text, errors = self._bundle.format_pattern(pattern, variables)
        return None if errors else str(text)

    # What a catalog can call. If one raises, its message is passed over for the next best.

    def _form(self, message_id: str, form: str | None, **variables: Any) -> str:
        for language in self._chain:
            if text := language._format(message_id, form, variables):
                return text
        raise LookupError(message_id)

    def _noun(self, noun: str, value: str, form: str | None = None) -> str:
        return self._form(f"{noun}-{value}", form)

    def _cards(self, ids: str, form: str | None = None) -> str:
        return self._list([self._card(card, form) for card in ids.split()])

    def _card(self, card: cards.Card, form: str | None) -> str:
        deck, suit, rank = cards.DECK_OF[card], cards.suit_of(card), cards.rank_of(card)
        parts = {"suit": suit, "rank": rank, "color": suit, "character": rank}
        ids = (f"card-{card}", f"card-{deck.id}")
        if text := self._own(ids, form, parts):
            return text
        # A package need not inflect its cards' names, or even translate them.
        name = self._own(ids, None, parts) or self.find(*ids, **parts) or deck.name_of(card)
        return self._form("card-named", form, name=name)

    def _own(self, ids: Iterable[str], form: str | None, variables: dict[str, Any]) -> str | None:
        return next(filter(None, (self._format(each, form, variables) for each in ids)), None)

    def _list(self, items: list[str]) -> str:
        return format_list(items, locale=self._locale)


def mark(seat: Seat) -> str:
    return chr(FIRST_MARK + seat)


def plain(identifier: str) -> str:
    return identifier.replace("_", " ").capitalize()


def _selectable(value: Any) -> Any:
    """Fluent knows only strings and numbers."""
    if value is None:
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " ".join(map(str, value)) if isinstance(value, tuple) else value
