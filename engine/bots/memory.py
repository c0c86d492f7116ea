"""Memory: both levels play alike, and differ in how many flips they recall."""

from engine.bots.choosing import offered, table_of
from engine.bots.strategy import Strategy
from engine.cards import Character, character_of
from engine.chance import Chance
from engine.events import Event
from engine.fields import Position
from engine.games.memory import Flip, FoundPair, MemoryView, TurnedOver
from engine.moves import Move
from engine.views import View

EASY_RECALL = 4  # flips

Places = dict[Character, list[Position]]


class MemoryStrategy(Strategy):
    is_shared = True

    places: Places = {}
    latest: list[Position] = []

    def observe(self, event: Event) -> None:
        match event:
            case TurnedOver(_, position, card):
                known = self.places.setdefault(character_of(card), [])
                if position not in known:
                    known.append(position)
                self.latest = [*self.latest, position][-EASY_RECALL:]
            case FoundPair(_, positions, (card, _)):
                known = self.places.get(character_of(card), [])
                known[:] = [position for position in known if position not in positions]

    def easy(self, view: View, chance: Chance) -> Move:
        recalled = {
            character: [position for position in known if position in self.latest]
            for character, known in self.places.items()
        }
        return _flip(recalled, view, chance)

    def hard(self, view: View, chance: Chance) -> Move:
        return _flip(self.places, view, chance)


def _flip(places: Places, view: View, chance: Chance) -> Move:
    """Go for a pair that is known, or else look at a card that is not."""
    table = table_of(MemoryView, view)
    face_up = [place.card for place in table.grid if place.card]
    if face_up and not table.missed:
        matching = places.get(character_of(face_up[0]), [])
    else:
        matching = next((known for known in places.values() if len(known) > 1), [])
    flips = offered(Flip, view)
    seen = {position for known in places.values() for position in known}
    sure = [flip for flip in flips if flip.position in matching]
    return chance.pick(sure or [flip for flip in flips if flip.position not in seen] or flips)
