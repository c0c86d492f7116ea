"""What a belief works out beyond the shared suite's account, and how evenly it deals the rest."""

from collections import Counter

import pytest

from engine import Belief, Match
from engine.cards import ALL_FOUR, character_of
from engine.games.common.sets import complete_sets
from engine.games.rummy.sets import sets_in
from tests.engine.games.table import deal


class Watched:
    """A match, and the belief of one seat."""

    def __init__(self, match, seat=0):
        self.match, self.belief = match, Belief(match.game, seat)
        self.belief.observe(match.events(seat))

    def play(self, seat, *moves):
        for move in moves:
            self.match.play(seat, move)
            self.belief.observe(self.match.events(self.belief.seat))

    def samples(self, count=60):
        view = self.match.view(self.belief.seat)
        return [self.belief.sample(view, str(seed))._game for seed in range(count)]


def held(character, hand):
    return list(map(character_of, hand)).count(character)


def test_go_fish_a_seat_holds_what_it_asked_for():
    table = Watched(deal("go_fish", ["koala cow", "lion", "hippo"], each=2, hand_size=2), seat=1)
    table.play(0, "ask:2:koala")
    assert {held("koala", game.hands[0]) for game in table.samples(200)} == {1, 2}


def test_go_fish_a_seat_that_lacked_a_character_has_only_what_it_has_drawn_since():
    table = Watched(deal("go_fish", ["lion", "koala"], each=7, then="hippo walrus"))
    table.play(0, "ask:1:lion")
    table.play(1, "ask:0:koala")
    assert {held("lion", game.hands[1]) for game in table.samples(200)} == {0, 1}


def test_go_fish_no_hand_has_a_set_that_it_would_have_laid_down():
    table = Watched(Match("go_fish", 2, seed="1", options={"characters": 5, "hand_size": 9}))
    assert not any(complete_sets(game.hands[1]) for game in table.samples())


def test_authors_a_card_that_all_others_lack_is_with_the_last_seat():
    table = Watched(deal("authors", ["blue-walrus", "blue-sloth", "red-walrus"]))
    table.play(0, "ask:1:red-walrus")
    assert all("red-walrus" in game.hands[2] for game in table.samples())


def test_old_maid_no_hand_has_a_pair():
    hands = [
        hand for game in Watched(Match("old_maid", 5, seed="1")).samples() for hand in game.hands
    ]
    assert all(len(set(map(character_of, hand))) == len(hand) for hand in hands)


@pytest.mark.parametrize("must_meld", [True, False])
def test_rummy_a_seat_that_had_to_meld_has_no_set_after_its_discard(must_meld):
    hands = ["blue-cow blue-lion green-baby green-hippo red-koala red-sloth", "walrus"]
    options = {"hand_size": 6, "must_meld": must_meld}
    table = Watched(deal("rummy", hands, each=6, then="_ yellow-daddy", **options), seat=1)
    table.play(0, "draw", "discard:yellow-daddy")
    assert any(sets_in(game.hands[0]) for game in table.samples()) != must_meld


def test_spoons_the_seat_that_starts_a_race_has_four_of_some_character():
    table = Watched(deal("spoons", ["cow", "lion lion lion lion", "hippo"], each=4))
    table.play(1, "grab")
    fours = [complete_sets(game.hands[1]) for game in table.samples()]
    assert all(fours)
    assert len({character for [character] in fours}) > 1


def test_spoons_a_known_card_is_as_likely_to_be_passed_on_as_any_other():
    table = Watched(deal("spoons", ["red-cow", "lion", "red-hippo"], each=4))
    table.play(2, "pass:red-hippo")
    table.play(0, "pass:red-cow")
    table.play(1, table.match.legal_moves(1)[0])
    samples = table.samples(300)
    kept = sum("red-cow" in game.hands[1] for game in samples)
    assert kept + sum(game.discards == ["red-cow"] for game in samples) == len(samples)
    assert kept / len(samples) == pytest.approx(4 / 5, abs=0.1)


def test_war_won_cards_lie_under_the_stack_in_either_order():
    table = Watched(deal("war", ["red-cow", "red-lion"]))
    table.play(0, "flip")
    table.play(1, "flip")
    bottoms = {tuple(game.stacks[0][-2:]) for game in table.samples()}
    assert bottoms == {("red-cow", "red-lion"), ("red-lion", "red-cow")}


def test_kings_a_card_that_was_taken_in_the_open_stays_in_its_place_among_copies():
    table = Watched(Match("kings", 12, seed="1", options={"dealer": 0}))
    taken = table.match.view().table.top_discard
    table.play(1, "take_discard", "swap:3")
    assert {game.squares[1][3] for game in table.samples()} == {taken}


def test_cards_of_which_nothing_is_known_are_dealt_evenly():
    table = Watched(deal("go_fish", ["lion", "koala"], each=7, then="hippo"))
    table.play(0, "ask:1:lion")
    samples = table.samples(1000)
    possible = set(samples[0].cards()) - {*samples[0].hands[0], *ALL_FOUR["lion"]}
    counts = Counter(card for game in samples for card in game.hands[1])
    expected = counts.total() / len(possible)
    assert counts.keys() == possible
    # Chi-squared, which an even deal would exceed less than once in 10,000 tries.
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < 80
