"""Twins of a moment: the same but for cards that one viewer cannot know."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from cardtable.testing.facts import Renaming, Viewer, renamed, renamed_in
from cardtable.testing.moments import Deal, Moment, Play
from cardtable.testing.recording import some
from engine.cards import Card, rank_of, suit_of

ATTEMPTS = 8


def twins(moment: Moment, viewer: Viewer, dice: Random) -> Iterator[Moment]:
    """For each way to rearrange, the first attempt that leaves the public course of play alone."""
    hidden = all_but(moment.witnessed(viewer), moment, dice)
    outline = _outline(moment, viewer)
    for rearrange in REARRANGEMENTS:
        for _ in range(ATTEMPTS):
            renaming = rearrange(hidden, dice)
            # A move that is not open to the twin is a public fact. And a twin can be a position
            # that the rules never reach, and so were not written for.
            with suppress(ValueError, LookupError, StopIteration):
                twin = _replayed(moment, renaming, viewer)
                if _outline(twin, viewer) == outline:
                    break
        else:
            continue
        yield twin


def rearranged(moment: Moment, renaming: Renaming, viewer: Viewer) -> Moment:
    match = moment.match.copy()
    match._game = moment.facts.rearranged(match._game, renaming)
    memories = moment.bots.dumps()
    if moment.bots.strategy_of(0).is_shared:
        bots = moment.bots.loads(match, memories)
    else:
        bots = moment.bots.loads(match, renamed_in(memories, renaming))
        if viewer is not None:
            bots._strategies[viewer] = moment.bots.loads(match, memories).strategy_of(viewer)
    return replace(moment, match=match, bots=bots)


def all_but(known: Collection[Card], moment: Moment, dice: Random) -> list[Card]:
    copies = Counter(card for card in moment.game.cards() if card not in known)
    # Where a deck has more copies of some cards, only equally common ones can trade places.
    chosen = dice.choice([*copies.values()] or [0])
    return [card for card in copies if copies[card] == chosen]


def any_cards(hidden: Sequence[Card], dice: Random) -> dict[Card, Card]:
    return dict(zip(hidden, dice.sample(hidden, len(hidden)), strict=True))


def _two_cards(hidden: Sequence[Card], dice: Random) -> dict[Card, Card]:
    pair = some(hidden, 2, dice)
    return dict(zip(pair, reversed(pair), strict=True))


def _whole_ranks(hidden: Sequence[Card], dice: Random) -> dict[Card, Card]:
    """Cows become Lions, say. Pairs and sets survive, and with them moves that need one."""
    suits, counts = {*map(suit_of, hidden)}, Counter(map(rank_of, hidden))
    ranks = any_cards([rank for rank, count in counts.items() if count == len(suits) > 1], dice)
    return {f"{suit}-{rank}": f"{suit}-{ranks[rank]}" for suit in suits for rank in ranks}


REARRANGEMENTS = (any_cards, _whole_ranks, _two_cards)


def _replayed(moment: Moment, renaming: dict[Card, Card], viewer: Viewer) -> Moment:
    action = moment.action
    if isinstance(action, Deal):
        return Moment.dealt(moment.table, moment.facts, action._replace(renaming=renaming))
    if isinstance(action, Play):
        action = action._replace(move=renamed(action.move, renaming))
    assert moment.previous
    return rearranged(moment.previous, renaming, viewer).then(action)


def _outline(moment: Moment, viewer: Viewer) -> tuple[object, ...]:
    """What the rules let a viewer see. It reads only cards, so no leak can excuse itself here."""
    places = {name: (len(each.cards), each.visible) for name, each in moment.layout(viewer).items()}
    return places, moment.witnessed(viewer), moment.match.outcome is None
