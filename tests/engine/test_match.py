import json

import msgspec
import pytest

from engine import GameOver, IllegalMove, InvalidInput, Match, NotYourTurn, Outcome
from engine.cards import KIDS
from engine.events import GameEnded
from engine.registry import GAMES

NO_SLOTHS = [card for card in KIDS.cards if "sloth" not in card]


@pytest.fixture
def race():
    """A race for three seats, opened at 1,000 ms and due to expire at 6,000."""
    match = Match("slap_sloth", 3, stacked_deck=["red-sloth"])
    match.play(0, "flip", now=1_000)
    return match


@pytest.fixture
def stopped():
    """Ten flips round four seats, which leave them 9, 9, 10 and 10 cards."""
    match = Match("slap_sloth", 4, options={"max_moves": 10}, stacked_deck=NO_SLOTHS)
    for flip in range(10):
        match.play(flip % 4, "flip")
    return match


@pytest.mark.parametrize("seat", [-1, 3, True, 1.0, "0"])
def test_a_seat_that_is_not_at_the_table_can_neither_look_nor_move(race, seat):
    for attempt in (race.view, race.events, race.legal_moves, lambda s: race.play(s, "slap")):
        with pytest.raises(InvalidInput, match="Seats run from 0 to 2"):
            attempt(seat)


def test_a_seat_with_no_legal_move_is_told_that_it_is_not_its_turn():
    with pytest.raises(NotYourTurn, match="Seat 1 has no move now"):
        Match("slap_sloth", 2).play(1, "flip")


def test_the_move_limit_stops_the_game_and_tied_seats_share_a_place(stopped):
    assert stopped.outcome.reason == "move_limit"
    assert stopped.outcome.scores == [9, 9, 10, 10]
    assert stopped.outcome.places == [3, 3, 1, 1]
    assert stopped.events()[-1] == GameEnded("move_limit", winners=(2, 3))


def test_changing_an_outcome_that_was_given_out_does_not_change_the_match(stopped):
    stopped.outcome.winners.clear()
    stopped.view().outcome.winners.clear()

    assert stopped.outcome.winners == [2, 3]


def test_nobody_moves_once_the_game_is_over(stopped):
    with pytest.raises(GameOver):
        stopped.play(2, "flip")


def test_a_natural_end_on_the_last_allowed_move_keeps_its_reason():
    match = Match("kings", 9, options={"hands": 1, "max_moves": 17})

    match.play(0, "knock")
    for seat in range(1, 9):
        match.play(seat, "draw")
        match.play(seat, "discard")

    assert (match.moves_made, match.outcome.reason) == (17, "hands_played")


def test_an_expiry_is_not_a_move(race):
    race.expire()

    assert (race.moves_made, race.deadline) == (1, None)


def test_a_window_cannot_expire_early(race):
    with pytest.raises(IllegalMove, match="open for another 1 ms"):
        race.expire(now=5_999)


def test_nothing_expires_when_no_window_is_open():
    with pytest.raises(IllegalMove, match="No race or doubt window is open"):
        Match("go_fish", 2).expire()


def test_a_call_counts_until_just_before_the_deadline(race):
    with pytest.raises(IllegalMove, match="must expire before anyone moves"):
        race.play(1, "slap", now=6_000)

    assert race.play(1, "slap", now=5_999).type == "slap"


def test_a_clock_that_jumps_back_does_not_rewind_the_match():
    match = Match("slap_sloth", 2, stacked_deck=["red-sloth"], now=10_000)

    match.play(0, "flip", now=3)

    assert match.deadline == 15_000


def test_a_copy_has_the_same_events_and_its_own_future(race):
    before = race.dumps()
    copy = race.copy()
    assert copy.events() == race.events()

    copy.play(1, "slap")

    assert race.dumps() == before != copy.dumps()


def test_a_loaded_match_has_no_events_until_its_next_change(race):
    assert Match.loads(race.dumps()).events() == []


@pytest.mark.parametrize("data", [b"", b"{}", b"[1]", b"\xff", '{"format": "one"}'])
def test_what_is_not_a_stored_match_is_refused(data):
    with pytest.raises(InvalidInput, match="Not a stored match"):
        Match.loads(data)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"format": 99}, "Format 99 needs a newer Cardtable"),
        ({"game": "bridge"}, "Unknown game 'bridge'"),
        ({"state": {"stacks": 7}}, "Not a stored match"),
        ({"jokers": 2}, "unknown field `jokers`"),
        ({"chance": {"seed": "1", "jokers": 2}}, "unknown field `jokers`"),
    ],
)
def test_a_match_that_this_version_cannot_read_is_refused(race, change, complaint):
    with pytest.raises(InvalidInput, match=complaint):
        Match.loads(json.dumps(json.loads(race.dumps()) | change))


def test_a_match_with_an_unknown_option_is_refused(race):
    stored = json.loads(race.dumps())
    stored["state"]["options"]["jokers"] = 2
    with pytest.raises(InvalidInput, match="unknown field `jokers`"):
        Match.loads(json.dumps(stored))


def test_every_struct_that_is_stored_forbids_unknown_fields():
    strategies = [game.strategy for game in GAMES.values()]
    _, structs = msgspec.json.schema_components([*GAMES.values(), *strategies, Outcome])
    objects = {name: each for name, each in structs.items() if "properties" in each}
    assert "Race" in objects
    assert [name for name, each in objects.items() if each.get("additionalProperties", True)] == []


def test_printing_a_match_shows_neither_cards_nor_seed(stopped):
    assert repr(stopped) == "<Match of slap_sloth: 4 seats, 10 moves made>"
