"""Memory: take the pairs that are known, and show the others as little as can be."""

from engine.authoring import (
    Card,
    Chance,
    Character,
    Event,
    Move,
    Position,
    Strategy,
    View,
    character_of,
    offered,
    table_of,
)
from engine.games.memory.rules import Flip, FoundPair, MemoryView, TurnedOver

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
        """A new second card is likelier to give the next seat a pair than to make one."""
        flip = _flip(self.places, view, chance)
        seen = _seen(self.places)
        if flip.position in seen or not _first_card(view):
            return flip
        return chance.pick([old for old in offered(Flip, view) if old.position in seen] or [flip])


def _flip(places: Places, view: View, chance: Chance) -> Flip:
    """Go for a pair that is known, or else look at a card that is not."""
    if first := _first_card(view):
        matching = places.get(character_of(first), [])
    else:
        matching = next((known for known in places.values() if len(known) > 1), [])
    flips = offered(Flip, view)
    seen = _seen(places)
    sure = [flip for flip in flips if flip.position in matching]
    return chance.pick(sure or [flip for flip in flips if flip.position not in seen] or flips)


def _first_card(view: View) -> Card | None:
    """The card that this turn has turned up, if it has."""
    table = table_of(MemoryView, view)
    return None if table.missed else next((place.card for place in table.grid if place.card), None)


def _seen(places: Places) -> set[Position]:
    return {position for known in places.values() for position in known}
