"""The back of both decks, in a purple that no face uses."""

from service.web.art.palette import PALETTES
from service.web.art.shapes import shape
from service.web.art.svg import INK, WHITE, both_ways_up, document, group

PURPLE, LILAC = "#55379b", "#7659bd"


def card_back() -> str:
    panel = f'<rect x="12" y="12" width="226" height="326" rx="10" fill="{PURPLE}"/>'
    return document("Card back", WHITE, panel, both_ways_up(_polka_dots()), _wheel_of_shapes())


def _polka_dots() -> str:
    dots = "".join(
        f'<circle cx="{x}" cy="{y}" r="7"/>'
        for row, y in enumerate(range(35, 175, 28))
        for x in range(35 + row % 2 * 22, 220, 45)
    )
    return f'<g fill="{LILAC}">{dots}</g>'


def _wheel_of_shapes() -> str:
    disc = f'<circle r="82" fill="{WHITE}" stroke="{PURPLE}" stroke-width="12"/>'
    spokes = (
        group(f"rotate({turn * 90})", shape(palette.shape, 0, -40, 46, palette.strong, edge=INK))
        for turn, palette in enumerate(PALETTES.values())
    )
    return group("translate(125 175)", disc, *spokes)
