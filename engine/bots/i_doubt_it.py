"""I Doubt It: bluff while it is cheap, save the truth for last, and doubt what cannot be."""

from collections import Counter

from engine.bots.choosing import best, characters_held, one_in, table_of
from engine.bots.strategy import Strategy
from engine.cards import CHARACTERS, COLORS, Card, Character, character_of
from engine.chance import Chance
from engine.events import Event, PutDown
from engine.games.common.sets import cards_of
from engine.games.i_doubt_it import (
    CARDS_A_PLAY,
    Accept,
    Claim,
    Doubt,
    IDoubtItPlay,
    IDoubtItView,
    Play,
    TookPile,
)
from engine.moves import Move
from engine.views import View

CHEAP_PILE = 4  # cards


class IDoubtItStrategy(Strategy):
    in_pile: list[Character] = []  # of this seat's own cards

    def observe(self, event: Event) -> None:
        match event:
            case PutDown(cards=cards) if cards:
                self.in_pile += map(character_of, cards)
            case TookPile():
                self.in_pile = []

    def easy(self, view: View, chance: Chance) -> Move:
        """Tell the truth while it lasts, and doubt on a hunch."""
        play = table_of(IDoubtItView, view).play
        if not play:
            pairs, singles = _pairs_and_singles(view)
            return Play(chance.pick(pairs)) if pairs else _bluff(singles, chance)
        if play.cards:
            return Claim(character_of(play.cards[0]))
        suspect = _is_impossible(play, characters_held(view)) or not _cards_left(play, view)
        times = len(view.seats) * (1 if suspect else 4)
        return Doubt() if one_in(times, chance) else Accept()

    def hard(self, view: View, chance: Chance) -> Move:
        table = table_of(IDoubtItView, view)
        if not (play := table.play):
            return _shed(view, table.pile, chance)
        accounted_for = characters_held(view) + Counter(self.in_pile)
        if play.cards:
            return _claim(play.cards, accounted_for, chance)
        if _is_impossible(play, accounted_for) or not _cards_left(play, view):
            return Doubt()
        # A seat that is ahead wins unless someone catches it out.
        ahead = _cards_left(play, view) < view.seats[self.seat].card_count
        return Doubt() if ahead and one_in(len(view.seats) + table.pile, chance) else Accept()


def _shed(view: View, pile: int, chance: Chance) -> Move:
    pairs, singles = _pairs_and_singles(view)
    # The last play is sure to be doubted, so the odd cards must go before the last pair does.
    time_to_bluff = len(singles) >= CARDS_A_PLAY and (pile <= CHEAP_PILE or len(pairs) == 1)
    return _bluff(singles, chance) if time_to_bluff or not pairs else Play(chance.pick(pairs))


def _claim(cards: list[Card], accounted_for: Counter[Character], chance: Chance) -> Move:
    if len(set(map(character_of, cards))) == 1:
        return Claim(character_of(cards[0]))
    # The more of a character this seat has had, the fewer the others have to disprove it with.
    return Claim(best(CHARACTERS, accounted_for.__getitem__, chance))


def _bluff(singles: list[Card], chance: Chance) -> Move:
    return Play(tuple(sorted(chance.shuffled(singles)[:CARDS_A_PLAY])))


def _pairs_and_singles(view: View) -> tuple[list[tuple[Card, ...]], list[Card]]:
    groups = [cards_of(character, view.hand or []) for character in sorted(characters_held(view))]
    pairs = [tuple(group[n : n + 2]) for group in groups for n in range(0, len(group) - 1, 2)]
    return pairs, [group[-1] for group in groups if len(group) % 2]


def _is_impossible(play: IDoubtItPlay, accounted_for: Counter[Character]) -> bool:
    assert play.claim
    return accounted_for[play.claim] + play.count > len(COLORS)


def _cards_left(play: IDoubtItPlay, view: View) -> int:
    return view.seats[play.seat].card_count
