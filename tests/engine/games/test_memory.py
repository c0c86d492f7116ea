import pytest

from engine import InvalidInput, Match
from engine.cards import KIDS
from tests.engine.games.table import event, legal, play, refusal, scores, table


def memory(seats=2, characters=12):
    """Four Babies at positions 0 to 3, four Cows at 4 to 7, and so on."""
    deck = KIDS.cards[: 4 * characters]
    return Match("memory", seats, options={"characters": characters}, stacked_deck=deck)


def showing(match):
    return {position: place.card for position, place in enumerate(table(match).grid) if place.card}


@pytest.mark.parametrize(("characters", "shape"), [(12, (6, 8)), (11, (4, 11)), (2, (4, 2))])
def test_the_full_grid_has_six_rows_and_a_smaller_one_four(characters, shape):
    view = table(memory(characters=characters))
    assert (view.rows, view.columns) == shape
    assert len(view.grid) == 4 * characters


def test_a_smaller_grid_has_only_the_first_characters():
    with pytest.raises(InvalidInput, match="blue-daddy"):
        Match("memory", 2, options={"characters": 2}, stacked_deck=["blue-daddy"])


def test_positions_follow_the_deck_and_everyone_sees_a_flip():
    match = memory()
    match.play(0, "flip:5")
    assert event(match, "turned_over").card == "green-cow"
    assert showing(match) == {5: "green-cow"}


def test_the_same_card_cannot_be_flipped_twice_in_a_turn():
    match = memory()
    match.play(0, "flip:5")
    assert "lies face down" in refusal(match, 0, type="flip", position=5)


def test_a_pair_is_yours_leaves_a_gap_and_you_go_again():
    match = memory()
    play(match, 0, "flip:0", "flip:2")
    assert (scores(match), match.waiting_for) == ([1, 0], [0])
    assert [place.taken for place in table(match).grid[:4]] == [True, False, True, False]
    assert legal(match, 0)[:2] == ["flip:1", "flip:3"]


def test_a_missed_pair_passes_the_turn_and_shows_only_until_the_next_flip():
    match = memory()
    play(match, 0, "flip:0", "flip:4")
    assert (showing(match), table(match).missed) == ({0: "blue-baby", 4: "blue-cow"}, [0, 4])
    match.play(1, "flip:4")
    assert (showing(match), table(match).missed) == ({4: "blue-cow"}, [])


def test_most_pairs_wins_when_the_grid_is_empty_and_a_tie_is_shared():
    match = memory(seats=3, characters=2)
    play(match, 0, "flip:0", "flip:1", "flip:4", "flip:5", "flip:2", "flip:6")
    play(match, 1, "flip:2", "flip:3", "flip:6", "flip:7")
    assert (match.outcome.reason, match.outcome.places) == ("grid_empty", [1, 1, 3])
