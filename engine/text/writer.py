"""One viewer's turn as text: the news, the table, what to do, and how to name a move.

Like a scene, it is made from a view and from events as their viewer saw them, so it cannot leak.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec import to_builtins

from engine.events import Event
from engine.moves import Move, Question
from engine.presenters.scene import SceneCard, SceneZone
from engine.presenters.words import Context
from engine.text.narrator import TextNarrator
from engine.text.patterns import Part, Pattern, patterns_of
from engine.views import View

NO_MOVE = "no_move"  # what a reply says to let a race or a doubt window go by

_MOST_LISTED = 5  # moves of one type. More are given as patterns.


def must_move(view: View) -> bool:
    return view.deadline is None and any(m.question is Question.TURN for m in view.legal_moves)


class Writer:
    def __init__(self, narrator: TextNarrator, view: View) -> None:
        self.narrator, self.view, self.say = narrator, view, narrator.say
        self.scene = narrator.scene(view)

    def sentences(self, changes: Iterable[Sequence[Event]]) -> list[str]:
        contexts = (
            Context(each, self.view.options, range(len(self.view.seats))) for each in changes
        )
        return [self.narrator.sentence(event, each) for each in contexts for event in each.events]

    def text(self, news: Iterable[str], names: Sequence[str | None] = (), prompt: str = "") -> str:
        """A table that knows more than its game, such as that it is paused, gives the `prompt`."""
        return page(
            heading(self.narrator, names, self._terms()),
            section(self.say("text-news"), news),
            section(self.say("text-table"), self._zones()),
            prompt or self.scene.prompt,
            self.moves(),
            narrator=self.narrator,
        )

    def moves(self) -> str:
        legal = self.view.legal_moves
        by_type: dict[str, list[Move]] = {}
        for move in legal:
            by_type.setdefault(move.type, []).append(move)
        lines = [line for moves in by_type.values() for line in self._moves_of_a_type(moves)]
        if legal and not must_move(self.view):
            lines.append(f"{NO_MOVE} ({self.say('text-no_move')})")
        return section(self.say("text-moves"), lines)

    def _terms(self) -> Iterator[str]:
        if teams := self.view.teams:
            sides = (" & ".join(self.narrator.names.labels[s] for s in team) for team in teams)
            yield f"{self.say('text-teams')} {', '.join(sides)}"
        options = self.view.options
        usual = to_builtins(type(options)().settled(len(self.view.seats)))
        chosen = [f"{k}={quote(v)}" for k, v in to_builtins(options).items() if v != usual.get(k)]
        if chosen:
            yield f"{self.say('text-options')} {', '.join(chosen)}"

    # The table

    def _zones(self) -> Iterator[str]:
        """How the last round ended is left to the news."""
        return (self._zone(zone) for zone in self.scene.zones if not zone.past)

    def _zone(self, zone: SceneZone) -> str:
        label, count = zone.label, self.say("n-cards", count=zone.count)
        if zone.kind == "list":
            return f"{label}: {'; '.join(zone.lines or ())}"
        if zone.kind == "tokens":
            return f"{label}: {(zone.symbol or '') * zone.count or zone.count}"
        if zone.kind == "grid":
            return f"{label} ({self.say('text-columns', count=zone.columns)}). {self._grid(zone)}"
        is_counted = zone.count > len(zone.cards) or zone.kind in ("hand", "pile")
        if is_counted and count not in label:
            label = f"{label} ({count})"
        cards = ", ".join(self._card(card, with_id=zone.kind == "hand") for card in zone.cards)
        if cards and zone.kind == "pile" and zone.count > 1:
            return f"{label}, {self.say('text-on_top')} {cards}"
        return f"{label}: {cards}" if cards else label

    def _grid(self, zone: SceneZone) -> str:
        places = [(f"[{number}]", card) for number, card in enumerate(zone.cards) if not card.empty]
        known = ", ".join(f"{place} {self._card(card)}" for place, card in places if card.card)
        unknown = " ".join(place for place, card in places if not card.card)
        return "; ".join(filter(None, (known, unknown and f"{self.say('text-unknown')} {unknown}")))

    def _card(self, card: SceneCard, *, with_id: bool = False) -> str:
        if card.card is None:
            return card.label
        name = self.say("card", card=card.card)
        words = _glossed(card.card, name) if with_id or _spells(card.card, name) else name
        return f"{words} ({self.say('text-secret')})" if card.secret else words

    # Moves

    def _moves_of_a_type(self, moves: list[Move]) -> list[str]:
        if len(moves) <= _MOST_LISTED:
            return list(map(self._move, moves))
        patterns = patterns_of(moves)
        return [self._pattern(each, with_example=each is patterns[0]) for each in patterns]

    def _move(self, move: Move) -> str:
        return f"{move.id} ({self.narrator.label(move)})"

    def _pattern(self, pattern: Pattern, *, with_example: bool) -> str:
        example, parts = pattern
        if pattern.size == 1:
            return self._move(example) if with_example else example.id
        form = ":".join((example.type, *map(_form, parts)))
        if with_example:
            form += f", {self.say('text-example')} {self._move(example)}"
        choices = (f"{_blank(part)}: {self._values(part)}" for part in parts if part.choices > 1)
        return "\n  ".join((form, *choices))

    def _values(self, part: Part) -> str:
        hand = {c.card for zone in self.scene.zones if zone.kind == "hand" for c in zone.cards}
        if set(part.values) == hand:
            return self.say("text-from_hand", count=part.length)
        values = ", ".join(
            value if value in hand else self._value(part, value) for value in part.values
        )
        return (
            f"{self.say('text-any_of', count=part.length)} {values}" if part.length > 1 else values
        )

    def _value(self, part: Part, value: str) -> str:
        if part.field in ("card", "cards"):
            return _glossed(value, self.say("card", card=value))
        return _glossed(value, self.narrator.language.find(f"{part.field}-{value}") or value)


def heading(narrator: TextNarrator, names: Sequence[str | None], terms: Iterable[str] = ()) -> str:
    """The one place where players' names stand."""
    say, game, viewer = narrator.say, narrator.game, narrator.viewer
    seats = narrator.names.labels
    title = narrator.language.find(f"{game.id}-title") or game.name
    you = say("text-watching") if viewer is None else say("text-you", words=seats[viewer])
    named = ", ".join(f"{seats[seat]} {quote(name)}" for seat, name in enumerate(names) if name)
    first = f"{say('text-game', words=title, count=len(seats))} {you}"
    return "\n".join((first, *terms, *([f"{say('text-names')} {named}"] if named else [])))


def section(title: str, items: Iterable[str]) -> str:
    lines = [f"- {item}" for item in items if item]
    return "\n".join((title, *lines)) if lines else ""


def page(*paragraphs: str, narrator: TextNarrator) -> str:
    return narrator.finish("\n\n".join(filter(None, paragraphs))) + "\n"


def quote(value: object) -> str:
    """As JSON on one line, with nothing in it that a reader cannot see."""
    return "".join(filter(str.isprintable, json.dumps(value, ensure_ascii=False)))


def _form(part: Part) -> str:
    return "+".join(part.values if part.choices == 1 else [_blank(part)] * part.length)


def _blank(part: Part) -> str:
    return "<card>" if part.field == "cards" else f"<{part.field}>"


def _glossed(id: str, name: str) -> str:
    return id if _spells(id, name) else f"{id} ({name})"


def _spells(id: str, name: str) -> bool:
    """Whether the name has every word of the id, as "Ace of Clubs" has of `clubs-ace`."""
    return set(re.findall(r"\w+", id.casefold())) <= set(re.findall(r"\w+", name.casefold()))
