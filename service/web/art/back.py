"""The back of both decks, in a purple that no face uses."""

from math import dist

from service.web.art.palette import PALETTES
from service.web.art.shapes import shape
from service.web.art.svg import INK, WHITE, document

PURPLE, LILAC = "#55379b", "#7659bd"
EMBLEM_RADIUS = 76


def card_back() -> str:
    panel = f'<rect x="12" y="12" width="226" height="326" rx="10" fill="{PURPLE}"/>'
    return document("Card back", WHITE, panel, _polka_dots(), _emblem())


def _polka_dots() -> str:
    dots = "".join(
        f'<circle cx="{x}" cy="{y}" r="7"/>'
        for row, y in enumerate(range(35, 320, 28))
        for x in range(37 + row % 2 * 22, 220, 44)
        if dist((x, y), (125, 175)) > EMBLEM_RADIUS + 12
    )
    return f'<g fill="{LILAC}">{dots}</g>'


def _emblem() -> str:
    disc = f'<circle cx="125" cy="175" r="{EMBLEM_RADIUS}" fill="{WHITE}"/>'
    spots = ((98, 147), (152, 147), (98, 202), (152, 202))
    return disc + "".join(
        shape(palette.shape, x, y, 44, palette.strong, edge=INK)
        for (x, y), palette in zip(spots, PALETTES.values(), strict=True)
    )
