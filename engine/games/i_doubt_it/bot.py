"""I Doubt It: spread the lies at random, save the truth for last, and make doubting dear."""

from collections import Counter

from engine.authoring import (
    CHARACTERS,
    COLORS,
    KIDS,
    Card,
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
    character_of,
    one_in,
    only_additions,
    table_of,
)
from engine.games.common.dealing import PutDown
from engine.games.common.sets import cards_of, characters_held
from engine.games.i_doubt_it.rules import (
    CARDS_A_PLAY,
    Accept,
    Claim,
    ClaimStood,
    Doubt,
    Doubted,
    IDoubtItPlay,
    IDoubtItView,
    Play,
    TookPile,
)

HASTE = 2  # how much likelier to come next a lie is than a truth
FAR_BEHIND = 4  # cards more than were dealt


class IDoubtItStrategy(Strategy):
    migrations = Migrations(Migration(2, only_additions))

    in_pile: list[Character] = []  # of this seat's own cards
    doubter: Seat | None = None  # of this seat's last claim

    def observe(self, event: Event) -> None:
        match event:
            case PutDown(cards=cards) if cards:
                self.in_pile += map(character_of, cards)
            case TookPile():
                self.in_pile = []
            case Doubted(doubter, self.seat):
                self.doubter = doubter
            case ClaimStood(self.seat):
                self.doubter = None

    def easy(self, view: View, chance: Chance) -> Move:
        """Tell the truth while it lasts, and doubt on a hunch."""
        play = table_of(IDoubtItView, view).play
        if not play:
            # Lying on when doubted lets a child who doubts everything win, and so ends the game.
            return _shed(view, chance, would_lie=self.doubter is not None)
        if play.cards:
            return Claim(character_of(play.cards[0]))
        suspect = _is_impossible(play, characters_held(view)) or not _cards_left(play, view)
        times = len(view.seats) * (1 if suspect else 4)
        return Doubt() if one_in(times, chance) else Accept()

    def hard(self, view: View, chance: Chance) -> Move:
        table = table_of(IDoubtItView, view)
        if not (play := table.play):
            return _shed(view, chance, would_lie=self._would_lie(view, chance))
        accounted_for = characters_held(view) + Counter(self.in_pile)
        if play.cards:
            return _claim(play.cards, accounted_for, chance)
        if _is_impossible(play, accounted_for) or not _cards_left(play, view):
            return Doubt()
        # A seat that is ahead wins unless someone catches it out. A big pile makes that risky.
        ahead = _cards_left(play, view) < view.seats[self.seat].card_count
        dares = chance.below(len(view.seats) + table.pile) < CARDS_A_PLAY
        return Doubt() if ahead and dares else Accept()

    def _would_lie(self, view: View, chance: Chance) -> bool:
        if self.doubter is not None:
            # The truth hands a doubter the pile. Once it is far from winning, try it again.
            dealt = len(KIDS.cards) // len(view.seats)
            return view.seats[self.doubter].card_count > dealt + FAR_BEHIND
        # The last play is sure to be doubted, so a truth is kept for it.
        pairs, singles = _pairs_and_singles(view)
        lies = HASTE * (len(singles) // CARDS_A_PLAY)
        truths = max(len(pairs) + len(singles) % CARDS_A_PLAY - 1, 0)
        return lies > 0 and chance.below(lies + truths) < lies


def _shed(view: View, chance: Chance, *, would_lie: bool) -> Move:
    pairs, singles = _pairs_and_singles(view)
    if not pairs or (would_lie and len(singles) >= CARDS_A_PLAY):
        return Play(tuple(sorted(chance.shuffled(singles)[:CARDS_A_PLAY])))
    return Play(chance.pick(pairs))


def _claim(cards: list[Card], accounted_for: Counter[Character], chance: Chance) -> Move:
    if len(set(map(character_of, cards))) == 1:
        return Claim(character_of(cards[0]))
    # Nobody can disprove a character of which this seat has had a pair.
    return Claim(best(CHARACTERS, lambda c: min(accounted_for[c], CARDS_A_PLAY), chance))


def _pairs_and_singles(view: View) -> tuple[list[tuple[Card, ...]], list[Card]]:
    groups = [cards_of(character, view.hand or []) for character in sorted(characters_held(view))]
    pairs = [tuple(group[n : n + 2]) for group in groups for n in range(0, len(group) - 1, 2)]
    return pairs, [group[-1] for group in groups if len(group) % 2]


def _is_impossible(play: IDoubtItPlay, accounted_for: Counter[Character]) -> bool:
    assert play.claim
    return accounted_for[play.claim] + play.count > len(COLORS)


def _cards_left(play: IDoubtItPlay, view: View) -> int:
    return view.seats[play.seat].card_count
