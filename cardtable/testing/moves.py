"""Listed means accepted, and accepted means listed."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from cardtable.testing.moments import Moment, Play, at_each
from cardtable.testing.recording import some
from engine import GameOver, IllegalMove, Move, NotYourTurn, all_moves
from engine.moves import Request, as_json, in_order

TRIED_PER_SEAT = 5


def all_moves_has_each_listed_move(moments: Iterable[Moment]) -> None:
    for table, at_the_table in groupby(moments, lambda moment: moment.table):
        every = all_moves(*table)
        unique = set(every)
        for moment in at_the_table:
            moment.require(len(unique) == len(every), "`all_moves` has a move twice.")
            with moment.blamed():
                listed = ever_listed([moment])
            for move in set(listed) - unique:
                is_declared = type(move) in moment.game.move_types
                moment.require(is_declared, f"`move_types` lacks {type(move).__name__}.")
                moment.require(False, f"{move} is listed, but is not among `all_moves`.")


@at_each
def those_asked_to_call_have_a_call(moment: Moment) -> None:
    game = moment.game
    agree = sorted(game.able_to_call()) == list(filter(game.calls, game.seats))
    moment.require(agree, "`able_to_call` and `calls` disagree.")


@at_each
def each_move_is_listed_once(moment: Moment) -> None:
    for seat in moment.match.seats:
        legal = moment.match.legal_moves(seat)
        for id, count in Counter(in_order(move.id) for move in legal).items():
            moment.require(count == 1, f"Seat {seat} has the same move twice: `{id}`.")


@at_each
def a_listed_move_is_accepted_however_it_is_sent(moment: Moment) -> None:
    dice = moment.dice()
    for seat in moment.match.seats:
        for move in some(moment.match.legal_moves(seat), TRIED_PER_SEAT, dice):
            results = set()
            for request in _ways_to_send(move):
                match = moment.match.copy()
                with moment.blamed(Play(seat, move, 0, None)):
                    results.add((match.play(seat, request) == move, match.dumps()))
            moment.require(results == {(True, match.dumps())}, f"{move} has several effects.")


def any_other_move_is_refused_and_changes_nothing(moments: Sequence[Moment]) -> None:
    known = ever_listed(moments)
    for moment in moments:
        match, dice = moment.match.copy(), moment.dice()
        for seat in match.seats:
            legal = match.legal_moves(seat)
            expected = GameOver if match.outcome else IllegalMove if legal else NotYourTurn
            for move in some(known, TRIED_PER_SEAT, dice):
                for request in [] if move in legal else _ways_to_send(move):
                    try:
                        match.play(seat, request)
                    except IllegalMove as refusal:
                        moment.require(type(refusal) is expected, f"{move} gets {refusal!r}.")
                    else:
                        moment.require(False, f"{move} is not listed, but seat {seat} can make it.")
        is_same = (match.dumps(), match.events()) == (moment.match.dumps(), moment.match.events())
        moment.require(is_same, "A refused move changed the game.")


CHECKS = (
    those_asked_to_call_have_a_call,
    each_move_is_listed_once,
    a_listed_move_is_accepted_however_it_is_sent,
    any_other_move_is_refused_and_changes_nothing,
)


def ever_listed(moments: Iterable[Moment]) -> list[Move]:
    lists = (each.match.legal_moves(seat) for each in moments for seat in each.match.seats)
    return list(dict.fromkeys(move for legal in lists for move in legal))


def _ways_to_send(move: Move) -> list[Request]:
    whole = json.loads(json.dumps(as_json(move)))
    fields = {name: value for name, value in whole.items() if name != "id"}
    return [move, whole, fields, {"id": move.id}, move.id]
