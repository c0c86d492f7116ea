"""What Spoons and Pig share: pass cards round until four of a character start a race."""

from abc import abstractmethod
from typing import Annotated, ClassVar

from engine.authoring import (
    Call,
    Card,
    Event,
    Game,
    Instant,
    Move,
    Question,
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
from engine.games.common.dealing import Dealt, Drew, deal_hands, draw
from engine.games.common.discards import Reshuffled, reshuffle
from engine.games.common.races import Called, Race, RaceExpired, RaceOpened, RaceOptions
from engine.games.common.sets import cards_of, complete_sets
from engine.games.common.showing import Revealed

HAND_SIZE = 4


class Pass(Move, frozen=True):
    """Pass `card` face down to your left, or from the dealer's right onto the discard pile."""

    card: Card
    rules = {
        "type": "You can only pass while you hold five cards.",
        "card": "You can only pass a card that you hold.",
    }


class PassedCard(Event, frozen=True):
    """`seat` passed a card to `target`, or else to the discards. Only they see the `card`."""

    seat: Seat
    target: Seat | None = None
    card: Card | None = None


PASSING_EVENTS = (
    *(RoundStarted, Dealt, Drew, PassedCard, Reshuffled),
    *(RaceOpened, RaceExpired, Revealed),
)


class PassingSummary(Shown, frozen=True, forbid_unknown_fields=True):
    """How a round of Spoons or Pig ended."""

    round: Round
    opener: Annotated[int, doc("The seat that started the race.")]
    cards: Annotated[list[Card], doc("The four of a character that it held then.")]
    called: Annotated[list[Seat], doc("The seats that called, quickest first.")]
    loser: Seat
    by_lot: Annotated[bool, doc("Whether time ran out, so that the loser was drawn at random.")]


class PassingView(Shown, frozen=True, kw_only=True):
    """What the tables of Spoons and Pig have in common."""

    round: Round
    dealer: Seat
    draw_pile: Annotated[int, doc("How many cards are left to draw.")]
    discard_pile: Annotated[int, doc("How many cards lie face down on the discard pile.")]
    passer: Annotated[int, doc("The seat that holds five cards and passes next.")]
    receiver: Annotated[Seat | None, doc("Who gets that card. Left out for the discards.")] = None
    race_open: Annotated[bool, doc("Whether someone has called, so that everyone may.")]
    called: Annotated[list[Seat], doc("The seats that have called, in the order of arrival.")]
    last_round: PassingSummary | None = None


class PassingGame(Game, kw_only=True):
    call_move: ClassVar[type[Call]]
    call_event: ClassVar[type[Called]]

    options: RaceOptions
    round: int = 0
    dealer: Seat = 0
    hands: list[list[Card]] = []
    pile: list[Card] = []
    discards: list[Card] = []
    turn: Seat = 0
    race: Race | None = None
    opening_four: list[Card] = []  # remembered, because passing goes on during the race
    last_round: PassingSummary | None = None

    @abstractmethod
    def lose_round(self, seat: Seat, step: Step) -> None:
        """Punish the slowest seat, and end the game if that decides it."""

    def set_up(self, deck: list[Card], step: Step) -> None:
        self._deal(self.first_dealer, deck, step)

    def _deal(self, dealer: Seat, deck: list[Card], step: Step) -> None:
        self.round += 1
        self.dealer = dealer
        step.announce(RoundStarted(self.round, dealer))
        order = list(filter(self._is_in, round_from(dealer, self.seats)))
        self.hands = deal_hands(deck, self.seats, order, HAND_SIZE, step)
        self.pile = deck
        self.discards = []
        self._dealer_draws(step)

    def _dealer_draws(self, step: Step) -> None:
        self.pile = self.pile or reshuffle(self.discards, step, leave=0)
        self.hands[self.dealer].append(draw(self.pile, self.dealer, step))
        self.turn = self.dealer

    def on_turn(self) -> list[Seat]:
        return [self.turn]

    def moves(self, seat: Seat) -> list[Move]:
        return list(map(Pass, sorted(self.hands[seat])))

    def all_moves(self) -> list[Move]:
        return [*map(Pass, self.cards()), self.call_move()]

    def callers(self) -> list[Seat]:
        return self.race.yet_to_call() if self.race else []

    def calls(self, seat: Seat) -> list[Call]:
        may_call = seat in self.callers() if self.race else complete_sets(self.hands[seat])
        return [self.call_move()] if may_call else []

    def able_to_call(self) -> list[Seat]:
        if self.race:
            return self.callers()
        return [seat for seat, hand in enumerate(self.hands) if complete_sets(hand)]

    def deadline(self) -> Instant | None:
        return self.race.deadline if self.race else None

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        if isinstance(move, Pass):
            self._pass(seat, move.card, step)
        else:
            self._call(seat, step)

    def expire(self, step: Step) -> None:
        assert self.race
        self._end_round(self.race, step)

    def _pass(self, seat: Seat, card: Card, step: Step) -> None:
        receiver = self._receiver()
        self.hands[seat].remove(card)
        step.confide(
            PassedCard(seat, receiver, card),
            to=[seat] if receiver is None else [seat, receiver],
            others_see=PassedCard(seat, receiver),
        )
        if receiver is None:
            self.discards.append(card)
            self._dealer_draws(step)
        else:
            self.hands[receiver].append(card)
            self.turn = receiver
        step.keep_open(Question.CALL)

    def _call(self, seat: Seat, step: Step) -> None:
        step.announce(self.call_event(seat))
        if not self.race:
            [character] = complete_sets(self.hands[seat])
            self.opening_four = cards_of(character, self.hands[seat])
            # Counted from the first dealer, so that a lot falls alike whoever that is.
            entrants = list(filter(self._is_in, round_from(self.first_dealer, self.seats)))
            self.race = Race.open(entrants, len(entrants) - 1, self.options, step)
        self.race.call(seat, self.options, step)
        if self.race.is_over(step):
            self._end_round(self.race, step)
        else:
            step.keep_open(Question.TURN, Question.CALL)

    def _end_round(self, race: Race, step: Step) -> None:
        # The opener's time is 0 and it arrived first, so nobody can rank ahead of it.
        called = race.ranking()
        slowest = race.yet_to_call() or called[-1:]
        by_lot = len(slowest) > 1
        if by_lot:
            step.announce(RaceExpired())
        loser = step.chance.pick(slowest) if by_lot else slowest[0]
        four, self.opening_four, self.race = self.opening_four, [], None
        step.announce(Revealed(called[0], tuple(four)))
        self.last_round = PassingSummary(self.round, called[0], four, called, loser, by_lot)
        self.lose_round(loser, step)
        if not step.ending:
            next_dealer = left_of(self.dealer, self.seats, self._is_in)
            self._deal(next_dealer, step.chance.shuffled(self.cards()), step)

    def _receiver(self) -> Seat | None:
        neighbor = left_of(self.turn, self.seats, self._is_in)
        return None if neighbor == self.dealer else neighbor

    def _is_in(self, seat: Seat) -> bool:
        return not self.is_out(seat)

    def shared_view(self) -> PassingView:
        return PassingView(
            round=self.round,
            dealer=self.dealer,
            draw_pile=len(self.pile),
            discard_pile=len(self.discards),
            passer=self.turn,
            receiver=self._receiver(),
            race_open=self.race is not None,
            called=list(self.race.times) if self.race else [],
            last_round=detached(self.last_round),
        )

    def hand(self, seat: Seat) -> list[Card]:
        return self.hands[seat]
