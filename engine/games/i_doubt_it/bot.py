"""I Doubt It: lie when a doubt is unlikely, save a truth for last, and doubt at random."""

from collections import Counter
from math import log
from typing import Any

from engine.authoring import (
    CHARACTERS,
    COLORS,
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
from engine.games.i_doubt_it.odds import ForADoubt, ForALie, decide
from engine.games.i_doubt_it.rules import (
    CARDS_A_PLAY,
    Accept,
    Claim,
    Claimed,
    ClaimStood,
    Doubt,
    Doubted,
    IDoubtItPlay,
    IDoubtItView,
    Play,
    TookPile,
)

HABIT = 8  # doubts in a row, after which a seat is doubted back until there is a stalemate
USUAL_DOUBT_RATE = 0.25


def _to_format_2(memories: list[dict[str, Any]]) -> None:
    for memory in memories:
        for name in ("claims", "doubt_rates", "streaks"):
            memory.pop(name, None)


class IDoubtItStrategy(Strategy):
    migrations = Migrations(
        Migration(2, only_additions), Migration(3, only_additions, _to_format_2)
    )

    in_pile: list[Character] = []  # of this seat's own cards
    doubter: Seat | None = None  # of this seat's last claim
    claims: list[tuple[Seat, Character]] = []  # about the cards in the pile
    # How often this seat has lately been doubted: after a claim that stood, and after a doubt.
    doubt_rates: tuple[float, float] = (USUAL_DOUBT_RATE, USUAL_DOUBT_RATE)
    streaks: dict[Seat, int] = {}  # each seat's doubts since it last let a claim stand

    def observe(self, event: Event) -> None:
        match event:
            case PutDown(cards=cards) if cards:
                self.in_pile += map(character_of, cards)
            case Claimed(seat, character):
                self.claims.append((seat, character))
            case TookPile():
                self.in_pile, self.claims = [], []
            case Doubted(doubter, seat):
                self.streaks[doubter] = self.streaks.get(doubter, 0) + 1
                self._note_answer(seat, doubter)
            case ClaimStood(seat):
                self.streaks = {each: n for each, n in self.streaks.items() if each == seat}
                self._note_answer(seat, None)

    def _note_answer(self, claimer: Seat, doubter: Seat | None) -> None:
        if claimer == self.seat:
            rates, case = list(self.doubt_rates), self.doubter is not None
            rates[case] = round((rates[case] + (doubter is not None)) / 2, 2)
            self.doubt_rates, self.doubter = (rates[0], rates[1]), doubter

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
        play, seats = table_of(IDoubtItView, view).play, len(view.seats)
        if not play:
            return _shed(view, chance, would_lie=decide(self._for_a_lie(view), seats, chance))
        accounted_for = characters_held(view) + Counter(self.in_pile)
        if play.cards:
            return self._claim(play.cards, accounted_for, chance)
        is_sure = _is_impossible(play, accounted_for) or not _cards_left(play, view)
        if is_sure or self.streaks.get(play.seat, 0) >= HABIT:
            return Doubt()
        facts = self._for_a_doubt(play, view, accounted_for)
        return Doubt() if decide(facts, seats, chance) else Accept()

    def _for_a_lie(self, view: View) -> ForALie:
        pairs, singles = _pairs_and_singles(view)
        lies = max(len(singles) // CARDS_A_PLAY, 1)
        spare_truths = len(pairs) + len(singles) % CARDS_A_PLAY - 1
        counts = [seat.card_count for seat in view.seats]
        return ForALie(
            lies_to_truths=log(lies / spare_truths) if spare_truths > 0 else 0,
            is_down_to_last_truth=spare_truths <= 0,
            doubt_rate=self.doubt_rates[self.doubter is not None],
            is_leading=counts[self.seat] == min(counts),
        )

    def _for_a_doubt(
        self, play: IDoubtItPlay, view: View, accounted_for: Counter[Character]
    ) -> ForADoubt:
        assert play.claim
        counts = [seat.card_count for seat in view.seats]
        own, left = counts[self.seat], counts.pop(play.seat)
        claims = sum(seat != self.seat and said == play.claim for seat, said in self.claims)
        return ForADoubt(
            claimers_lead=max(-12, min(own - left, 12)),
            claimer_is_leading=left < min(counts),
            pile=min(table_of(IDoubtItView, view).pile - play.count, 16),
            is_one_too_many=accounted_for[play.claim] + CARDS_A_PLAY * claims > len(COLORS),
            own_cards=accounted_for[play.claim],
            own_lies_needed=min(len(_pairs_and_singles(view)[1]) // CARDS_A_PLAY, 3),
        )

    def _claim(self, cards: list[Card], accounted_for: Counter[Character], chance: Chance) -> Move:
        if len(set(map(character_of, cards))) == 1:
            return Claim(character_of(cards[0]))
        said = {character for _, character in self.claims}

        def credibility(character: Character) -> tuple[int, bool]:
            """Nobody can disprove a character of which this seat has had a pair."""
            return min(accounted_for[character], CARDS_A_PLAY), character not in said

        return Claim(best(CHARACTERS, credibility, chance))


def _shed(view: View, chance: Chance, *, would_lie: bool) -> Move:
    pairs, singles = _pairs_and_singles(view)
    if not pairs or (would_lie and len(singles) >= CARDS_A_PLAY):
        return Play(tuple(sorted(chance.shuffled(singles)[:CARDS_A_PLAY])))
    return Play(chance.pick(pairs))


def _pairs_and_singles(view: View) -> tuple[list[tuple[Card, ...]], list[Card]]:
    groups = [cards_of(character, view.hand or []) for character in sorted(characters_held(view))]
    pairs = [tuple(group[n : n + 2]) for group in groups for n in range(0, len(group) - 1, 2)]
    return pairs, [group[-1] for group in groups if len(group) % 2]


def _is_impossible(play: IDoubtItPlay, accounted_for: Counter[Character]) -> bool:
    assert play.claim
    return accounted_for[play.claim] + play.count > len(COLORS)


def _cards_left(play: IDoubtItPlay, view: View) -> int:
    return view.seats[play.seat].card_count
