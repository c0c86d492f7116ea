"""What the built-in games' samples must respect, beyond what `cardtable.testing` asks of all."""

import random
from dataclasses import replace
from typing import NamedTuple

from cardtable.testing import Moment, samples
from engine import Belief, Match
from tests.engine.suite.twins import twins
from tests.engine.suite.whereabouts import Whereabouts, locations

MOST_SEEDS = 500


class Sampler:
    """It is handed the real match only so that a planted fault has something to give away."""

    def __init__(self, game, seat):
        self.belief = Belief(game, seat)

    def observe(self, events):
        self.belief.observe(events)

    def sample(self, match, seed):
        return self.belief.sample(match.view(self.belief.seat), seed)


class Seen(NamedTuple):
    """A moment as one seat has come to it. It holds until the next one is taken."""

    moment: Moment
    seat: int
    sampler: Sampler
    whereabouts: Whereabouts

    def sample(self, seed):
        return replace(self.moment, match=self.sampler.sample(self.moment.match, str(seed)))

    def require(self, holds, complaint):
        self.moment.require(holds, f"For seat {self.seat}, {complaint}.")


def as_seen(moments, seats=1, sampler=Sampler):
    """Each of the moments, for so many seats of its match, which follow it from the deal."""
    dice, wanted = random.Random(0), set(map(id, moments))
    for history in _histories(moments):
        game = history[0].game
        for seat in dice.sample(game.seats, min(seats, game.seat_count)):
            following, whereabouts = sampler(game.id, seat), Whereabouts(game, seat)
            for moment in history:
                following.observe(moment.match.events(seat))
                whereabouts.follow(moment)
                if id(moment) in wanted:
                    yield Seen(moment, seat, following, whereabouts)


def _histories(moments):
    met = set()
    for moment in sorted(moments, key=lambda m: (-m.match.moves_made, m.move is not None)):
        if id(moment) not in met:
            history = list(moment.looking_back())[::-1]
            met.update(map(id, history))
            yield history


def check_sample(seen):
    """A sample is the real match but for its hidden cards, and they lie where they may."""
    real, seat = seen.moment, seen.seat
    sample = seen.sample(real.match.moves_made)
    samples.check_sample(real, seat, sample)
    assert not seen.whereabouts.misplaced(real, real), f"The suite's facts are wrong at {real}"
    misplaced = seen.whereabouts.misplaced(sample, real)
    seen.require(not misplaced, f"{misplaced} cannot be where the sample has them")


def check_ending(seen):
    """A sample can be stored and played to its end, and that changes no other sample."""
    sample = seen.sample("ending").match
    stored, levels = sample.dumps(), ["hard"] + ["easy"] * (len(sample.seats) - 1)
    outcome = sample.playout(levels, "ending")
    seen.require(outcome.winners, "the sample ends with no winner")
    seen.require(Match.loads(stored).dumps() == stored, "the sample cannot be stored")
    seen.require(seen.sample("ending").match.dumps() == stored, "samples share their state")


def check_twins(seen):
    """Returns how many twins there were, since in the end a seat may know everything."""
    moment, seat = seen.moment, seen.seat
    found = list(twins(moment, seat, random.Random(moment.match.moves_made)))
    if found:
        # A twin has shown the seat the same events, and this sampler has never met the original.
        stranger = type(seen.sampler)(moment.game.id, seat)
        for earlier in reversed(list(moment.looking_back())):
            stranger.observe(earlier.match.events(seat))
    for twin in found:
        same = stranger.sample(twin.match, "twin").dumps() == seen.sample("twin").match.dumps()
        seen.require(same, "matches that look alike give different samples")
        _check_variety(seen, twin)
    return len(found)


def _check_variety(seen, twin):
    """A card that lies elsewhere in a twin is unknown, so it cannot always be in one spot."""
    for spots in (_places, _positions):
        ours, theirs = spots(seen.moment), spots(twin)
        first = spots(seen.sample(0))
        fixed = {card for card in ours if ours[card] != theirs[card]}
        for seed in range(1, MOST_SEEDS):
            if not fixed:
                break
            other = spots(seen.sample(seed))
            fixed = {card for card in fixed if other[card] == first[card]}
        seen.require(not fixed, f"no seed moves {fixed}")


def _places(moment):
    return {card: [place for place, _ in spots] for card, spots in locations(moment).items()}


def _positions(moment):
    """The order of a hand means nothing."""
    hands = moment.game.seats if moment.game.hand(0) is not None else ()
    return {
        card: [(place, place in hands or position) for place, position in spots]
        for card, spots in locations(moment).items()
    }
