"""Simple policies for I Doubt It, and a search for the one that does best against `hard`.

`python -m tests.engine.bots.rivals.policies` prints the figures of docs/bots.md.
"""

import random
from collections import Counter
from itertools import product
from typing import NamedTuple

from cardtable import arena
from tests.engine.bots.rivals.i_doubt_it import Trusting
from tests.engine.bots.rivals.rival import characters

# Each is given the bot, its view, and then its pairs and singles or the claim that it is to judge.
LIES = {
    "early": lambda bot, view, pairs, singles: True,
    "late": lambda bot, view, pairs, singles: False,
    "evenly": lambda bot, view, pairs, singles: (
        random.random() < len(singles) / (len(singles) + 2 * len(pairs) - 2)
    ),
}
WHOM = {
    "anyone": lambda bot, view, play: True,
    "a seat ahead": lambda bot, view, play: left(view, play) < len(view.hand),
    "a seat far ahead": lambda bot, view, play: left(view, play) < len(view.hand) - 2,
    "a seat with 4 cards": lambda bot, view, play: left(view, play) <= 4,
    "a seat with 8 cards": lambda bot, view, play: left(view, play) <= 8,
}
PILE = {
    "any": lambda bot, view, play: True,
    "small": lambda bot, view, play: view.table.pile - play.count <= 4,
    "large": lambda bot, view, play: view.table.pile - play.count >= 6,
}
AFTER = {
    "anything": lambda bot, view, play: True,
    "a claim that stood": lambda bot, view, play: bot.verdicts.get(play.seat) is None,
    "a doubt": lambda bot, view, play: bot.verdicts.get(play.seat) is not None,
    "all but a proven truth": lambda bot, view, play: bot.verdicts.get(play.seat) != "truth",
}
ONLY_IF = {
    "always": lambda bot, view, play: True,
    "by a coin": lambda bot, view, play: random.random() < 0.5,
    "it holds one": lambda bot, view, play: play.claim in characters(view.hand),
    "said before": lambda bot, view, play: bot.said[play.claim] > 1,
}


def left(view, play):
    return view.seats[play.seat].card_count


class Policy(NamedTuple):
    """When it lies, and the four conditions under which it doubts."""

    lies: str
    whom: str
    pile: str
    after: str
    only_if: str

    def __call__(self, seat):
        return _Bot(seat, self)


FAMILY = [Policy(*parts) for parts in product(LIES, WHOM, PILE, AFTER, ONLY_IF)]


class _Bot(Trusting):
    def __init__(self, seat, policy):
        super().__init__(seat)
        self.policy, self.verdicts, self.said, self.claimer = policy, {}, Counter(), None

    def note(self, event):
        super().note(event)
        if event.type == "claimed":
            self.said[event.character] += 1
            self.claimer = event.seat
        elif event.type == "claim_stood":
            self.verdicts[event.seat] = None
        elif event.type == "took_pile":
            self.verdicts[self.claimer] = "lie" if event.seat == self.claimer else "truth"
            self.said.clear()

    def bluffs(self, view, pairs, singles):
        return LIES[self.policy.lies](self, view, pairs, singles)

    def doubts(self, view, play):
        conditions = zip((WHOM, PILE, AFTER, ONLY_IF), self.policy[1:], strict=True)
        return all(kinds[name](self, view, play) for kinds, name in conditions)


def result_of(policy, seats, games, seed):
    players = [policy, *["hard"] * (seats - 1)]
    return arena("i_doubt_it", players, games, seed, workers=1 if games < 100 else None)


def best_for(seats, stages=((10, 100), (40, 20), (150, 4), (600, 1))):
    """Each stage plays so many more games with each policy, and keeps so many of the best."""
    wins = Counter(dict.fromkeys(FAMILY, 0))
    for games, kept in stages:
        for policy in wins:
            wins[policy] += games * result_of(policy, seats, games, f"tune {games}").win_rates[0]
        wins = Counter(dict(wins.most_common(kept)))
    return next(iter(wins))


if __name__ == "__main__":
    for seats in (3, 5):
        best = best_for(seats)
        print(f"{seats} seats, {len(FAMILY)} policies: {best}")
        print(result_of(best, seats, 3_000, "measure"), flush=True)
