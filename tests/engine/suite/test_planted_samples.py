"""The checks of samples have teeth: each fault planted here must be caught, and rightly."""

import pytest

from cardtable.testing import CheckFailed
from cardtable.testing.recording import varied
from cardtable.testing.tables import Table
from engine.beliefs.dealer import Dealer
from engine.beliefs.whereabouts import Whereabouts
from engine.chance import Chance
from engine.dice import Dice
from engine.games.common.discards import TookDiscard
from engine.games.memory.places import GRID
from engine.games.memory.rules import TurnedOver
from engine.games.memory.tracker import MemoryTracker
from engine.games.rummy.tracker import RummyTracker
from engine.places import DRAW_PILE, HAND
from engine.registry import GAMES
from tests.engine.suite.games import play_through
from tests.engine.suite.samples import (
    Sampler,
    as_seen,
    check_ending,
    check_sample,
    check_twins,
)


def moments_of(game, moves=60):
    return list(play_through(Table(game, 3, {"max_moves": moves})))


def caught(complaint, check, seen):
    with pytest.raises(CheckFailed, match=complaint):
        list(map(check, seen))


@pytest.mark.parametrize(
    ("game", "in_phase"),
    [
        ("i_doubt_it", lambda game: game.window),
        ("kings", lambda game: game.held),
        ("rummy", lambda game: game.has_drawn),
        ("slap_sloth", lambda game: game.race),
        ("war", lambda game: game.put_down),
    ],
)
def test_the_true_cards_given_back_in_one_phase_are_caught(game, in_phase):
    class Peeks(Sampler):
        def sample(self, match, seed):
            sample = super().sample(match, seed)
            if in_phase(match._game):
                sample._game = match.copy()._game
            return sample

    seen = as_seen(varied(moments_of(game)), sampler=Peeks)
    caught("look alike give different samples", check_twins, seen)


def test_the_true_future_shuffles_are_caught():
    class KeepsTheSeed(Sampler):
        def sample(self, match, seed):
            sample = super().sample(match, seed)
            sample._chance = Chance(match._chance.seed)
            return sample

    seen = as_seen(moments_of("war"), sampler=KeepsTheSeed)
    caught("look alike give different samples", check_twins, seen)


@pytest.mark.parametrize("game", ["authors", "crazy_cows", "go_fish"])
def test_forgetting_what_a_seat_lacks_is_caught(monkeypatch, game):
    monkeypatch.setattr(Whereabouts, "lacks", lambda *_: None)
    games = [moment for moves in range(60, 64) for moment in moments_of(game, moves)]
    caught("cannot be where", check_sample, as_seen(games, seats=3))


def test_forgetting_a_discard_that_was_taken_is_caught(monkeypatch):
    class Forgets(RummyTracker):
        def follow(self, event):
            super().follow(event)
            if isinstance(event, TookDiscard) and len(self.known.slots[HAND[event.seat]][0]) > 1:
                pile = self.known.slots[DRAW_PILE]
                pile[0] = self.known.slots[HAND[event.seat]][-1] = pile[0] | {event.card}

    monkeypatch.setattr(GAMES["rummy"], "tracker", Forgets)
    caught("cannot be where", check_sample, as_seen(moments_of("rummy"), seats=3))


def test_forgetting_a_position_is_caught(monkeypatch):
    class Forgets(MemoryTracker):
        def follow(self, event):
            if isinstance(event, TurnedOver) and self.moves_made == 2:
                self.known.slots[GRID] = [frozenset(self.known.copies)] * len(
                    self.known.slots[GRID]
                )
            super().follow(event)

    monkeypatch.setattr(GAMES["memory"], "tracker", Forgets)
    caught("cannot be where", check_sample, as_seen(moments_of("memory")))


def test_a_deal_that_ignores_the_seed_is_caught(monkeypatch):
    deal = Dealer.deal
    monkeypatch.setattr(Dealer, "deal", lambda self, dice: deal(self, Dice("always")))
    caught("no seed moves", check_twins, as_seen(moments_of("go_fish")))


@pytest.mark.parametrize(
    ("game", "spoil", "complaint"),
    [
        ("go_fish", lambda game: game.hands.reverse(), "another view"),
        ("go_fish", lambda game: game.pile.__setitem__(0, game.pile[1]), "lost or made"),
        ("kings", lambda game: setattr(game, "held_openly", not game.held), "more than cards"),
    ],
)
def test_a_spoiled_state_is_caught(game, spoil, complaint):
    class Spoils(Sampler):
        def sample(self, match, seed):
            sample = super().sample(match, seed)
            spoil(sample._game)
            sample._legal.clear()
            return sample

    caught(complaint, check_sample, as_seen(moments_of(game, 10)[:1], seats=3, sampler=Spoils))


def test_a_sample_that_is_given_out_twice_is_caught():
    class Caches(Sampler):
        kept = None

        def sample(self, match, seed):
            self.kept = self.kept or super().sample(match, seed)
            return self.kept

    caught("share their state", check_ending, as_seen(moments_of("go_fish")[:1], sampler=Caches))
