"""Crazy Cows: save the Cows, and play what the next seat is least likely to follow."""

from collections import Counter

from engine.authoring import (
    COLORS,
    Card,
    Chance,
    Character,
    Color,
    Event,
    Move,
    Seat,
    Strategy,
    View,
    best,
    character_of,
    color_of,
    offered,
    one_in,
    table_of,
)
from engine.games.common.dealing import Drew, TurnedUp
from engine.games.common.discards import Reshuffled
from engine.games.crazy_cows.rules import WILD, CrazyCowsView, Play, Played

# What leading a color or a character is worth, for each other card of it.
HELD = 2
DISCARDED = 1
LACKED = 8  # once, if the next seat could not follow the color


class CrazyCowsStrategy(Strategy):
    is_shared = True

    color: Color = ""  # to be matched now
    discarded: dict[Color | Character, int] = {}  # since the last shuffle
    lacks: dict[Seat, Color] = {}  # the color on which each seat last had to draw

    def observe(self, event: Event) -> None:
        match event:
            case TurnedUp(card):
                self._note_discard(card, color_of(card))
            case Played(_, card, named):
                self._note_discard(card, named or color_of(card))
            case Drew(seat):
                self.lacks[seat] = self.color
            case Reshuffled():
                self.discarded = {}

    def _note_discard(self, card: Card, color: Color) -> None:
        self.color = color
        for trait in _traits(card):
            self.discarded[trait] = self.discarded.get(trait, 0) + 1

    def easy(self, view: View, chance: Chance) -> Move:
        """Stay with the longest color, and forget at times to save a Cow."""
        if _only_cows_may_be_left(view):
            return chance.pick(view.legal_moves)
        held = _traits_held(view)
        thrifty = not one_in(4, chance)

        def promise(play: Play) -> tuple[bool, int]:
            return thrifty and not play.color, held[_color_led(play)]

        return best(offered(Play, view), promise, chance)

    def hard(self, view: View, chance: Chance) -> Move:
        """Lead what this seat holds or has seen go, since the others cannot have those cards."""
        if _only_cows_may_be_left(view):
            return chance.pick(view.legal_moves)
        held = _traits_held(view)
        lacked = self.lacks.get((self.seat + 1) % len(view.seats))

        def promise(play: Play) -> tuple[bool, int]:
            led = (_color_led(play), character_of(play.card))
            worth = sum(HELD * held[t] + DISCARDED * self.discarded.get(t, 0) for t in led)
            return not play.color, worth + LACKED * (lacked in led)

        return best(offered(Play, view), promise, chance)


def _only_cows_may_be_left(view: View) -> bool:
    """Then seats that each name a color that the next lacks would draw Cows for ever."""
    table = table_of(CrazyCowsView, view)
    return table.draw_pile + table.discard_pile <= len(COLORS)


def _color_led(play: Play) -> Color:
    return play.color or color_of(play.card)


def _traits(card: Card) -> tuple[Color, Character]:
    return color_of(card), character_of(card)


def _traits_held(view: View) -> Counter[Color | Character]:
    tame = [card for card in view.hand or () if character_of(card) != WILD]
    return Counter(trait for card in tame for trait in _traits(card))
