"""The rules of War, with its options, moves, events and view."""

from typing import Annotated, Literal

from msgspec import UNSET, UnsetType, field

from engine.authoring import (
    Card,
    Count,
    Event,
    Game,
    Move,
    Options,
    Question,
    Seat,
    Shown,
    Step,
    character_of,
    doc,
    round_from,
)
from engine.games.common.dealing import Dealt, PutDown, deal_stacks
from engine.games.common.going_out import KnockedOut, Knockouts
from engine.games.common.house_rules import CharacterCount, short_deck
from engine.games.common.stacks import Flip, Flipped, WonCards

CARDS_A_WAR = 2


class WarOptions(Options, frozen=True, kw_only=True):
    war_players: Annotated[
        Literal["tied", "all"], doc("Who fights a war: the seats that tied, or everyone.")
    ] = "tied"
    characters: CharacterCount | UnsetType = UNSET


class WarDeclared(Event, frozen=True):
    """The best character was tied, and `fighters` are due to fight for the pile."""

    fighters: tuple[Seat, ...]


class Surrendered(Event, frozen=True):
    """`seat` had too few cards for a war, and its last `count` joined the pile unseen."""

    seat: Seat
    count: Count
    cues = {"seat": "loss"}


class WarCard(Shown, frozen=True, forbid_unknown_fields=True):
    """The card that a seat showed."""

    seat: Seat
    card: Card


class WarView(Shown, frozen=True):
    """The table in War."""

    pile: Annotated[int, doc("How many cards lie in the center, those not yet shown included.")]
    at_war: Annotated[bool, doc("Whether a flip now puts down two cards instead of one.")]
    fighters: Annotated[list[Seat], doc("The seats that take part in this battle.")]
    flipped: Annotated[list[Seat], doc("Those of them whose cards are down, waiting to show.")]
    last_shown: Annotated[list[WarCard], doc("The cards that showed last.")]
    last_winner: Annotated[Seat | None, doc("Who took those cards, if anyone has.")] = None


class WarRules(Game, kw_only=True):
    id = "war"
    name = "War"
    players = range(2, 13)
    move_types = (Flip,)
    event_types = (Dealt, PutDown, Flipped, WarDeclared, Surrendered, WonCards, KnockedOut)
    endings = {
        "all_cards": "One seat holds all the cards.",
        "all_out": "The last seats went out together, in a war that none could fight.",
    }

    options: WarOptions
    stacks: list[list[Card]] = []
    pile: list[Card] = []
    fighters: list[Seat] = []
    at_war: bool = False
    put_down: dict[Seat, list[Card]] = {}  # the last of each is the one that will show
    last_shown: list[WarCard] = []
    last_winner: Seat | None = None
    knockouts: Knockouts = field(default_factory=Knockouts)

    @property
    def order(self) -> list[Seat]:
        """Cards are dealt, shown and gathered from the dealer's left."""
        return round_from(self.first_dealer, self.seats)

    def cards(self) -> tuple[Card, ...]:
        return short_deck(self.options.characters)

    def set_up(self, deck: list[Card], step: Step) -> None:
        self.stacks = deal_stacks(deck, self.seats, self.order, None, step)
        self.fighters = self.order

    def on_turn(self) -> list[Seat]:
        return [seat for seat in self.fighters if seat not in self.put_down]

    def moves(self, seat: Seat) -> list[Move]:
        return [Flip()]

    def all_moves(self) -> list[Move]:
        return [Flip()]

    def play(self, seat: Seat, move: Move, step: Step) -> None:
        count = CARDS_A_WAR if self.at_war else 1
        self.put_down[seat] = self.stacks[seat][:count]
        del self.stacks[seat][:count]
        step.announce(PutDown(seat, count))
        if self.on_turn():
            step.keep_open(Question.TURN)
        else:
            self._settle(self._show(step), step)

    def _show(self, step: Step) -> list[Seat]:
        """Turn the cards up, and say which seats have the best."""
        self.last_shown = [WarCard(seat, self.put_down[seat][-1]) for seat in self.fighters]
        self.last_winner = None
        for shown in self.last_shown:
            self.pile += self.put_down.pop(shown.seat)
            step.announce(Flipped(shown.seat, shown.card))
        best = min(character_of(shown.card) for shown in self.last_shown)
        return [shown.seat for shown in self.last_shown if character_of(shown.card) == best]

    def _settle(self, best: list[Seat], step: Step) -> None:
        contenders = self._declare_war(best, step) if len(best) > 1 else best
        if len(contenders) == 1:
            self._take_pile(contenders[0], step)
        beaten = [seat for seat in self.knockouts.survivors(self.order) if not self.stacks[seat]]
        self.knockouts.add(beaten, step)

        survivors = self.knockouts.survivors(self.order)
        self.at_war = len(contenders) > 1
        self.fighters = contenders if self.at_war else survivors
        if not survivors:
            step.end_game("all_out")
        elif len(survivors) == 1:
            if self.pile:
                self._take_pile(survivors[0], step)
            step.end_game("all_cards")

    def _declare_war(self, tied: list[Seat], step: Step) -> list[Seat]:
        """Call up the fighters, and say which of them have the cards for it."""
        everyone = self.options.war_players == "all"
        due = [seat for seat in self.order if seat in tied or (everyone and self.stacks[seat])]
        step.announce(WarDeclared(tuple(due)))
        for seat in due:
            if len(self.stacks[seat]) < CARDS_A_WAR:
                step.announce(Surrendered(seat, len(self.stacks[seat])))
                self.pile += self.stacks[seat]
                self.stacks[seat] = []
        return [seat for seat in due if self.stacks[seat]]

    def _take_pile(self, seat: Seat, step: Step) -> None:
        step.announce(WonCards(seat, len(self.pile)))
        self.stacks[seat] += step.chance.shuffled(self.pile)
        self.pile = []
        self.last_winner = seat

    def view(self, viewer: Seat | None) -> WarView:
        return WarView(
            pile=len(self.pile) + sum(map(len, self.put_down.values())),
            at_war=self.at_war,
            fighters=list(self.fighters),
            flipped=sorted(self.put_down),
            last_shown=list(self.last_shown),
            last_winner=self.last_winner,
        )

    def card_count(self, seat: Seat) -> int:
        return len(self.stacks[seat])

    def is_out(self, seat: Seat) -> bool:
        return seat in self.knockouts

    def score(self, seat: Seat) -> int:
        return len(self.stacks[seat])

    def rank(self, seat: Seat) -> tuple[int, ...]:
        return self.knockouts.lasted(seat), self.score(seat)
