"""Spoons and Pig: keep the character that is nearest to four, if it can still come."""

from collections.abc import Collection
from typing import Any

from engine.authoring import (
    COLORS,
    Chance,
    Character,
    Event,
    Migration,
    Migrations,
    Move,
    RoundStarted,
    Strategy,
    View,
    best,
    character_of,
    offered,
    one_in,
    only_additions,
)
from engine.games.common.discards import Reshuffled
from engine.games.common.passing.rules import Pass, PassedCard
from engine.games.common.sets import characters_held, complete_sets

TWO_PAIRS = [1, 2, 2]
PATIENCE = 48  # passes, in which every card that is not being kept comes by
HAND_SIZE = 4


def _to_format_2(memories: list[dict[str, Any]]) -> None:
    for memory in memories:
        memory.pop("passes", None)


class PassingStrategy(Strategy):
    migrations = Migrations(Migration(3, only_additions, _to_format_2))

    gone: list[Character] = []  # passed on, and so out of reach until the next shuffle
    passes: int = 0  # by this seat, in this round

    def observe(self, event: Event) -> None:
        match event:
            case RoundStarted():
                self.gone, self.passes = [], 0
            case Reshuffled():
                self.gone = []
            case PassedCard(self.seat, _, str(card)):
                self.passes += 1
                self.gone = list(dict.fromkeys([*self.gone, character_of(card)]))

    def easy(self, view: View, chance: Chance) -> Move:
        """Keep what is most alike, but slip up now and then."""
        if max(characters_held(view).values()) < len(COLORS) and one_in(8, chance):
            return chance.pick(view.legal_moves)
        return _pass_least_useful(view, (), chance)

    def hard(self, view: View, chance: Chance) -> Move:
        # Someone may be sitting on the card that it lacks, so in the end it starts afresh.
        is_stuck = self.passes % PATIENCE >= PATIENCE - HAND_SIZE
        if is_stuck and view.hand and not complete_sets(view.hand):
            return Pass(view.hand[0])
        # Seats that hold each other's pairs would wait for ever if none of them gave in.
        if sorted(characters_held(view).values()) == TWO_PAIRS and one_in(20, chance):
            return chance.pick(view.legal_moves)
        return _pass_least_useful(view, self.gone, chance)


def _pass_least_useful(view: View, gone: Collection[Character], chance: Chance) -> Move:
    held = characters_held(view)

    def uselessness(move: Pass) -> tuple[int, bool]:
        character = character_of(move.card)
        return -held[character], character in gone

    return best(offered(Pass, view), uselessness, chance)
