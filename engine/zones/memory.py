"""What one seat remembers of where the cards went, and layouts that agree with that."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, cast

from msgspec import Struct

from engine.beliefs.tracker import Tracker
from engine.beliefs.whereabouts import Contradiction
from engine.cards import Card
from engine.chance import Chance
from engine.events import Event, RoundStarted
from engine.views import View
from engine.zones.events import Moved, Showed, Shuffled, pile_id
from engine.zones.views import piles_in, state_of

if TYPE_CHECKING:  # a game names its tracker
    from engine.zones.game import ZoneGame

Slots = list[Card | None]  # None is a card that the seat does not know


class Memory(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Small enough to store after every move. It may forget, but never rules out the truth."""

    on_top: dict[str, Slots] = {}  # each pile's top cards, in order
    within: dict[str, list[Card]] = {}  # those that lie somewhere else in it

    def observe(self, event: Event) -> None:
        match event:
            case RoundStarted():
                self.on_top, self.within = {}, {}
            case Shuffled(zone, seat):
                self._forget_order(pile_id(zone, seat))
            case Showed(zone, count, seat, tuple(cards), from_top=True):
                pile = pile_id(zone, seat)
                self._lay(pile, self._take_top(pile, count, cards)[::-1])
            case Showed(zone, _, seat, tuple(cards)):
                within = self._forget_order(pile_id(zone, seat))
                within += (Counter(cards) - Counter(within)).elements()
            case Moved():
                self._follow(event)

    def cards(self) -> list[Card]:
        """Those whose pile it knows."""
        return list(filter(None, chain(*self.on_top.values(), *self.within.values())))

    def dealer(self, game: "ZoneGame", view: View) -> Callable[[Chance], dict[str, list[Card]]]:
        """What deals the unknown cards into the gaps. `game` need not be dealt."""
        known: dict[str, tuple[int, Slots, list[Card]]] = {}
        unknown = Counter(game.cards())
        for pile in piles_in(type(game), view):
            top: Slots = self.on_top.get(pile.id, []) if pile.cards is None else [*pile.cards]
            within = self.within.get(pile.id, []) if pile.cards is None else []
            slots = [None] * (pile.size - len(top)) + top
            known[pile.id] = (slots.count(None) - len(within), slots, within)
            unknown.subtract(filter(None, (*top, *within)))
            if len(slots) != pile.size or known[pile.id][0] < 0:
                raise Contradiction
        if -unknown or unknown.total() != sum(gaps for gaps, _, _ in known.values()):
            raise Contradiction

        def deal(dice: Chance) -> dict[str, list[Card]]:
            rest, piles = dice.shuffled(unknown.elements()), {}
            for pile, (gaps, slots, within) in known.items():
                fill = dice.shuffled(within + rest[:gaps]) if within else rest[:gaps]
                piles[pile] = [card or fill.pop() for card in slots]
                del rest[:gaps]
            return piles

        return deal

    def _follow(self, event: Moved) -> None:
        source, target = pile_id(event.from_zone, event.seat), pile_id(event.to_zone, event.target)
        if event.from_top:
            slots = self._take_top(source, event.count, event.cards)
        else:
            within, slots = self._forget_order(source), list(event.cards or [None] * event.count)
            _remove(within, slots)
        if None in slots:  # any card whose position is unknown may have gone along
            perhaps = self.within.pop(source, [])
            self.within.setdefault(target, []).extend(perhaps if event.emptied else ())
        if event.under:
            self.within.setdefault(target, []).extend(filter(None, slots))
        else:
            self._lay(target, slots)

    def _take_top(self, pile: str, count: int, seen: Sequence[Card] | None) -> Slots:
        top = self.on_top.get(pile, [])
        slots = [top.pop() if top else None for _ in range(count)]
        if seen is None:
            return slots
        news = [card for card, slot in zip(seen, slots, strict=True) if not slot]
        _remove(self.within.get(pile, []), news)
        return list(seen)

    def _lay(self, pile: str, slots: Slots) -> None:
        if any(top := self.on_top.pop(pile, []) + slots):
            self.on_top[pile] = top

    def _forget_order(self, pile: str) -> list[Card]:
        within = self.within.setdefault(pile, [])
        within += filter(None, self.on_top.pop(pile, ()))
        return within


def _remove(cards: list[Card], gone: Sequence[Card | None]) -> None:
    for card in gone:
        if card and card in cards:
            cards.remove(card)


class ZoneTracker(Tracker):
    undealt: "ZoneGame"
    move_events = ()

    def __init__(self, undealt: "ZoneGame") -> None:
        super().__init__(undealt)
        self.memory = Memory()

    def follow(self, event: Event) -> None:
        self.memory.observe(event)

    def sampler(self, view: View) -> Callable[[Chance], "ZoneGame"]:
        deal = self.memory.dealer(self.undealt, view)
        self.moves_made = cast(Any, view.table).moves_made
        return lambda dice: self.state(view, deal(dice))

    def state(self, view: View, layout: dict[Any, list[Card]]) -> "ZoneGame":
        return state_of(type(self.undealt), view, layout)
