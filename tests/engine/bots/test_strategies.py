"""What each strategy does, in positions where a person would do the same."""

import pytest

from engine import Bot, Match
from engine.cards import KIDS
from tests.engine.games.table import deal

SEEDS = range(40)


def choices(match, seat, level="hard", after=()):
    """Every move that bots of many seeds make once they have watched the moves of `after`."""
    seen = match.events(seat)
    for mover, move in after:
        match.play(mover, move)
        seen += match.events(seat)
    bots = [Bot(match.game, seat, level, seed=str(seed)) for seed in SEEDS]
    for bot in bots:
        bot.observe(seen)
    return {bot.choose(match.view(seat)).id for bot in bots}


def test_random_makes_every_legal_move():
    match = deal("stealing_bundles", ["koala", ""], each=4, then="koala")
    assert choices(match, 0, "random") == {move.id for move in match.legal_moves(0)}


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_go_fish_asks_the_seat_that_has_just_shown_what_it_holds(level):
    match = deal("go_fish", ["walrus", "walrus", ""], each=6, then="sloth")
    assert choices(match, 1, level, after=[(0, "ask:2:walrus")]) == {"ask:0:walrus"}


def test_go_fish_with_nothing_to_go_on_asks_for_what_is_nearest_a_set():
    match = deal("go_fish", ["walrus walrus walrus", ""], each=7)
    assert choices(match, 0) == {"ask:1:walrus"}


def test_authors_works_out_that_a_card_which_two_seats_lack_is_with_the_third():
    match = deal("authors", ["blue-walrus green-walrus", "red-walrus", "yellow-walrus"])
    moves = [(0, "ask:1:yellow-walrus")]
    assert choices(match, 1, after=moves) == {"ask:2:yellow-walrus"}


def memory_after_three_misses():
    """The deck is in order, so positions 0 to 3 are Babies, 4 to 7 Cows, and so on."""
    match = Match("memory", 2, stacked_deck=KIDS.cards)
    flips = [(0, 0), (0, 4), (1, 8), (1, 12), (0, 16), (0, 20)]
    return match, [(seat, f"flip:{position}") for seat, position in flips]


def test_memory_hard_recalls_an_old_card_and_easy_does_not():
    match, misses = memory_after_three_misses()
    assert choices(match.copy(), 1, "hard", after=[*misses, (1, "flip:1")]) == {"flip:0"}
    assert len(choices(match, 1, "easy", after=[*misses, (1, "flip:1")])) > 1


def test_memory_easy_recalls_the_last_turn():
    match, misses = memory_after_three_misses()
    assert choices(match, 1, "easy", after=[*misses, (1, "flip:17")]) == {"flip:16"}


def test_memory_with_no_pair_in_mind_looks_at_a_new_card():
    match, misses = memory_after_three_misses()
    assert choices(match, 1, after=misses).isdisjoint(move for _, move in misses)


def test_memory_after_a_new_card_with_no_known_twin_shows_nothing_more():
    match, misses = memory_after_three_misses()
    assert choices(match, 1, after=[*misses, (1, "flip:24")]) <= {move for _, move in misses}


def test_crazy_cows_saves_a_cow_while_another_card_fits():
    hands = [
        "red-cow red-koala blue-baby blue-daddy blue-hippo blue-lion blue-mommy blue-sloth",
        "",
    ]
    match = deal("crazy_cows", hands, each=8, then="red-walrus")
    assert choices(match, 0) == {"play:red-koala"}


def test_crazy_cows_names_the_color_that_the_next_seat_had_to_draw_on():
    hands = [
        "red-koala red-cow blue-baby blue-daddy blue-hippo yellow-baby yellow-daddy yellow-hippo",
        "blue-lion blue-mommy blue-sloth blue-penguin yellow-lion yellow-mommy yellow-sloth "
        "yellow-penguin",
    ]
    match = deal("crazy_cows", hands, each=8, then="red-walrus green-koala")
    moves = [(0, "play:red-koala"), (1, "draw"), (1, "play:green-koala")]
    assert choices(match, 0, after=moves) == {"play:red-cow:red"}


RUMMY_HAND = "red-baby red-cow blue-daddy blue-granny green-hippo green-koala yellow-lion"


@pytest.mark.parametrize(("top", "move"), [("red-sloth", "take_discard"), ("yellow-sloth", "draw")])
def test_rummy_takes_the_discard_only_if_it_makes_a_set(top, move):
    assert choices(deal("rummy", [RUMMY_HAND, "", ""], each=7, then=top), 0) == {move}


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_rummy_keeps_the_cards_that_could_make_a_set_in_two_ways(level):
    hand = "red-baby red-cow blue-baby blue-cow green-hippo green-koala yellow-hippo"
    match = deal("rummy", [hand, "", ""], each=7, then="red-sloth yellow-walrus")
    discards = choices(match, 0, level, after=[(0, "draw")])
    assert discards == {"discard:green-koala", "discard:yellow-walrus"}


def test_rummy_melds_three_of_four_rather_than_be_left_with_a_card_that_can_never_go():
    hand = "red-baby red-cow red-lion blue-daddy green-hippo"
    match = deal("rummy", [hand, ""], each=5, hand_size=5, then="yellow-sloth red-walrus")
    assert {move.count("red-") for move in choices(match, 0, after=[(0, "draw")])} == {3}


def test_rummy_sees_that_a_discard_lets_it_go_out_by_character():
    hand = "red-lion blue-lion green-hippo"
    match = deal("rummy", [hand, ""], each=3, hand_size=3, then="yellow-lion")
    assert choices(match, 0) == {"take_discard"}


def test_stealing_bundles_steals_before_it_captures():
    match = deal(
        "stealing_bundles", ["koala", "koala lion"], each=4, then="koala lion sloth walrus"
    )
    moves = [(0, "capture:blue-koala")]
    assert choices(match, 1, after=moves) == {"steal:green-koala:0"}


def test_stealing_bundles_tops_its_bundle_with_a_character_that_nobody_else_can_hold():
    match = deal("stealing_bundles", ["koala lion", ""], each=4, then="koala koala koala lion")
    assert choices(match, 0) == {"capture:blue-koala"}


def test_i_doubt_it_doubts_what_its_own_hand_disproves():
    match = deal("i_doubt_it", ["red-lion blue-lion", "koala koala koala", "koala"])
    moves = [(0, "play:blue-lion+red-lion"), (0, "claim:koala")]
    assert choices(match, 1, after=moves) == {"doubt"}


def test_i_doubt_it_counts_the_cards_that_it_has_put_in_the_pile():
    match = deal("i_doubt_it", ["blue-koala red-koala koala", "red-lion blue-lion", "koala"])
    moves = [(0, "play:blue-koala+red-koala"), (0, "claim:koala"), (1, "accept"), (2, "accept")]
    moves += [(1, "play:blue-lion+red-lion"), (1, "claim:koala")]
    assert choices(match, 0, after=moves) == {"doubt"}


def lies(plays):
    """For each play, whether its two cards differ."""
    return {len({card.split("-")[1] for card in play.split("+")}) > 1 for play in plays}


def test_i_doubt_it_mixes_lies_with_the_truth_even_on_an_empty_pile():
    assert lies(choices(Match("i_doubt_it", 3, seed="mixed"), 0)) == {True, False}


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_i_doubt_it_tells_the_truth_about_a_pair_that_someone_else_chose(level):
    match = deal("i_doubt_it", ["red-lion blue-lion", "", ""])
    assert choices(match, 0, level, after=[(0, "play:blue-lion+red-lion")]) == {"claim:lion"}


@pytest.mark.parametrize("game", ["spoons", "pig"])
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_bot_with_four_of_a_character_calls_before_it_passes(game, level):
    match = deal(game, ["", "", "koala koala koala koala"], each=4)
    assert choices(match, 2, level) <= {"grab", "touch_nose"}


def test_passing_gives_away_a_single_card():
    match = deal("spoons", ["", "", "koala koala koala lion"], each=4, then="sloth")
    assert choices(match, 2) == {"pass:blue-lion", "pass:blue-sloth"}


def kings(mine, theirs, then):
    return deal("kings", [mine, theirs], each=4, then=then)


def test_kings_takes_a_low_discard_and_replaces_its_worst_card():
    match = kings("2 queen 5 5", "3 3 5 5", then="ace")
    assert choices(match, 0) == {"take_discard"}
    assert choices(match, 0, after=[(0, "take_discard")]) == {"swap:1"}


def test_kings_throws_back_a_card_that_is_worse_than_all_four():
    match = kings("2 3 5 5", "3 3 6 6", then="9 queen")
    assert choices(match, 0, after=[(0, "draw")]) == {"discard"}


def test_kings_knocks_only_when_it_is_well_ahead():
    assert choices(kings("king ace 5 5", "queen jack 5 5", then="9"), 0) == {"knock"}
    assert choices(kings("king ace 5 5", "king 2 5 5", then="9"), 0) == {"draw"}
