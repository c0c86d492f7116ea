"""Crazy Cows: save the Cows, keep a way to follow, and lead what the next seat lacks."""

from collections import Counter

from engine.bots.choosing import best, offered, one_in
from engine.bots.strategy import Strategy
from engine.cards import Color, character_of, color_of
from engine.chance import Chance
from engine.events import Drew, Event, TurnedUp
from engine.fields import Seat
from engine.games.crazy_cows import WILD, Play, Played
from engine.moves import Move
from engine.views import View

LACK_WORTH = 3  # in cards of a color


class CrazyCowsStrategy(Strategy):
    color: Color = ""  # to be matched now
    lacks: dict[Seat, Color] = {}  # the color on which each seat last had to draw

    def observe(self, event: Event) -> None:
        match event:
            case TurnedUp(card):
                self.color = color_of(card)
            case Played(_, card, named):
                self.color = named or color_of(card)
            case Drew(seat):
                self.lacks[seat] = self.color

    def easy(self, view: View, chance: Chance) -> Move:
        """Stay with the longest color, and forget at times to save a Cow."""
        colors = _colors_held(view)
        thrifty = one_in(2, chance)

        def promise(play: Play) -> tuple[bool, int]:
            return thrifty and not play.color, colors[_leads(play)]

        return best(offered(Play, view), promise, chance)

    def hard(self, view: View, chance: Chance) -> Move:
        colors = _colors_held(view)
        characters = Counter(map(character_of, view.hand or ()))
        lacked = self.lacks.get((self.seat + 1) % len(view.seats))

        def promise(play: Play) -> tuple[bool, float]:
            color = _leads(play)
            twins = characters[character_of(play.card)]
            return not play.color, colors[color] + LACK_WORTH * (color == lacked) + twins / 2

        return best(offered(Play, view), promise, chance)


def _leads(play: Play) -> Color:
    return play.color or color_of(play.card)


def _colors_held(view: View) -> Counter[Color]:
    return Counter(color_of(card) for card in view.hand or () if character_of(card) != WILD)
