"""Legal moves in few words: patterns that together stand for all of them, and for no other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import comb, prod
from typing import NamedTuple

from engine.moves import Move, as_json, spelled


class Part(NamedTuple):
    """One field of a move's id, which takes `length` different `values`, joined by `+`."""

    field: str
    values: tuple[str, ...]
    length: int

    @property
    def choices(self) -> int:
        return comb(len(self.values), self.length)


class Pattern(NamedTuple):
    """It stands for every way to fill its parts, of which `example` is one."""

    example: Move
    parts: tuple[Part, ...]

    @property
    def size(self) -> int:
        return prod(part.choices for part in self.parts)


def patterns_of(moves: Sequence[Move]) -> list[Pattern]:
    """Start with a pattern for each move, and merge those that differ in one part alone."""
    patterns = [Pattern(move, _parts_of(move)) for move in moves]
    for index in reversed(range(max((len(each.parts) for each in patterns), default=0))):
        alike: dict[object, list[Pattern]] = defaultdict(list)
        for pattern in patterns:
            example, parts = pattern
            shape = [(part.field, part.length) for part in parts]
            alike[example.type, *shape, parts[:index], parts[index + 1 :]].append(pattern)
        patterns = [merged for group in alike.values() for merged in _merge(group, index)]
    return patterns


def _parts_of(move: Move) -> tuple[Part, ...]:
    fields = [name for name in as_json(move) if name not in ("id", "type")]
    values = (as_json(move)[name] for name in fields)
    words = (tuple(spelled(value).split("+")) for value in values)
    return tuple(Part(name, each, len(each)) for name, each in zip(fields, words, strict=True))


def _merge(group: list[Pattern], index: int) -> Iterator[Pattern]:
    if len(group) == 1:
        yield from group
        return
    by_choice = {frozenset(pattern.parts[index].values): pattern for pattern in group}
    candidates = dict.fromkeys(value for each in group for value in each.parts[index].values)
    covered: set[frozenset[str]] = set()
    for choice, (example, parts) in by_choice.items():
        if choice not in covered:
            part = _widened(parts[index], candidates, by_choice)
            covered.update(map(frozenset, combinations(part.values, part.length)))
            yield Pattern(example, (*parts[:index], part, *parts[index + 1 :]))


def _widened(part: Part, candidates: Iterable[str], legal: dict[frozenset[str], Pattern]) -> Part:
    """Take in each further value with which every choice is still legal."""
    values = list(part.values)
    for value in candidates:
        others = combinations(values, part.length - 1)
        if value not in values and all(frozenset((value, *rest)) in legal for rest in others):
            values.append(value)
    return part._replace(values=tuple(values))
