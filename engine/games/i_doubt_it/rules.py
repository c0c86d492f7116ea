"""The rules of I Doubt It, with its options, moves, events and view."""

from itertools import combinations
from typing import Annotated

from msgspec import Struct

from engine.authoring import (
    CHARACTERS,
    Call,
    Card,
    Character,
    Count,
    Event,
    Game,
    Instant,
    Move,
    Question,
    Seat,
    Shown,
    Step,
    character_of,
    detached,
    doc,
    left_of,
    round_from,
)
from engine.games.common.dealing import Dealt, PutDown, SetAside, deal_hands
from engine.games.common.races import WindowOptions
from engine.games.common.showing import Revealed

CARDS_A_PLAY = 2


class IDoubtItOptions(WindowOptions, frozen=True, kw_only=True):
    stalemate_after: Annotated[
        int,
        doc("The game ends once so many claims in a row have been doubted.", ge=10, le=20_000),
    ] = 40


class Play(Move, frozen=True):
    """Put two `cards` face down on the pile, or your last one alone."""

    cards: tuple[Card, ...]
    rules = {
        "type": "You can only play at the start of your turn.",
        "cards": "Play exactly two of your cards, or your last one alone.",
    }


class Claim(Move, frozen=True):
    """Say that the cards you have just played are of `character`, true or not."""

    character: Character
    rules = {"type": "You can only claim the cards that you have just played."}


class Doubt(Call, frozen=True):
    """Have the claimed cards turned up."""

    rules = {"type": "You can only answer another seat's claim, and only once."}


class Accept(Call, frozen=True):
    """Let the claim go by. You cannot doubt it afterwards."""

    rules = Doubt.rules


class Claimed(Event, frozen=True):
    """`seat` said that its `count` cards are of `character`. The others may doubt or accept."""

    seat: Seat
    character: Character
    count: Count


class Accepted(Event, frozen=True):
    """`seat` accepted the claim."""

    seat: Seat


class ClaimStood(Event, frozen=True):
    """Nobody doubted `seat`: all accepted, or the time ran out."""

    seat: Seat


class Doubted(Event, frozen=True):
    """`seat` doubted the claim of `target`."""

    seat: Seat
    target: Seat


class TookPile(Event, frozen=True):
    """`seat` lost the doubt and took up the pile of `count`. It alone sees the `cards`."""

    seat: Seat
    count: Count
    cards: tuple[Card, ...] | None = None
    cues = {"seat": "loss"}


class IDoubtItPlay(Shown, frozen=True):
    """The cards on top of the pile, from when they are played until their claim is settled."""

    seat: Seat
    count: Count
    accepted: Annotated[list[Seat], doc("The seats that have accepted the claim.")]
    claim: Annotated[str | None, doc("The character claimed, once it has been.")] = None
    cards: Annotated[list[Card] | None, doc("Only for the seat that played them.")] = None


class IDoubtItVerdict(Shown, frozen=True, forbid_unknown_fields=True):
    """How a doubt came out."""

    seat: Annotated[int, doc("The seat that made the claim.")]
    doubter: Seat
    claim: Character
    cards: Annotated[list[Card], doc("The cards that were turned up.")]
    truthful: bool
    taker: Annotated[int, doc("The seat that took the pile.")]
    count: Annotated[int, doc("How many cards it took.")]


class IDoubtItView(Shown, frozen=True):
    """The table in I Doubt It."""

    pile: Annotated[int, doc("How many cards lie in the center, those just played included.")]
    set_aside: Annotated[int, doc("How many cards were left over from the deal.")]
    play: IDoubtItPlay | None = None
    last_doubt: Annotated[IDoubtItVerdict | None, doc("Shown until the next play.")] = None


class DoubtWindow(Struct, forbid_unknown_fields=True):
    claim: Character
    deadline: Instant
    accepted: list[Seat] = []


class IDoubtItRules(Game, kw_only=True):
    id = "i_doubt_it"
    name = "I Doubt It"
    players = range(3, 9)
    move_types = (Play, Claim, Doubt, Accept)
    event_types = (
        *(Dealt, SetAside, PutDown, Claimed, Accepted),
        *(ClaimStood, Doubted, Revealed, TookPile),
    )
    endings = {
        "hand_empty": "A seat's last play survived the doubt window.",
        "stalemate": "`stalemate_after` claims in a row were doubted. Seats are placed by `score`.",
    }

    options: IDoubtItOptions
    hands: list[list[Card]] = []
    set_aside: list[Card] = []
    pile: list[Card] = []
    played: list[Card] = []  # joins the pile when its claim is settled
    turn: Seat = 0
    window: DoubtWindow | None = None
    last_doubt: IDoubtItVerdict | None = None
    doubts_in_a_row: int = 0

    def set_up(self, deck: list[Card], step: Step) -> None:
        order = round_from(self.first_dealer, self.seats)
        self.hands = deal_hands(deck, self.seats, order, len(deck) // self.seat_count, step)
        self.set_aside = deck
        self.turn = order[0]
        if deck:
            step.announce(SetAside(len(deck)))

    def on_turn(self) -> list[Seat]:
        return [] if self.window else [self.turn]

    def moves(self, seat: Seat) -> list[Move]:
        if self.played:
            return list(map(Claim, CHARACTERS))
        hand = sorted(self.hands[seat])
        return list(map(Play, combinations(hand, min(CARDS_A_PLAY, len(hand)))))

    def all_moves(self) -> list[Move]:
        cards = sorted(self.cards())
        plays = [*combinations(cards, 1), *combinations(cards, CARDS_A_PLAY)]
        return [*map(Play, plays), *map(Claim, CHARACTERS), Doubt(), Accept()]

    def callers(self) -> list[Seat]:
        if not self.window:
            return []
        return [s for s in self.seats if s != self.turn and s not in self.window.accepted]

    def calls(self, seat: Seat) -> list[Call]:
        return [Doubt(), Accept()] if seat in self.callers() else []

    def deadline(self) -> Instant | None:
        return self.window.deadline if self.window else None

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        match move:
            case Play(cards):
                self.hands[seat] = [card for card in self.hands[seat] if card not in cards]
                self.played = list(cards)
                self.last_doubt = None
                count = len(cards)
                step.confide(
                    PutDown(seat, count, cards), to=[seat], others_see=PutDown(seat, count)
                )
            case Claim(character):
                self.window = DoubtWindow(character, step.now + self.options.window_ms)
                step.announce(Claimed(seat, character, len(self.played)))
            case Accept():
                self._accept(seat, step)
            case Doubt():
                self._doubt(seat, step)

    def expire(self, step: Step) -> None:
        self._let_stand(step)

    def _accept(self, seat: Seat, step: Step) -> None:
        assert self.window
        self.window.accepted.append(seat)
        step.announce(Accepted(seat))
        if self.callers():
            step.keep_open(Question.CALL)
        else:
            self._let_stand(step)

    def _let_stand(self, step: Step) -> None:
        step.announce(ClaimStood(self.turn))
        self.pile += self.played
        self.doubts_in_a_row = 0
        self._end_turn(step)

    def _doubt(self, doubter: Seat, step: Step) -> None:
        assert self.window
        claim, shown = self.window.claim, sorted(self.played)
        step.announce(Doubted(doubter, self.turn))
        step.announce(Revealed(self.turn, tuple(shown)))
        truthful = all(character_of(card) == claim for card in shown)
        taker = doubter if truthful else self.turn
        # Sorted, because the order of the pile would tell who had bluffed before.
        taken = tuple(sorted(self.pile + shown))
        count = len(taken)
        self.hands[taker] += taken
        self.pile = []
        step.confide(TookPile(taker, count, taken), to=[taker], others_see=TookPile(taker, count))
        self.last_doubt = IDoubtItVerdict(self.turn, doubter, claim, shown, truthful, taker, count)
        self.doubts_in_a_row += 1
        self._end_turn(step)

    def _end_turn(self, step: Step) -> None:
        if not self.hands[self.turn]:
            step.end_game("hand_empty")
        elif self.doubts_in_a_row >= self.options.stalemate_after:
            step.end_game("stalemate")
        self.played = []
        self.window = None
        self.turn = left_of(self.turn, self.seats)

    def view(self, viewer: Seat | None) -> IDoubtItView:
        return IDoubtItView(
            pile=len(self.pile) + len(self.played),
            set_aside=len(self.set_aside),
            play=self._shown_play(viewer) if self.played else None,
            last_doubt=detached(self.last_doubt),
        )

    def _shown_play(self, viewer: Seat | None) -> IDoubtItPlay:
        return IDoubtItPlay(
            seat=self.turn,
            count=len(self.played),
            accepted=list(self.window.accepted) if self.window else [],
            claim=self.window.claim if self.window else None,
            cards=list(self.played) if viewer == self.turn else None,
        )

    def hand(self, seat: Seat) -> list[Card]:
        return self.hands[seat]

    def score(self, seat: Seat) -> int:
        return len(self.hands[seat])

    def rank(self, seat: Seat) -> tuple[int, ...]:
        return (-self.score(seat),)
