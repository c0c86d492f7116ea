"""The loop of `Match.playout`. Its moves come from the rules' own lists, so it checks none."""

from collections.abc import Callable, Iterator, Sequence

from engine.bots.strategy import REACTION_MS, Level
from engine.dice import Dice
from engine.fields import Seat
from engine.game import Game
from engine.moves import Move, Question
from engine.step import Step
from engine.views import View


def play_on(
    game: Game, step: Step, view: Callable[[Seat], View], levels: Sequence[Level], seed: str
) -> Iterator[Step]:
    """Make moves after `step`, and yield each, for as long as the caller asks for more.

    As in `simulate`, the quickest call comes first, and no window runs out.
    """
    # Apart, so that playouts with one seed meet the same shuffles, whatever their bots choose.
    dice, shuffles = Dice(seed, "choices"), Dice(seed, "shuffles")
    # A random seat needs neither a memory nor a view, which are most of a bot's cost.
    strategies = {s: game.strategy(s) for s in game.seats if levels[s] != "random"}

    def reaction_ms(seat: Seat) -> int:
        return dice.pick(REACTION_MS[levels[seat]])

    moves: Sequence[Move]
    while True:
        for seat, strategy in strategies.items():
            for notice in step.notices:
                strategy.observe(notice.seen_by(seat))
        if callers := game.able_to_call():
            seat = min(callers, key=reaction_ms)
            moves = game.calls(seat)
        else:
            seat = game.on_turn()[0]
            moves = game.moves(seat)
        if len(moves) == 1:
            move = moves[0]
        elif seat in strategies:
            question = Question.CALL if callers else Question.TURN
            move = strategies[seat].answer(question, view(seat), levels[seat], dice)
        else:
            move = dice.pick(moves)
        step = Step(shuffles, step.now)
        game.play(seat, move, step)
        yield step
