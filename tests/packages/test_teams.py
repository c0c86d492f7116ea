"""Partners win, lose and forfeit together."""

import pytest

from engine import Match, referee

pytestmark = pytest.mark.usefixtures("foxes")

ONE_FOX_FOR_SEAT_1 = ["spring-owl", "spring-fox", "summer-owl", "fall-owl"]


def test_partners_share_their_place():
    match = Match("foxes", 4, stacked_deck=ONE_FOX_FOR_SEAT_1)
    assert match.view().teams == [[0, 2], [1, 3]]

    for seat, card in enumerate(ONE_FOX_FOR_SEAT_1):
        match.play(seat, f"show:{card}")

    outcome = Match.loads(match.dumps()).outcome
    assert (outcome.winners, outcome.places) == ([1, 3], [3, 1, 3, 1])
    assert outcome.teams == [[0, 2], [1, 3]]


def test_a_forfeit_is_the_teams():
    match = Match("foxes", 4)

    referee.forfeit(match, 3)

    outcome = match.outcome
    assert (outcome.reason, outcome.forfeited, outcome.places) == ("forfeit", [3, 1], [1, 3, 1, 3])


def test_a_game_without_teams_names_none():
    assert Match("war", 2).view().teams is None
