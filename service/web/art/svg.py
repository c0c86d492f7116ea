"""The pieces of markup that every card is made of."""

import re
from html import escape
from importlib.resources import files

XMLNS = "http://www.w3.org/2000/svg"
WIDTH, HEIGHT = 250, 350
INK = "#2b2440"
WHITE = "#ffffff"


def document(title: str, paper: str, *layers: str) -> str:
    return (
        f'<svg xmlns="{XMLNS}" viewBox="0 0 {WIDTH} {HEIGHT}"><title>{escape(title)}</title>'
        # The dark edge keeps overlapping cards of one color apart.
        f'<rect x="1" y="1" width="{WIDTH - 2}" height="{HEIGHT - 2}" rx="18" fill="{paper}"'
        f' stroke="{INK}" stroke-width="2"/>{"".join(layers)}</svg>'
    )


def group(transform: str, *layers: str) -> str:
    return f'<g transform="{transform}">{"".join(layers)}</g>'


def both_ways_up(*layers: str) -> str:
    return "".join(layers) + group(f"rotate(180 {WIDTH // 2} {HEIGHT // 2})", *layers)


def contents(svg: str) -> str:
    """What a document draws, without its root element, comments or indentation."""
    return re.sub(r"</?svg[^>]*>|<!--.*?-->|\n *", "", svg)


def drawing(path: str, color: str) -> str:
    """The contents of a file of this package, with `color` wherever it says `currentColor`."""
    svg = files("service.web.art").joinpath(path).read_text(encoding="utf-8")
    return contents(svg).replace("currentColor", color)
