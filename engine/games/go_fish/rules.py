"""The rules of Go Fish, with its options, moves, events and view."""

from typing import Annotated, Literal

from msgspec import UNSET, UnsetType

from engine.authoring import (
    Card,
    Character,
    Event,
    Game,
    Move,
    Options,
    Seat,
    Shown,
    Step,
    character_of,
    doc,
    left_of,
    round_from,
)
from engine.games.common.dealing import Dealt, Drew, deal_hands, draw
from engine.games.common.house_rules import CharacterCount, short_deck
from engine.games.common.sets import (
    Asked,
    HandedOver,
    LaidDown,
    LaidSet,
    cards_of,
    characters_in,
    hand_over,
    lay_down_sets,
)


class GoFishOptions(Options, frozen=True, kw_only=True):
    play_until: Annotated[
        Literal["first_empty", "all_sets"],
        doc("Stop when a hand or the draw pile is empty, or go on until all sets are down."),
    ] = "first_empty"
    characters: CharacterCount | UnsetType = UNSET
    hand_size: (
        Annotated[int, doc("How many cards each seat is dealt. By default 5 to 7.", ge=1, le=23)]
        | UnsetType
    ) = UNSET


class Ask(Move, frozen=True):
    """Ask `target` for all its cards of `character`."""

    target: Seat
    character: Character
    rules = {
        "target": "You can only ask another seat that has cards.",
        "character": "You can only ask for a character that you hold.",
    }


class WentFishing(Event, frozen=True):
    """`target` had no `character`, and told `seat` to go fish."""

    seat: Seat
    target: Seat
    character: Character


class GoFishView(Shown, frozen=True):
    """The table in Go Fish."""

    draw_pile: Annotated[int, doc("How many cards are left to draw.")]
    sets: Annotated[list[LaidSet], doc("The sets laid down, oldest first.")]


class GoFishRules(Game, kw_only=True):
    id = "go_fish"
    name = "Go Fish"
    players = range(2, 10)
    move_types = (Ask,)
    event_types = (Dealt, Asked, HandedOver, WentFishing, Drew, LaidDown)
    endings = {
        "pile_empty": "The draw pile ran out.",
        "hand_empty": "A seat ran out of cards.",
        "all_sets": "All sets are down.",
    }

    options: GoFishOptions
    hands: list[list[Card]] = []
    pile: list[Card] = []
    sets: list[LaidSet] = []
    turn: Seat = 0

    @property
    def hand_size(self) -> int:
        return self.options.hand_size or {2: 7, 3: 6}.get(self.seat_count, 5)

    def cards(self) -> tuple[Card, ...]:
        return short_deck(self.options.characters)

    def cards_needed(self) -> int:
        return self.seat_count * self.hand_size + 1

    def set_up(self, deck: list[Card], step: Step) -> None:
        order = round_from(self.first_dealer, self.seats)
        self.hands = deal_hands(deck, self.seats, order, self.hand_size, step)
        self.pile = deck
        for seat in order:
            self.sets += lay_down_sets(self.hands[seat], seat, step)
        self._take_stock(order, step)  # a hand of four or eight can go down whole
        self.turn = left_of(self.first_dealer, self.seats, self.hand)

    def on_turn(self) -> list[Seat]:
        return [self.turn]

    def moves(self, seat: Seat) -> list[Move]:
        targets = [other for other in self.seats if other != seat and self.hands[other]]
        held = characters_in(self.hands[seat])
        return [Ask(target, character) for target in targets for character in held]

    def all_moves(self) -> list[Move]:
        characters = characters_in(self.cards())
        return [Ask(target, character) for target in self.seats for character in characters]

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        assert isinstance(move, Ask)
        step.announce(Asked(seat, move.target, move.character))
        if cards := cards_of(move.character, self.hands[move.target]):
            hand_over(cards, self.hands, move.target, seat, step)
            asks_again = True
        else:
            step.announce(WentFishing(seat, move.target, move.character))
            asks_again = self._fish(seat, move.character, step)
        self.sets += lay_down_sets(self.hands[seat], seat, step)
        self._take_stock([move.target, seat], step)
        if not (asks_again and self.hands[seat]):
            self.turn = left_of(seat, self.seats, self.hand)

    def _take_stock(self, seats: list[Seat], step: Step) -> None:
        """The hands of `seats` may have emptied, which calls for a refill or ends the game."""
        if self.options.play_until == "all_sets":
            self._refill_empty_hands(seats, step)
            if not any(self.hands):
                step.end_game("all_sets")
        elif not self.pile:
            step.end_game("pile_empty")
        elif not all(self.hands):
            step.end_game("hand_empty")

    def _fish(self, seat: Seat, wanted: Character, step: Step) -> bool:
        """Draw a card, and say whether it is the one that was asked for."""
        if not self.pile:
            return False
        if character_of(self.pile[0]) != wanted:
            self.hands[seat].append(draw(self.pile, seat, step))
            return False
        catch = self.pile.pop(0)
        self.hands[seat].append(catch)
        step.announce(Drew(seat, catch))
        return True

    def _refill_empty_hands(self, seats: list[Seat], step: Step) -> None:
        for seat in seats:
            if self.pile and not self.hands[seat]:
                self.hands[seat].append(draw(self.pile, seat, step))

    def view(self, viewer: Seat | None) -> GoFishView:
        return GoFishView(draw_pile=len(self.pile), sets=list(self.sets))

    def hand(self, seat: Seat) -> list[Card]:
        return self.hands[seat]

    def is_out(self, seat: Seat) -> bool:
        return self.options.play_until == "all_sets" and not self.hands[seat]

    def score(self, seat: Seat) -> int:
        return [laid.seat for laid in self.sets].count(seat)
