"""A standard card: an index in two corners, around pips or a court figure."""

from engine.cards import Card, rank_of, suit_of
from service.web.art.lettering import lettering
from service.web.art.shapes import shape
from service.web.art.svg import INK, WHITE, both_ways_up, document, drawing, group

RED = "#cf1f2e"
# The pip, its ink, and the robes of the court.
SUIT_STYLES = {
    "clubs": ("club", INK, "#3b5aa8"),
    "diamonds": ("diamond", RED, RED),
    "hearts": ("heart", RED, RED),
    "spades": ("spade", INK, "#3b5aa8"),
}

LEFT, CENTER, RIGHT = 86, 125, 164
TOP, MIDDLE = 62, 175
_TOP_PAIR = [(LEFT, TOP), (RIGHT, TOP)]
_SECOND_PAIR = [(LEFT, 137), (RIGHT, 137)]
_MIDDLE_PAIR = [(LEFT, MIDDLE), (RIGHT, MIDDLE)]
# The pips that repeat upside down in the lower half, then those that appear once.
PIP_LAYOUTS = {
    "2": ([(CENTER, TOP)], []),
    "3": ([(CENTER, TOP)], [(CENTER, MIDDLE)]),
    "4": (_TOP_PAIR, []),
    "5": (_TOP_PAIR, [(CENTER, MIDDLE)]),
    "6": (_TOP_PAIR, _MIDDLE_PAIR),
    "7": (_TOP_PAIR, [*_MIDDLE_PAIR, (CENTER, 118)]),
    "8": ([*_TOP_PAIR, (CENTER, 118)], _MIDDLE_PAIR),
    "9": (_TOP_PAIR + _SECOND_PAIR, [(CENTER, MIDDLE)]),
    "10": ([*_TOP_PAIR, *_SECOND_PAIR, (CENTER, 100)], []),
}


def standard_card(card: Card, title: str) -> str:
    rank = rank_of(card)
    pip, ink, robes = SUIT_STYLES[suit_of(card)]
    if rank == "ace":
        face = shape(pip, CENTER, MIDDLE, 132, ink)
    elif rank in PIP_LAYOUTS:
        face = _pips(rank, pip, ink)
    else:
        face = _court(rank, pip, ink, robes)
    return document(title, WHITE, face, both_ways_up(_index(rank, pip, ink)))


def _index(rank: str, pip: str, ink: str) -> str:
    label = rank if rank.isdigit() else rank[0].upper()
    return lettering(label, 34, 41, 39, ink) + shape(pip, 34, 89, 34, ink)


def _pips(rank: str, pip: str, ink: str) -> str:
    repeated, single = (
        "".join(shape(pip, x, y, 42, ink) for x, y in spots) for spots in PIP_LAYOUTS[rank]
    )
    return both_ways_up(repeated) + single


def _court(rank: str, pip: str, ink: str, robes: str) -> str:
    panel = '<rect x="61" y="19" width="128" height="312" rx="10" fill="#fff2cf"/>'
    figure = group("translate(61 19)", drawing(f"courts/{rank}.svg", robes))
    badge = shape("circle", CENTER, MIDDLE, 48, WHITE, edge=INK)
    return panel + both_ways_up(figure) + badge + shape(pip, CENTER, MIDDLE, 28, ink)
