"""A bot for any game of zones: it guesses the hidden cards, and tries each move at random play.

Its work is counted and not timed, so that a choice repeats itself on any machine.
"""

from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar

from msgspec import field

from engine.bots.strategy import Strategy
from engine.cards import Card
from engine.chance import Chance
from engine.dice import Dice
from engine.events import Event
from engine.moves import Move
from engine.step import Step
from engine.views import View
from engine.zones.memory import Memory
from engine.zones.views import state_of

if TYPE_CHECKING:  # a game names its strategy
    from engine.zones.game import ZoneGame

# Listing a move is one unit of work.
WORK_OF_A_MOVE = 10
WORK_OF_A_GUESS = 40
MOST_WORK_IN_A_PLAYOUT = 1_200


class ZoneStrategy(Strategy):
    if TYPE_CHECKING:  # or msgspec would look the name up
        game: ClassVar[type[ZoneGame]]

    memory: Memory = field(default_factory=Memory)

    def observe(self, event: Event) -> None:
        self.memory.observe(event)

    def easy(self, view: View, chance: Chance) -> Move:
        return _Search(self, view, chance).best_move(candidates=4, budget=1_500)

    def hard(self, view: View, chance: Chance) -> Move:
        return _Search(self, view, chance).best_move(candidates=16, budget=25_000)


class _Search:
    def __init__(self, strategy: ZoneStrategy, view: View, chance: Chance) -> None:
        self.game, self.seat, self.view = strategy.game, strategy.seat, view
        self.dice = Dice(str(chance.below(2**64)))
        undealt = self.game(seat_count=len(view.seats), options=view.options)
        self.deal = strategy.memory.dealer(undealt, view)
        self.team = undealt.team_of(self.seat)
        self.work = 0

    def best_move(self, *, candidates: int, budget: int) -> Move:
        """By successive halving: each stage has a like share of the work, and drops half."""
        guess = state_of(self.game, self.view, self.deal(self.dice))
        sensible = guess.sensible(self.seat, self.view.legal_moves) or self.view.legal_moves
        moves = self.dice.shuffled(sensible)[:candidates]
        merits = dict.fromkeys(moves, 0.0)
        while len(moves) > 1 and self.work < budget:
            stages = (len(moves) - 1).bit_length()
            stage_ends = self.work + (budget - self.work) // stages
            while self.work <= stage_ends:
                piles, luck = self.deal(self.dice), str(self.dice.below(2**32))
                for move in moves:
                    merits[move] += self.try_out(move, piles, Dice(luck))
            moves = sorted(moves, key=lambda move: -merits[move])[: (len(moves) + 1) // 2]
        return moves[0]

    def try_out(self, move: Move, piles: dict[str, list[Card]], dice: Dice) -> float:
        """The seat's lead over its rivals, at the end of the round or of the work allowed."""
        game, seat, step = state_of(self.game, self.view, piles), self.seat, Step(dice, 0)
        game._table.step, game._table.is_watched = step, False
        this_round, limit = game.round, self.work + MOST_WORK_IN_A_PLAYOUT
        self.work += WORK_OF_A_GUESS
        # A guess can be a position that the rules never reach, and so were not written for.
        with suppress(LookupError, ValueError, StopIteration):
            while self.work < limit:
                game.apply(seat, move)
                if step.ending or game.round != this_round:
                    break
                seat = game.on_turn()[0]
                if not (moves := game.moves(seat)):
                    break
                self.work += WORK_OF_A_MOVE + len(moves)
                move = dice.pick(game.sensible(seat, moves) or moves)
        rivals = [game.rank(other)[0] for other in game.seats if other not in self.team]
        return game.rank(self.seat)[0] - sum(rivals) / max(len(rivals), 1)
