"""The option `dealer` moves the whole game round the table, and changes nothing else."""

from collections import Counter

import msgspec
import pytest
from msgspec.structs import asdict, replace

from cardtable.testing.moments import Play, apply, start
from cardtable.testing.tables import Table, tables_for
from engine import Match
from tests.engine.suite.games import play_through

QUICK_MOVES = 60
SLOW_MOVES = 400
SEAT_FIELDS = ("seat", "target")  # of moves and events
SEATS_FIELDS = ("fighters", "winners")


def test_a_dealer_that_was_not_given_is_neither_stored_nor_shown(game):
    match = Match(game.id, game.players[0])

    assert "dealer" not in msgspec.json.decode(match.dumps())["state"]["options"]
    assert "dealer" not in msgspec.to_builtins(match.view().options)


def test_naming_the_last_seat_is_the_same_as_naming_none(game):
    seats = game.players[-1]
    usual, named = (
        msgspec.json.decode(Match(game.id, seats, options=options, seed="last").dumps())
        for options in ({}, {"dealer": seats - 1})
    )

    assert named["state"]["options"].pop("dealer") == seats - 1
    assert named == usual


def test_another_dealer_gives_the_same_game_moved_round(game):
    # With three seats or more, a move to the left differs from one to the right.
    check_moved_round(Table(game.id, max(3, game.players[0]), {}), [0], QUICK_MOVES)


@pytest.mark.slow
def test_other_dealers_give_the_same_game_moved_round_at_every_table(game):
    for table in tables_for(game):
        check_moved_round(table, {0, table.seats - 2}, SLOW_MOVES)


def check_moved_round(table, dealers, most_moves):
    table = table._replace(options={"max_moves": most_moves} | table.options)
    moments = list(play_through(table))
    for dealer in dealers:
        rotation, still = Rotation(dealer + 1, table.seats), Rotation(0, table.seats)
        match = start(table._replace(options=table.options | {"dealer": dealer}), moments[0].action)
        assert match.events() == list(map(rotation.struct, moments[0].match.events())), table
        for moment in moments:
            if moment.previous:
                match = Match.loads(match.dumps())
                apply(rotation.action(moment.action), match)
            assert seen(match, still) == seen(moment.match, rotation), (dealer, moment)


def seen(match, rotation):
    """What each seat has, sees happen and may do, once the seats are moved.

    Events and moves are counted, because those that go through the seats go by their numbers.
    """
    outcome = match.outcome
    return {
        rotation.seat(seat): (
            match._game.hand(seat),
            (match._game.card_count(seat), match._game.score(seat), match._game.is_out(seat)),
            Counter(map(rotation.struct, match.events(seat))),
            Counter(map(rotation.struct, match.legal_moves(seat))),
            (seat in match.waiting_for, match.deadline),
            outcome and (outcome.places[seat], outcome.reason),
        )
        for seat in match.seats
    }


class Rotation:
    """Moves every seat `steps` to the left."""

    def __init__(self, steps, seats):
        self.steps, self.seats = steps, seats

    def seat(self, seat):
        return (seat + self.steps) % self.seats

    def struct(self, struct):
        moved = {}
        for name, value in asdict(struct).items():
            if name in SEAT_FIELDS and value is not None:
                moved[name] = self.seat(value)
            elif name in SEATS_FIELDS:
                moved[name] = tuple(sorted(map(self.seat, value)))
        return replace(struct, **moved)

    def action(self, action):
        if isinstance(action, Play):
            return action._replace(seat=self.seat(action.seat), move=self.struct(action.move))
        return action
