"""The rules of Rummy, with its options, moves, events and view."""

from typing import Annotated

from msgspec import UNSET, UnsetType

from engine.authoring import (
    Card,
    Event,
    Game,
    Move,
    Options,
    Round,
    RoundStarted,
    Seat,
    Shown,
    Step,
    detached,
    doc,
    left_of,
    round_from,
)
from engine.games.common.dealing import Dealt, Drew, TurnedUp, deal_hands, draw, turn_up
from engine.games.common.discards import (
    Discarded,
    Draw,
    Reshuffled,
    TakeDiscard,
    TookDiscard,
    reshuffle,
)
from engine.games.rummy.sets import SET_SIZES, is_set, sets_in

HAND_SIZES = {2: 10, 3: 7, 4: 7, 5: 6, 6: 6}
RESHUFFLES_A_ROUND = 2

MeldIndex = Annotated[int, doc("Which of a seat's own sets, from 0, oldest first.", ge=0)]


class RummyOptions(Options, frozen=True, kw_only=True):
    rounds_to_win: Annotated[int, doc("How many rounds take the game.", ge=1, le=20)] = 5
    must_meld: Annotated[bool, doc("Whether a set in hand must be melded before a discard.")] = True
    # A hand of one could never meld, and one of over 15 holds too many sets to choose from.
    hand_size: (
        Annotated[int, doc("How many cards each seat is dealt. By default 6 to 10.", ge=2, le=15)]
        | UnsetType
    ) = UNSET


class Meld(Move, frozen=True):
    """Lay down `cards` as a new set."""

    cards: tuple[Card, ...]
    rules = {
        "type": "You can only meld after you have taken a card, and if you hold a set.",
        "cards": "A set is three or four of your cards, of one character or of one color.",
    }


class Extend(Move, frozen=True):
    """Add `card` to your own set number `meld`."""

    card: Card
    meld: MeldIndex
    rules = dict.fromkeys(
        ("type", "card", "meld"), "You can only add a matching card to your own set of three."
    )


class Discard(Move, frozen=True):
    """Put `card` on the discard pile, which ends your turn."""

    card: Card
    rules = {
        "type": "Before you discard, take a card, and meld your sets unless melding is optional.",
        "card": "You can only discard a card that you hold.",
    }


class Melded(Event, frozen=True):
    """`seat` laid down `cards` as its set number `meld`."""

    seat: Seat
    meld: MeldIndex
    cards: tuple[Card, ...]
    cues = {"seat": "gain"}


class Extended(Event, frozen=True):
    """`seat` added `card` to its set number `meld`."""

    seat: Seat
    meld: MeldIndex
    card: Card


class RoundWon(Event, frozen=True):
    """`seat` went out, and won `round`."""

    round: Round
    seat: Seat
    cues = {"seat": "gain"}


class RoundVoided(Event, frozen=True):
    """The draw pile ran out for the third time, so nobody won `round`."""

    round: Round


class RummySet(Shown, frozen=True, forbid_unknown_fields=True):
    """A set that lies face up in front of a seat."""

    seat: Seat
    meld: MeldIndex
    cards: list[Card]


class RummySummary(Shown, frozen=True, forbid_unknown_fields=True):
    """How a round of Rummy ended."""

    round: Round
    melds: Annotated[list[RummySet], doc("The sets that were on the table.")]
    cards_left: Annotated[list[int], doc("How many cards each seat still held.")]
    winner: Annotated[Seat | None, doc("Left out when the round was void.")] = None


class RummyView(Shown, frozen=True):
    """The table in Rummy."""

    round: Round
    dealer: Seat
    draw_pile: Annotated[int, doc("How many cards are left to draw.")]
    discard_pile: Annotated[int, doc("How many cards lie on the discard pile.")]
    melds: Annotated[list[RummySet], doc("Every seat's sets.")]
    has_drawn: Annotated[bool, doc("Whether the seat on turn has taken its card.")]
    reshuffles_left: Annotated[int, doc("At 0, an empty draw pile makes the round void.")]
    top_discard: Card | None = None
    last_round: RummySummary | None = None


class RummyRules(Game, kw_only=True):
    id = "rummy"
    name = "Rummy"
    players = range(2, 7)
    move_types = (Draw, TakeDiscard, Meld, Extend, Discard)
    event_types = (
        *(RoundStarted, Dealt, TurnedUp, Drew, TookDiscard, Melded),
        *(Extended, Discarded, Reshuffled, RoundWon, RoundVoided),
    )
    endings = {"rounds_won": "A seat has won enough rounds."}

    options: RummyOptions
    round: int = 0
    hands: list[list[Card]] = []
    melds: list[list[list[Card]]] = []
    pile: list[Card] = []
    discards: list[Card] = []  # top last
    turn: Seat = 0
    has_drawn: bool = False
    reshuffles_left: int = 0
    rounds_won: list[int] = []
    last_round: RummySummary | None = None

    @property
    def dealer(self) -> Seat:
        return (self.first_dealer + self.round - 1) % self.seat_count

    @property
    def hand_size(self) -> int:
        return self.options.hand_size or HAND_SIZES[self.seat_count]

    def cards_needed(self) -> int:
        return self.seat_count * self.hand_size + 2  # one to turn up, and one to draw

    def set_up(self, deck: list[Card], step: Step) -> None:
        self.rounds_won = [0] * self.seat_count
        self._deal(deck, step)

    def _deal(self, deck: list[Card], step: Step) -> None:
        self.round += 1
        step.announce(RoundStarted(self.round, self.dealer))
        order = round_from(self.dealer, self.seats)
        self.hands = deal_hands(deck, self.seats, order, self.hand_size, step)
        self.melds = [[] for _ in self.seats]
        self.discards = [turn_up(deck, step)]
        self.pile = deck
        self.turn = order[0]
        self.has_drawn = False
        self.reshuffles_left = RESHUFFLES_A_ROUND

    def on_turn(self) -> list[Seat]:
        return [self.turn]

    def moves(self, seat: Seat) -> list[Move]:
        hand = sorted(self.hands[seat])
        extensions = [
            Extend(card, index)
            for card in hand
            for index, meld in enumerate(self.melds[seat])
            if is_set([*meld, card])
        ]
        if not self.has_drawn:
            return [Draw(), TakeDiscard(), *extensions]
        sets = sets_in(hand)
        discardable = [] if sets and self.options.must_meld else hand
        return [*map(Meld, sets), *extensions, *map(Discard, discardable)]

    def all_moves(self) -> list[Move]:
        cards = self.cards()
        most_sets = self.hand_size // min(SET_SIZES)
        extensions = [Extend(card, index) for card in cards for index in range(most_sets)]
        melds = map(Meld, sets_in(cards))
        return [Draw(), TakeDiscard(), *melds, *extensions, *map(Discard, cards)]

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        hand, melds = self.hands[seat], self.melds[seat]
        match move:
            case Draw():
                hand.append(draw(self.pile, seat, step))
                self.has_drawn = True
            case TakeDiscard():
                hand.append(self.discards.pop())
                step.announce(TookDiscard(seat, hand[-1]))
                self.has_drawn = True
            case Meld(cards):
                hand[:] = [card for card in hand if card not in cards]
                step.announce(Melded(seat, len(melds), cards))
                melds.append(list(cards))
            case Extend(card, index):
                hand.remove(card)
                melds[index].append(card)
                step.announce(Extended(seat, index, card))
            case Discard(card):
                hand.remove(card)
                self.discards.append(card)
                step.announce(Discarded(seat, card))
        if not hand:
            self.rounds_won[seat] += 1
            step.announce(RoundWon(self.round, seat))
            self._end_round(seat, step)
        elif isinstance(move, Discard):
            self._end_turn(step)

    def _end_turn(self, step: Step) -> None:
        self.turn = left_of(self.turn, self.seats)
        self.has_drawn = False
        if self.pile:
            return
        if self.reshuffles_left:
            self.reshuffles_left -= 1
            self.pile = reshuffle(self.discards, step, leave=1)
        else:
            step.announce(RoundVoided(self.round))
            self._end_round(None, step)

    def _end_round(self, winner: Seat | None, step: Step) -> None:
        cards_left = [len(hand) for hand in self.hands]
        self.last_round = RummySummary(self.round, self._shown_melds(), cards_left, winner)
        if self.options.rounds_to_win in self.rounds_won:
            step.end_game("rounds_won")
        else:
            self._deal(step.chance.shuffled(self.cards()), step)

    def _shown_melds(self) -> list[RummySet]:
        return [
            RummySet(seat, index, list(cards))
            for seat in self.seats
            for index, cards in enumerate(self.melds[seat])
        ]

    def view(self, viewer: Seat | None) -> RummyView:
        return RummyView(
            round=self.round,
            dealer=self.dealer,
            draw_pile=len(self.pile),
            discard_pile=len(self.discards),
            melds=self._shown_melds(),
            has_drawn=self.has_drawn,
            reshuffles_left=self.reshuffles_left,
            top_discard=self.discards[-1] if self.discards else None,
            last_round=detached(self.last_round),
        )

    def hand(self, seat: Seat) -> list[Card]:
        return self.hands[seat]

    def score(self, seat: Seat) -> int:
        return self.rounds_won[seat]
