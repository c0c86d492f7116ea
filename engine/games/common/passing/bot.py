"""Spoons and Pig: keep the character that is nearest to four, if it can still come."""

from collections.abc import Collection

from engine.authoring import (
    COLORS,
    Chance,
    Character,
    Event,
    Move,
    RoundStarted,
    Strategy,
    View,
    best,
    character_of,
    offered,
    one_in,
)
from engine.games.common.discards import Reshuffled
from engine.games.common.passing.rules import Pass, PassedCard
from engine.games.common.sets import characters_held

TWO_PAIRS = [1, 2, 2]


class PassingStrategy(Strategy):
    gone: list[Character] = []  # passed on, and so out of reach until the next shuffle

    def observe(self, event: Event) -> None:
        match event:
            case RoundStarted() | Reshuffled():
                self.gone = []
            case PassedCard(self.seat, _, card) if card and character_of(card) not in self.gone:
                self.gone.append(character_of(card))

    def easy(self, view: View, chance: Chance) -> Move:
        """Keep what is most alike, but slip up now and then."""
        if max(characters_held(view).values()) < len(COLORS) and one_in(8, chance):
            return chance.pick(view.legal_moves)
        return _pass_least_useful(view, (), chance)

    def hard(self, view: View, chance: Chance) -> Move:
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
