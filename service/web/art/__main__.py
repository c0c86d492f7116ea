"""Print a contact sheet of every card, as SVG.

python -m service.web.art | rsvg-convert | pngquant --nofs - > docs/images/cards.png
"""

from engine.cards import CHARACTERS, COLORS, RANKS, SUITS
from service.web.art import card_svg
from service.web.art.svg import HEIGHT, WIDTH, XMLNS, contents, group

GAP = 20
SCALE = 0.4
FELT = "#24594a"


def contact_sheet() -> str:
    rows = [[f"{color}-{character}" for character in CHARACTERS] + ["back"] for color in COLORS]
    rows += [[f"{suit}-{rank}" for rank in RANKS] for suit in SUITS]
    across, down = WIDTH + GAP, HEIGHT + GAP
    cards = "".join(
        group(f"translate({GAP + x * across} {GAP + y * down})", contents(card_svg(card)))
        for y, row in enumerate(rows)
        for x, card in enumerate(row)
    )
    width, height = GAP + len(rows[0]) * across, GAP + len(rows) * down
    return (
        f'<svg xmlns="{XMLNS}" width="{width * SCALE:g}" viewBox="0 0 {width} {height}">'
        f'<rect width="{width}" height="{height}" fill="{FELT}"/>{cards}</svg>'
    )


if __name__ == "__main__":
    print(contact_sheet())
