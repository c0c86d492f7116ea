"""The rules of Old Maid, with its options, moves, events and view."""

from typing import Annotated

from engine.authoring import (
    Card,
    Event,
    Game,
    Move,
    Position,
    Seat,
    Shown,
    Step,
    character_of,
    doc,
    left_of,
    right_of,
    round_from,
)
from engine.games.common.dealing import Dealt, SetAside, deal_hands
from engine.games.common.going_out import WentOut
from engine.games.common.house_rules import ShortDeckOptions, short_deck
from engine.games.common.sets import LaidDown, LaidPair, characters_in


class Pick(Move, frozen=True):
    """Take the card at `position`, unseen, from the hand that is offered to you."""

    position: Position
    rules = {"position": "You can only pick one of the cards that are offered."}


class Picked(Event, frozen=True):
    """`seat` took the card at `position` from `target`. Only those two see the `card`."""

    seat: Seat
    target: Seat
    position: Position
    card: Card | None = None


class OldMaidView(Shown, frozen=True):
    """The table in Old Maid."""

    pairs: Annotated[list[LaidPair], doc("The pairs laid down, oldest first.")]
    picker: Annotated[Seat | None, doc("The seat that picks next.")] = None
    offered_by: Annotated[Seat | None, doc("The seat whose hand it picks from.")] = None
    loser: Annotated[Seat | None, doc("The seat that was left with the odd Granny.")] = None


class OldMaidRules(Game, kw_only=True):
    id = "old_maid"
    name = "Old Maid"
    players = range(3, 13)
    move_types = (Pick,)
    event_types = (SetAside, Dealt, Picked, LaidDown, WentOut)
    endings = {"odd_granny": "Only the odd Granny is left, and its holder has lost."}

    options: ShortDeckOptions
    hands: list[list[Card]] = []  # each in the order of arrival
    set_aside: list[Card] = []
    pairs: list[LaidPair] = []
    last_picker: Seat = 0

    @property
    def picker(self) -> Seat:
        return left_of(self.last_picker, self.seats, self.hand)

    @property
    def offered_by(self) -> Seat:
        return right_of(self.picker, self.seats, self.hand)

    def cards(self) -> tuple[Card, ...]:
        return short_deck(self.options.characters, needs="granny")

    def cards_needed(self) -> int:
        return self.seat_count + 1  # one Granny is put away

    def set_up(self, deck: list[Card], step: Step) -> None:
        granny = next(card for card in reversed(deck) if character_of(card) == "granny")
        deck.remove(granny)
        self.set_aside = [granny]
        step.announce(SetAside(1))
        order = round_from(self.first_dealer, self.seats)
        self.hands = deal_hands(deck, self.seats, order, None, step)
        self.last_picker = self.first_dealer
        self._tidy_hands(order, step)

    def on_turn(self) -> list[Seat]:
        return [self.picker]

    def moves(self, seat: Seat) -> list[Move]:
        return [Pick(position) for position in range(len(self.hands[self.offered_by]))]

    def all_moves(self) -> list[Move]:
        # With its pairs laid down, a hand has each character once at most.
        return list(map(Pick, range(len(characters_in(self.cards())))))

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        assert isinstance(move, Pick)
        giver = self.offered_by
        # Shuffled only now, so that there is no order for anyone to learn beforehand.
        card = step.chance.shuffled(self.hands[giver])[move.position]
        self.hands[giver].remove(card)
        self.hands[seat].append(card)
        step.confide(
            Picked(seat, giver, move.position, card),
            to=[seat, giver],
            others_see=Picked(seat, giver, move.position),
        )
        self.last_picker = seat
        self._tidy_hands([giver, seat], step)

    def _tidy_hands(self, seats: list[Seat], step: Step) -> None:
        for seat in seats:
            self._lay_down_pairs(seat, step)
            if not self.hands[seat]:
                step.announce(WentOut(seat))
        if self._loser() is not None:
            step.end_game("odd_granny")

    def _lay_down_pairs(self, seat: Seat, step: Step) -> None:
        hand = self.hands[seat]
        characters = characters_in(hand)
        if len(characters) == len(hand):
            return
        for character in characters:
            held = [card for card in hand if character_of(card) == character]
            for older, newer in zip(held[::2], held[1::2], strict=False):
                hand.remove(older)
                hand.remove(newer)
                pair = tuple(sorted((older, newer)))
                self.pairs.append(LaidPair(seat, pair))
                step.announce(LaidDown(seat, character, pair))

    def _loser(self) -> Seat | None:
        holders = [seat for seat in self.seats if self.hands[seat]]
        return holders[0] if len(holders) == 1 else None

    def view(self, viewer: Seat | None) -> OldMaidView:
        if (loser := self._loser()) is not None:
            return OldMaidView(list(self.pairs), loser=loser)
        return OldMaidView(list(self.pairs), self.picker, self.offered_by)

    def hand(self, seat: Seat) -> list[Card]:
        return self.hands[seat]

    def is_out(self, seat: Seat) -> bool:
        return not self.hands[seat]

    def score(self, seat: Seat) -> int:
        return len(self.hands[seat])

    def rank(self, seat: Seat) -> tuple[int, ...]:
        return (-self.score(seat),)
