"""Secrecy as non-interference.

Take a moment, rearrange the cards that one viewer cannot know, and that viewer must be unable to
tell the twin from the original by anything that the engine or a bot gives out.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random
from typing import Any

from msgspec import Struct

from cardtable.testing.facts import Viewer, cards_named
from cardtable.testing.moments import CheckFailed, Moment, at_each, who
from cardtable.testing.recording import some
from cardtable.testing.twins import all_but, any_cards, rearranged, twins
from engine import IllegalMove, Match, Move, referee
from engine.bots.strategy import LEVELS
from engine.fields import Seat
from engine.moves import Question

Observer = Callable[[Moment, Viewer], dict[str, Any]]  # what a viewer gets, by its channel


class Leak(CheckFailed):
    pass


def check_positions(moments: Sequence[Moment], observe: Observer | None = None) -> None:
    """Rearranging hidden cards changes nothing that a viewer can get by looking or by trying."""
    dice = Random(0)
    moves = [moment.move for moment in moments if moment.move]
    for moment in moments:
        look = observe or partial(_position, probes=some(moves, 3, dice))
        for viewer in moment.viewers:
            with moment.blamed():
                hidden = all_but(moment.known(viewer), moment, dice)
                twin = rearranged(moment, any_cards(hidden, dice), viewer)
                _compare(moment, viewer, look(moment, viewer), look(twin, viewer))


def check_changes(moments: Iterable[Moment], observe: Observer | None = None) -> Counter[str]:
    """The same action in a rearranged game, if it looks the same by the rules, tells the same.

    Returns how often each type of event was compared, since not every moment has a twin.
    """
    dice, look = Random(0), observe or _change
    compared: Counter[str] = Counter()
    for moment in moments:
        for viewer in moment.viewers:
            with moment.blamed():
                ours = look(moment, viewer)
                for twin in twins(moment, viewer, dice):
                    _compare(moment, viewer, ours, look(twin, viewer))
                    compared.update(event.type for event in moment.match.events(viewer))
    return compared


@at_each
def check_names(moment: Moment) -> None:
    """No event names a card that its viewer did not see. This also covers cards dealt afresh."""
    # Everyone else is told what the spectator is, and sees at least as much.
    insiders = {seat for each in referee.last_step(moment.match).notices for seat in each.insiders}
    for viewer in (None, *insiders):
        for event in moment.match.events(viewer):
            if (named := cards_named(event)) and (unseen := named - moment.witnessed(viewer)):
                complaint = f"By {event}, {who(viewer)} is told of {sorted(unseen)}, unseen."
                raise Leak(moment.report(complaint))


def _compare(moment: Moment, viewer: Viewer, ours: dict[str, Any], theirs: dict[str, Any]) -> None:
    for channel in ours:
        if ours[channel] != theirs[channel]:
            path, our_part, their_part = _difference(ours[channel], theirs[channel])
            complaint = (
                f"Hidden cards reach {who(viewer)} through {channel}{path and f', at {path}'}.\n"
                f"  As the cards lie:        {our_part}\n"
                f"  With other hidden cards: {their_part}\n"
                "If the rules do show those cards, reveal them."
            )
            raise Leak(moment.report(complaint))


def _difference(ours: Any, theirs: Any) -> tuple[str, Any, Any]:
    """The path to the first field that differs, and both its values."""
    if isinstance(ours, Struct) and type(ours) is type(theirs):
        parts = [(f".{n}", getattr(ours, n), getattr(theirs, n)) for n in ours.__struct_fields__]
    elif isinstance(ours, list) and ours and isinstance(ours[0], Struct) and theirs:
        parts = [(f"[{n}]", *pair) for n, pair in enumerate(zip(ours, theirs, strict=False))]
    else:
        parts = []
    for step, our_part, their_part in parts:
        if our_part != their_part:
            path, our_part, their_part = _difference(our_part, their_part)
            return step + path, our_part, their_part
    return "", ours, theirs


# What a viewer can observe


def _position(moment: Moment, viewer: Viewer, probes: Sequence[Move]) -> dict[str, Any]:
    match, bots = moment.match, moment.bots
    seen = {"waiting_for": match.waiting_for, "the view": match.view(viewer)}
    if viewer is None:
        return seen
    legal = match.legal_moves(viewer)
    asked = [question for question in Question if viewer in referee.asked(match, question)]
    levels = LEVELS[: LEVELS.index(moment.facts.level) + 1]
    return {
        "legal moves": [move.id for move in legal],
        **seen,
        "the questions asked": asked,
        "refusals": [_refusal(match, viewer, move) for move in probes if move not in legal],
        "a bot's choice": [bots.choose(viewer, level, q) for level in levels for q in asked],
        "a bot's reaction time": [bots.reaction_ms(viewer, level) for level in LEVELS],
        "the hint": "hard" in levels and bots.hint(viewer),
    }


def _change(moment: Moment, viewer: Viewer) -> dict[str, Any]:
    match = moment.match
    return {
        "events": match.events(viewer),
        "the questions left open": referee.last_step(match).left_open,
        "waiting_for": match.waiting_for,
        "the view": match.view(viewer),
        "a bot's memory": viewer is not None and moment.bots.strategy_of(viewer),
    }


def _refusal(match: Match, seat: Seat, move: Move) -> str:
    try:
        match.play(seat, move)
    except IllegalMove as refusal:
        return repr(refusal)
    raise AssertionError(f"{move} was accepted, though it is not listed.")
