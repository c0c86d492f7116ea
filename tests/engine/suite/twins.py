"""Other real matches, which have shown one seat just what this one has."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice

from cardtable.testing.facts import renamed
from cardtable.testing.moments import Deal, Play, apply, start
from cardtable.testing.twins import REARRANGEMENTS, all_but, rearranged
from engine import IllegalMove
from engine.events import RoundStarted

ATTEMPTS = 6
LATELY = 8  # moments


def twins(moment, seat, dice):
    """For each way in which two matches can part unseen, the first attempt that stays unseen."""
    since_the_deal = _since_the_deal(moment)
    known = set().union(*(each.witnessed(seat) for each in since_the_deal))

    def other_deal():
        hidden = all_but(known, moment, dice)
        return _redealt(since_the_deal, dice.choice(REARRANGEMENTS)(hidden, dice), seat)

    def other_shuffles():
        return _reshuffled(_lately(moment, dice), seat, dice)

    def other_choice():
        return _rechosen(_lately(moment, dice), seat, dice)

    for way in (other_deal, other_shuffles, other_choice):
        for _ in range(ATTEMPTS):
            with suppress(IllegalMove, _Noticed):
                twin = way()
                if twin._game != moment.game and twin.view(seat) == moment.match.view(seat):
                    yield replace(moment, match=twin)
                    break


class _Noticed(Exception):
    pass


def _since_the_deal(moment):
    moments = []
    for each in moment.looking_back():
        moments.append(each)
        if any(isinstance(event, RoundStarted) for event in each.match.events()):
            break
    return moments[::-1]


def _lately(moment, dice):
    return list(islice(moment.looking_back(), dice.randint(2, LATELY)))[::-1]


def _redealt(moments, renaming, seat):
    first, *later = moments
    if isinstance(first.action, Deal):
        match = start(first.table, first.action._replace(renaming=renaming))
    else:
        match = rearranged(first, renaming, seat).match
    _compare(match, first, seat)
    for moment in later:
        action = moment.action
        if isinstance(action, Play):
            action = action._replace(move=renamed(action.move, renaming))
        _apply(action, match, moment, seat)
    return match


def _reshuffled(moments, seat, dice):
    match = moments[0].match.copy()
    match._chance.seed = str(dice.random())
    for moment in moments[1:]:
        _apply(moment.action, match, moment, seat)
    return match


def _rechosen(moments, seat, dice):
    match = moments[0].match.copy()
    for moment in moments[1:]:
        action = moment.action
        if moment is moments[1] and isinstance(action, Play) and action.seat != seat:
            action = action._replace(move=dice.choice(match.legal_moves(action.seat)))
        _apply(action, match, moment, seat)
    return match


def _apply(action, match, moment, seat):
    apply(action, match)
    _compare(match, moment, seat)


def _compare(match, moment, seat):
    if match.events(seat) != moment.match.events(seat):
        raise _Noticed
