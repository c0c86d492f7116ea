"""How soon a hand of Rummy goes out on colors, which make far more sets than characters do."""

from collections.abc import Iterable, Sequence
from functools import cache
from statistics import fmean

from engine.authoring import COLORS, Card, color_of
from engine.games.rummy.sets import SET_SIZES

# For each color, sorted: the cards held, and the seat's sets of three that one would extend.
Shape = tuple[tuple[int, int], ...]

OUT = 1.0
DISCOUNT = 0.5  # for each turn's wait, in which another seat may go out
HORIZON = 4  # turns
SET = min(SET_SIZES)
MOST_OPEN_SETS = 2  # of a color. More hardly help, and would multiply the shapes to be cached.


def shape_of(hand: Iterable[Card], open_sets: Sequence[str]) -> Shape:
    colors = list(map(color_of, hand))
    return _shape((colors.count(color), open_sets.count(color)) for color in COLORS)


@cache
def before_draw(shape: Shape, turns: int = HORIZON) -> float:
    """What a hand is worth between turns. Either pile is as likely to offer any color."""
    if not any(held for held, _ in shape):
        return OUT
    if not turns:
        return 0
    worths = [after_draw(_changed(shape, color, 1), turns - 1) for color in range(len(shape))]
    blind = fmean(worths)
    return DISCOUNT * fmean(max(face_up, blind) for face_up in worths)


@cache
def after_draw(shape: Shape, turns: int = HORIZON) -> float:
    """What a hand is worth by the best way to meld, extend and discard."""
    must_meld = any(held >= SET for held, _ in shape)
    worths = []
    for color, (held, open_sets) in enumerate(shape):
        if held >= SET:
            worths.append(after_draw(_changed(shape, color, -SET, open_sets=1), turns))
        if held and open_sets:
            worths.append(after_draw(_changed(shape, color, -1, open_sets=-1), turns))
        if held and not must_meld:
            worths.append(before_draw(_changed(shape, color, -1), turns))
    return max(worths, default=OUT)


def after_blind_draw(shape: Shape) -> float:
    """What a hand is worth once its seat has chosen the draw pile."""
    return fmean(after_draw(_changed(shape, color, 1)) for color in range(len(shape)))


def _changed(shape: Shape, color: int, held: int, open_sets: int = 0) -> Shape:
    changed = (shape[color][0] + held, shape[color][1] + open_sets)
    return _shape([*shape[:color], changed, *shape[color + 1 :]])


def _shape(colors: Iterable[tuple[int, int]]) -> Shape:
    return tuple(sorted([(held, min(open_sets, MOST_OPEN_SETS)) for held, open_sets in colors]))
