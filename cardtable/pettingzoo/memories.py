"""What a seat has seen as numbers: who or where, with which card, in what event, and when."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from cardtable.pettingzoo.views import HALF_WAY, Numbers, listed
from cardtable.pettingzoo.vocabulary import Values, Vocabulary, fields_of
from engine import Event
from engine.events import RoundStarted
from engine.game import Game


class Facts:
    """All that a game's events can tell, numbered. A fact is an event with up to two fields."""

    def __init__(self, game: Game, vocabulary: Vocabulary) -> None:
        self.features: list[str] = []
        self._indexes: dict[type[Event], dict[tuple[str, ...], dict[Values, int]]] = {}
        for kind in game.event_types:
            values = {name: vocabulary.values_of(hint) for name, hint in fields_of(kind).items()}
            places = [n for n in values if values[n] in (vocabulary.seats, vocabulary.positions)]
            things = [name for name in values if name not in places]
            self._indexes[kind] = {
                names: self._add_all(kind, {name: values[name] for name in names})
                for names in ((), *zip(values), *product(places, things))
            }

    def told_by(self, event: Event) -> list[int]:
        return [
            indexes[told]
            for names, indexes in self._indexes.get(type(event), {}).items()
            for told in product(*(listed(getattr(event, name)) for name in names))
            if told in indexes
        ]

    def _add_all(self, kind: type[Event], values: dict[str, Values]) -> dict[Values, int]:
        indexes = {}
        for told in product(*values.values()):
            fields = ",".join(f"{name}={value}" for name, value in zip(values, told, strict=True))
            indexes[told] = len(self.features)
            self.features.append(f"{kind.__struct_config__.tag}({fields})")
        return indexes


class Memory:
    """When one seat last saw each fact. It is only ever given that seat's events."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._changes = 0
        self._seen_at = np.zeros(len(facts.features), np.float32)

    def observe(self, events: Sequence[Event]) -> None:
        self._changes += bool(events)  # a server does not tell of a change that has none
        for event in events:
            if isinstance(event, RoundStarted):
                self._seen_at[:] = 0
            self._seen_at[self._facts.told_by(event)] = self._changes

    def encode(self) -> Numbers:
        """1 for what has just happened, fading towards a half, and 0 for what never did."""
        age = self._changes - self._seen_at
        numbers: Numbers = (self._seen_at > 0) * (1 - age / (age + HALF_WAY) / 2)
        return numbers
