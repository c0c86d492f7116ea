"""Go Fish: whoever asks for a character has just shown that they hold it."""

from engine.bots.choosing import best, characters_held, offered
from engine.bots.strategy import Strategy
from engine.cards import Character
from engine.chance import Chance
from engine.events import Event
from engine.fields import Seat
from engine.games.common.sets import Asked, LaidDown
from engine.games.go_fish import Ask
from engine.moves import Move
from engine.views import View

DENIALS_KEPT = 16
EASY_RECALL = 3  # asks
NEVER = 1_000  # asks ago


class GoFishStrategy(Strategy):
    is_shared = True

    holders: dict[Character, list[Seat]] = {}
    # Who was asked for what, and so had none left. Latest first: draws make the old ones doubtful.
    denials: list[tuple[Seat, Character]] = []

    def observe(self, event: Event) -> None:
        match event:
            case Asked(seat, target, character):
                self.holders[character] = sorted(
                    {seat, *self.holders.get(character, ())} - {target}
                )
                denial = (target, character)
                if denial in self.denials:
                    self.denials.remove(denial)
                self.denials.insert(0, denial)
                del self.denials[DENIALS_KEPT:]
            case LaidDown(character=character):
                self.holders.pop(character, None)
                self.denials = [denial for denial in self.denials if denial[1] != character]

    def easy(self, view: View, chance: Chance) -> Move:
        """Recall only the last few asks."""
        recent = self.denials[:EASY_RECALL]
        talked_of = {character for _, character in recent}

        def promise(ask: Ask) -> tuple[bool, bool]:
            just_denied = (ask.target, ask.character) in recent
            return ask.character in talked_of and self._is_sure(ask), not just_denied

        return best(offered(Ask, view), promise, chance)

    def hard(self, view: View, chance: Chance) -> Move:
        """Take what is sure. Otherwise ask where a denial is oldest, for what is nearest a set."""
        held = characters_held(view)
        ages = {denial: age for age, denial in enumerate(self.denials, start=1)}

        def promise(ask: Ask) -> tuple[bool, int]:
            age = ages.get((ask.target, ask.character), NEVER)
            return self._is_sure(ask), age * held[ask.character]

        return best(offered(Ask, view), promise, chance)

    def _is_sure(self, ask: Ask) -> bool:
        return ask.target in self.holders.get(ask.character, ())
