"""Spoons and Pig: whoever starts a race has four of a character, but nobody is told which."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from engine.authoring import (
    ALL_FOUR,
    DRAW_PILE,
    HAND,
    Chance,
    Character,
    Contradiction,
    Event,
    Game,
    Layout,
    Place,
    Seat,
    Transfer,
    View,
    Whereabouts,
    character_of,
    detached,
    round_from,
    table_of,
)
from engine.games.common.passing.rules import PassedCard, PassingView
from engine.games.common.places import DISCARDS
from engine.games.common.races import Called
from engine.games.common.sets import characters_in
from engine.games.common.showing import Revealed
from engine.games.common.tracking import RaceTracker

OPENING_FOUR = Place("opening_four")  # remembered, wherever those cards now lie


class PassingTracker(RaceTracker):
    move_events = (PassedCard, Called)

    def __init__(self, undealt: Game) -> None:
        super().__init__(undealt)
        # During a race, what would be known for each character that its opener could have.
        self.guesses: dict[Character, Whereabouts] = {}

    def follow(self, event: Event) -> None:
        super().follow(event)
        match event:
            case Called(seat) if not self.guesses:
                characters = characters_in(self.undealt.cards())
                self.guesses = {character: self.known.copy() for character in characters}
                self._in_each_guess(lambda character, known: _hold_four(known, seat, character))
            case Revealed(_, cards):
                self.known, self.guesses = self.guesses[character_of(cards[0])], {}

    def carry_out(self, transfer: Transfer) -> None:
        if self.guesses:
            self._in_each_guess(lambda _, known: known.carry_out(transfer))
        else:
            super().carry_out(transfer)

    def _in_each_guess(self, change: Callable[[Character, Whereabouts], None]) -> None:
        for character, known in list(self.guesses.items()):
            try:
                change(character, known)
            except Contradiction:
                del self.guesses[character]

    def dealer(self) -> Callable[[Chance], Layout]:
        return self._deal_a_guess if self.guesses else super().dealer()

    def _deal_a_guess(self, dice: Chance) -> Layout:
        for character in dice.shuffled(self.guesses):
            with suppress(Contradiction):
                layout = self.dealer_for(self.guesses[character])(dice)
                layout[OPENING_FOUR] = list(ALL_FOUR[character])
                return layout
        raise Contradiction

    def shared_fields(self, view: View, layout: Layout) -> dict[str, Any]:
        table = table_of(PassingView, view)
        race = None
        if table.race_open:
            order = round_from(self.undealt.first_dealer, self.seats)
            entrants = self.knockouts().survivors(order)
            race = self.race(view, entrants, len(entrants) - 1, table.called)
        return {
            "round": table.round,
            "dealer": table.dealer,
            "hands": self.by_seat(layout),
            "pile": layout[DRAW_PILE],
            "discards": layout[DISCARDS],
            "turn": table.passer,
            "race": race,
            "opening_four": layout[OPENING_FOUR],
            "last_round": detached(table.last_round),
        }


def _hold_four(known: Whereabouts, seat: Seat, character: Character) -> None:
    for card in ALL_FOUR[character]:
        known.holds(HAND[seat], card)
