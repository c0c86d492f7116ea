"""Go Fish: whoever asks for a character has just shown that they hold it."""

from typing import Any

from engine.authoring import (
    COLORS,
    Chance,
    Character,
    Event,
    Migration,
    Migrations,
    Move,
    Seat,
    Strategy,
    View,
    best,
    offered,
    table_of,
)
from engine.games.common.dealing import Drew
from engine.games.common.sets import Asked, LaidDown, characters_held
from engine.games.go_fish.rules import Ask, GoFishView

EASY_RECALL = 3  # asks

# What an ask is worth, beside its chance of a hit.
CARD_HELD = 0.3  # for each card of the character
NO_SECRET = 0.04  # if the others know already that this seat holds the character


def _guess_draws(memories: list[dict[str, Any]]) -> None:
    """Format 1 has only the order of the denials. A seat draws about once in three asks."""
    for memory in memories:
        for age, denial in enumerate(memory.get("denials", ())):
            denial.append(age // 3)


class GoFishStrategy(Strategy):
    is_shared = True
    migrations = Migrations(Migration(2, _guess_draws))

    holders: dict[Character, list[Seat]] = {}
    # Who was asked for what, and so had none left, and how many cards it has drawn since.
    denials: list[tuple[Seat, Character, int]] = []  # latest first

    def observe(self, event: Event) -> None:
        match event:
            case Asked(seat, target, character):
                self.holders[character] = sorted(
                    {seat, *self.holders.get(character, ())} - {target}
                )
                others = [denial for denial in self.denials if denial[:2] != (target, character)]
                self.denials = [(target, character, 0), *others]
            case Drew(drawer):
                self.denials = [(s, c, draws + (s == drawer)) for s, c, draws in self.denials]
            case LaidDown(character=character):
                self.holders.pop(character, None)
                self.denials = [denial for denial in self.denials if denial[1] != character]

    def easy(self, view: View, chance: Chance) -> Move:
        """Recall only the last few asks."""
        recent = [denial[:2] for denial in self.denials[:EASY_RECALL]]
        talked_of = {character for _, character in recent}

        def promise(ask: Ask) -> tuple[bool, bool]:
            just_denied = (ask.target, ask.character) in recent
            return ask.character in talked_of and self._is_sure(ask), not just_denied

        return best(offered(Ask, view), promise, chance)

    def hard(self, view: View, chance: Chance) -> Move:
        """Take what is sure. Otherwise weigh the chance of a hit, and how near the set is."""
        held = characters_held(view)
        draws = {(seat, character): count for seat, character, count in self.denials}
        unknown = {
            seat: standing.card_count - sum(seat in seats for seats in self.holders.values())
            for seat, standing in enumerate(view.seats)
            if seat != self.seat
        }
        unseen = max(sum(unknown.values()) + table_of(GoFishView, view).draw_pile, len(COLORS))

        def promise(ask: Ask) -> tuple[bool, bool, float]:
            target, character = ask.target, ask.character
            candidates = min(unknown[target], draws.get((target, character), unseen))
            hit = 1 - (1 - (len(COLORS) - held[character]) / unseen) ** candidates
            no_secret = self.seat in self.holders.get(character, ())
            worth = hit + CARD_HELD * held[character] + NO_SECRET * no_secret
            return self._is_sure(ask), hit > 0, worth

        return best(offered(Ask, view), promise, chance)

    def _is_sure(self, ask: Ask) -> bool:
        return ask.target in self.holders.get(ask.character, ())
