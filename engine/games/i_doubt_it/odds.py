"""How `hard` weighs a lie and a doubt. Any fixed rule can be farmed, so it draws both by odds.

Each weight is what one unit of a fact adds to the log of the odds. They were found by policy
gradient, to hold down the best of the policies in tests/engine/bots/rivals/policies.py, with a
penalty on long games and on stalemates.
"""

from math import exp
from typing import NamedTuple

from engine.authoring import Chance


class ForALie(NamedTuple):
    lies_to_truths: float  # the log of their ratio, among the plays that the hand has before it
    is_down_to_last_truth: float  # the last play is sure to be doubted, so it needs that one
    doubt_rate: float
    is_leading: float
    always: float = 1


class ForADoubt(NamedTuple):
    claimers_lead: float  # in cards, up to 12 either way
    claimer_is_leading: float
    pile: float  # up to 16
    is_one_too_many: float  # if all the claims about the pile were true
    own_cards: float  # of the character that is claimed
    own_lies_needed: float  # up to 3. To such a hand, the pile brings pairs.
    always: float = 1


# For a table of three, one of four, and a larger one.
LIES = (
    ForALie(-0.6, 5.1, -6.3, -2.0, 3.6),
    ForALie(4.6, 5.4, -5.5, -2.7, 2.3),
    ForALie(1.2, 5.1, -6.3, -2.7, 1.9),
)
DOUBTS = (
    ForADoubt(0.18, 3.2, -0.17, 4.2, -5.3, 1.3, -3.4),
    ForADoubt(-0.04, 4.1, -0.59, 10.8, -5.5, 1.2, -4.9),
    ForADoubt(0.2, 0.3, -0.18, 9.5, -4.5, 1.7, -5.1),
)


def decide(facts: ForALie | ForADoubt, seats: int, chance: Chance) -> bool:
    weights = (LIES if isinstance(facts, ForALie) else DOUBTS)[min(seats, 5) - 3]
    log_odds = sum(weight * fact for weight, fact in zip(weights, facts, strict=True))
    return chance.below(1_000) < 1_000 / (1 + exp(-log_odds))
