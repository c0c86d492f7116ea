"""Non-interference: no agent can tell a game from a twin in which the hidden cards lie elsewhere.

An observation is made of the view and the memory, and the memory of one change after another. So
it is enough that each single change, met with the same memory, leaves the twins alike.
"""

import random

import pytest

from cardtable.pettingzoo import Environment
from cardtable.testing.recording import varied
from cardtable.testing.secrecy import Leak
from cardtable.testing.tables import Table
from cardtable.testing.twins import twins
from engine.chance import Chance
from engine.registry import GAMES
from tests.engine.suite.games import play_through


def check(environment, game, seats, max_moves):
    """Returns the types of the events that were compared, and of those that happened."""
    kind = Table(game, seats, {"max_moves": max_moves})
    table, dice, compared, happened = environment(*kind), random.Random(0), set(), set()
    for moment in varied(play_through(kind)):
        types = {event.type for event in moment.match.events()}
        happened |= types
        for seat in moment.match.seats:
            ours = given_to(seat, table, moment)
            for twin in twins(moment, seat, dice):
                theirs = given_to(seat, table, twin)
                if channels := [name for name in ours if ours[name] != theirs[name]]:
                    raise Leak(f"Hidden cards reach seat {seat} through {channels}.\n{moment}")
                compared |= types
    return compared, happened


def given_to(seat, table, moment):
    table._lots = Chance(str(moment.match.moves_made))
    table._begin(moment.match)
    agent = table.possible_agents[seat]
    return {
        **{name: numbers.tobytes() for name, numbers in table.observe(agent).items()},
        "agent_selection": table.agent_selection,
        "ending": (table.rewards, table.terminations, table.truncations, table.infos),
    }


@pytest.mark.parametrize("game", ["go_fish", "spoons"])
def test_hidden_cards_change_nothing_that_an_agent_is_given(game):
    compared, happened = check(Environment, game, 3, 20)
    assert compared == happened


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_nor_in_a_long_game_of_any_kind(game):
    compared, happened = check(Environment, game, 4, 300)
    assert compared == happened


class SeesTheNextHand(Environment):
    def observe(self, agent):
        neighbor = self.possible_agents[self._seat_of(agent) - 1]
        return super().observe(agent) | {"observation": super().observe(neighbor)["observation"]}


class RemembersOtherSeatsEvents(Environment):
    def _follow_change(self):
        super()._follow_change()
        self._memories[0].observe(self._match.events(1))


class ShowsTheMaskToAll(Environment):
    def observe(self, agent):
        mask = super().observe(self.agent_selection)["action_mask"]
        return super().observe(agent) | {"action_mask": mask}


class AsksWhoeverHasFour(Environment):
    def _candidates(self):
        return [seat for seat in self._match.seats if self._match.legal_moves(seat)]


@pytest.mark.parametrize(
    ("leaky", "game", "max_moves", "channel"),
    [
        (SeesTheNextHand, "go_fish", 10, "observation"),
        (RemembersOtherSeatsEvents, "go_fish", 10, "observation"),
        (ShowsTheMaskToAll, "go_fish", 10, "action_mask"),
        pytest.param(AsksWhoeverHasFour, "spoons", 300, "agent_selection", marks=pytest.mark.slow),
    ],
)
def test_a_planted_leak_is_caught(leaky, game, max_moves, channel):
    with pytest.raises(Leak, match=channel):
        check(leaky, game, 4, max_moves)
