"""Counting cards from the public events alone, as a frontend that animates them has to."""

from collections import Counter

from engine.events import RoundStarted
from engine.games.common.dealing import Dealt, Drew, PutDown, SetAside, TurnedUp
from engine.games.common.discards import Discarded, Reshuffled, TookDiscard
from engine.games.common.sets import HandedOver, LaidDown
from engine.games.common.stacks import WonCards
from tests.engine.suite.games import facts


def true_counts(moment):
    return Counter({name: len(place.cards) for name, place in moment.layout(None).items()})


def followed_counts(moment):
    """The counts before the last change, updated by its events."""
    undealt = Counter(draw_pile=len(moment.game.cards()))
    counts = true_counts(moment.previous) if moment.previous else undealt
    for event in moment.match.events():
        if isinstance(event, RoundStarted):
            counts = undealt.copy()
        for count, source, destination in cards_moved(facts(moment.table.game), event):
            counts[source] -= count
            counts[destination] += count
    return counts


def cards_moved(game_facts, event):
    return getattr(game_facts, "moved", _moved)(event) or _moved(event)


def _moved(event):
    """How many cards a shared event moves, from where and to where, unless its game differs."""
    match event:
        case Dealt(seat, count):
            return [(count, "draw_pile", seat)]
        case SetAside(count):
            return [(count, "draw_pile", "set_aside")]
        case Drew(seat):
            return [(1, "draw_pile", seat)]
        case TurnedUp():
            return [(1, "draw_pile", "discard_pile")]
        case TookDiscard(seat):
            return [(1, "discard_pile", seat)]
        case Discarded(seat):
            return [(1, seat, "discard_pile")]
        case Reshuffled(count):
            return [(count, "discard_pile", "draw_pile")]
        case HandedOver(seat, target, cards):
            return [(len(cards), seat, target)]
        case LaidDown(seat, cards=cards):
            return [(len(cards), seat, "sets")]
        case PutDown(seat, count):
            return [(count, seat, "pile")]
        case WonCards(seat, count):
            return [(count, "pile", seat)]
    return []
