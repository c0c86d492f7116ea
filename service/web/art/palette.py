"""How each color of the kids deck looks."""

from typing import NamedTuple

from service.web.art.svg import INK, WHITE


class Palette(NamedTuple):
    shape: str  # says the color to those who cannot see it
    strong: str
    soft: str
    pale: str
    text: str  # legible on `strong`


PALETTES = {
    "blue": Palette("circle", "#1c6dd9", "#9cc8fa", "#d3e8ff", WHITE),
    "green": Palette("triangle", "#14853f", "#96dba4", "#d3f3d5", WHITE),
    "red": Palette("heart", "#d92b35", "#fbaba6", "#ffdcd7", WHITE),
    "yellow": Palette("star", "#ffc61a", "#ffdc62", "#fff4bd", INK),
}
