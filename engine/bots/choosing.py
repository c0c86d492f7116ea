"""What every strategy needs in order to choose."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from engine.chance import Chance
from engine.moves import Move
from engine.views import Shown, View

T = TypeVar("T")
M = TypeVar("M", bound=Move)
S = TypeVar("S", bound=Shown)

Merit = float | tuple[float, ...]


def offered(kind: type[M], view: View) -> list[M]:
    return [move for move in view.legal_moves if isinstance(move, kind)]


def table_of(kind: type[S], view: View) -> S:
    assert isinstance(view.table, kind)
    return view.table


def best(choices: Sequence[T], merit: Callable[[T], Merit], chance: Chance) -> T:
    """The choice of most merit. Ties are drawn, or tables of bots could circle for ever."""
    merits = list(map(merit, choices))
    most = max(merits)
    return chance.pick([choice for choice, m in zip(choices, merits, strict=True) if m == most])


def one_in(times: int, chance: Chance) -> bool:
    return chance.below(times) == 0
