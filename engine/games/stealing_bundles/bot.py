"""Stealing Bundles: a bundle is only as safe as its top card, so count the cards."""

from math import comb

from engine.authoring import (
    COLORS,
    Chance,
    Character,
    Event,
    Move,
    Strategy,
    View,
    best,
    character_of,
    offered,
    one_in,
    table_of,
)
from engine.games.common.dealing import TurnedUp
from engine.games.common.sets import characters_held
from engine.games.stealing_bundles.rules import (
    Capture,
    Captured,
    Steal,
    StealingBundlesView,
    Stole,
    Trail,
    Trailed,
)

PAIR = 2
SWING = 2  # a stolen card counts twice: one seat loses it and another gains it


class StealingBundlesStrategy(Strategy):
    is_shared = True

    shown: dict[Character, int] = {}

    def observe(self, event: Event) -> None:
        if isinstance(event, TurnedUp | Captured | Stole | Trailed):
            character = character_of(event.card)
            self.shown[character] = self.shown.get(character, 0) + 1

    def easy(self, view: View, chance: Chance) -> Move:
        """Take what is there, but overlook half of the chances to steal."""
        steals = offered(Steal, view) if one_in(2, chance) else []
        return chance.pick(steals or offered(Capture, view) or offered(Trail, view))

    def hard(self, view: View, chance: Chance) -> Move:
        """Gain the most on the other seats, less what the new top card puts at risk."""
        table = table_of(StealingBundlesView, view)
        mine = table.bundles[self.seat]
        held = characters_held(view)
        rivals_cards = sum(seat.card_count for seat in view.seats) - held.total()

        def risk(character: Character) -> float:
            """The chance that another seat holds the character."""
            hidden = len(COLORS) - self.shown.get(character, 0) - held[character]
            unseen = rivals_cards + table.draw_pile
            return 1 - comb(max(unseen - hidden, 0), rivals_cards) / comb(unseen, rivals_cards)

        def promise(move: Move) -> float:
            assert isinstance(move, Capture | Steal | Trail)
            character = character_of(move.card)
            has_twin = held[character] > 1
            if isinstance(move, Trail):
                exposed = risk(character_of(mine.top_card)) if mine.top_card else 0
                return has_twin - PAIR * risk(character) - SWING * mine.count * exposed
            stolen = table.bundles[move.target].count if isinstance(move, Steal) else 0
            won = stolen + 1 if stolen else PAIR
            exposed = 0 if has_twin else risk(character)  # a twin would steal the bundle back
            return won + stolen - SWING * (mine.count + won) * exposed

        return best(view.legal_moves, promise, chance)
