"""What a hand of Kings is worth: in points, or on the children's ladder."""

from engine.authoring import RANKS, Card, Seat, rank_of

_VALUES = {rank: min(number, 10) for number, rank in enumerate(RANKS, start=1)} | {"king": 0}

DUST_BUNNY, UNTITLED, WINNER, TOP_DOG = -4, 0, 1, 2
TITLES = {
    DUST_BUNNY: "Dust Bunny",
    -3: "Blind Mouse",
    -2: "Scared Kitty Cat",
    -1: "Wimpy Chihuahua",
    WINNER: "Winner",
    TOP_DOG: "Top Dog",
}


def value_of(card: Card) -> int:
    return _VALUES[rank_of(card)]


def points_after_knock(values: list[int], knocker: Seat | None) -> list[int]:
    points = list(values)
    if knocker is not None:
        points[knocker] = -values[knocker] if sole_lowest(values) == knocker else sum(values)
    return points


def sole_lowest(points: list[int]) -> Seat | None:
    lowest = min(points)
    return points.index(lowest) if points.count(lowest) == 1 else None


def climb(rungs: list[int], winner: Seat | None) -> list[int]:
    """The ladder after a hand."""
    if winner is None:
        return rungs
    if rungs[winner] == TOP_DOG:
        after = [max(rung - 1, DUST_BUNNY) for rung in rungs]
        after[winner] = TOP_DOG
    else:
        reached = rungs[winner] + 1
        dethroned = (WINNER, TOP_DOG) if reached == TOP_DOG else (WINNER,)
        after = [UNTITLED if rung in dethroned else rung for rung in rungs]
        after[winner] = reached
    return after
