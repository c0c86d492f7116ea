"""Authors: no card is ever drawn, so all that an ask tells stays true until that card moves."""

from engine.authoring import (
    Card,
    Chance,
    Character,
    Event,
    Move,
    Seat,
    Strategy,
    View,
    best,
    character_of,
    offered,
    one_in,
)
from engine.games.authors.rules import Ask, Missed
from engine.games.common.sets import Asked, HandedOver, LaidDown, characters_held

COLLECTOR_ODDS = 3  # how much likelier a card is to be with a seat that asked for its character


class AuthorsStrategy(Strategy):
    is_shared = True

    owners: dict[Card, Seat] = {}
    ruled_out: dict[Card, list[Seat]] = {}  # for cards with no known owner
    collectors: dict[Character, list[Seat]] = {}

    def observe(self, event: Event) -> None:
        match event:
            case Asked(seat, _, character):
                self.collectors[character] = sorted({seat, *self.collectors.get(character, ())})
            case Missed(seat, target, card) if card not in self.owners:
                self.ruled_out[card] = sorted({seat, target, *self.ruled_out.get(card, ())})
            case HandedOver(_, target, (card,)):
                self.owners[card] = target
                self.ruled_out.pop(card, None)
            case LaidDown(_, character, cards):
                self.collectors.pop(character, None)
                for card in cards:
                    self.owners.pop(card, None)
                    self.ruled_out.pop(card, None)

    def easy(self, view: View, chance: Chance) -> Move:
        """Work on the fullest set, and only now and then think of who has what."""
        if one_in(4, chance):
            return self.hard(view, chance)
        held = characters_held(view)
        return best(offered(Ask, view), lambda ask: held[character_of(ask.card)], chance)

    def hard(self, view: View, chance: Chance) -> Move:
        """Make the likeliest ask, and of those the one nearest a set."""
        asks = offered(Ask, view)
        weights = {ask: self._weight(ask, view) for ask in asks}
        totals = dict.fromkeys((ask.card for ask in asks), 0)
        for ask, weight in weights.items():
            totals[ask.card] += weight
        held = characters_held(view)

        def promise(ask: Ask) -> tuple[float, int]:
            return weights[ask] / (totals[ask.card] or 1), held[character_of(ask.card)]

        return best(asks, promise, chance)

    def _weight(self, ask: Ask, view: View) -> int:
        """How likely the target is to have the card, against the other seats."""
        if ask.card in self.owners:
            return self.owners[ask.card] == ask.target
        if ask.target in self.ruled_out.get(ask.card, ()):
            return 0
        collecting = ask.target in self.collectors.get(character_of(ask.card), ())
        return view.seats[ask.target].card_count * (COLLECTOR_ODDS if collecting else 1)
