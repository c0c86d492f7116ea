"""Partners win, lose and forfeit together."""

import pytest

from cardtable import arena
from engine import InvalidInput, Match, referee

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


def test_an_arena_seats_a_player_as_a_whole_team():
    records = []
    result = arena("foxes", ["hard", "random"], 2, "1", workers=1, on_game=records.append)
    levels = [[seat["level"] for seat in record["seats"]] for record in records]
    assert levels == [["hard", "random"] * 2, ["random", "hard"] * 2]
    assert sum(result.win_rates) == 1
    with pytest.raises(InvalidInput, match="each of the 2 teams"):
        arena("foxes", ["hard"] * 4, 1)
