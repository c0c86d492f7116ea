"""Rounded lettering drawn with a pen, so that a card looks the same whatever fonts a device has."""

from html import escape
from unicodedata import normalize

CAP_HEIGHT = 20
PEN = 3.8
SPACING = 5.8
WIDEST = 225

# Each character's width, and its strokes relative to its top left. Lower case stands 14 high and
# descends 6.
GLYPHS = {
    " ": (4, ""),
    "-": (7, "m0 13h7"),
    "0": (11, "m0 6a5.5 6 0 0 1 11 0v8a5.5 6 0 0 1-11 0z"),
    "1": (3, "m0 2l3-2v20"),
    "2": (13, "m.5 4c2-6 12-5 12 2c0 5-7 8-12 14h12.5"),
    "3": (13, "m1 2c4-4 11-2 11 3q0 4.5-6 4.5q7 0 7 5c0 6-9 7-13 3"),
    "4": (15, "m11 20v-20l-11 14.5h15"),
    "5": (13, "m12 0h-10l-1 9c5-3 12-1 12 4.5c0 7-9 8-13 4.5"),
    "6": (13, "m10 0q-10 2-10 13.5a6.5 6.5 0 0 0 13 0a6.5 6.5 0 0 0-13 0"),
    "7": (13, "h13l-8.5 20"),
    "8": (13, "m6.5 9a5.5 4.5 0 0 1 0-9a5.5 4.5 0 0 1 0 9a6.5 5.5 0 0 1 0 11a6.5 5.5 0 0 1 0-11"),
    "9": (13, "m3 20q10-2 10-13.5a6.5 6.5 0 0 0-13 0a6.5 6.5 0 0 0 13 0"),
    "A": (16, "m0 20l8-20l8 20m-13.5-5h11"),
    "B": (13, "m0 9.5h6a4.75 4.75 0 0 0 0-9.5h-6v20h7.5a5.25 5.25 0 0 0 0-10.5h-2"),
    "C": (15, "m15 2c-6-5-15-1-15 8s9 13 15 8"),
    "D": (15, "v20h5a10 10 0 0 0 0-20z"),
    "E": (12, "m12 0h-12v20h12m-12-10.5h10"),
    "F": (12, "m12 0h-12v20m0-10h10"),
    "G": (17, "m15 2c-6-5-15-1-15 8c0 13 17 14 17 1h-7"),
    "H": (14, "v20m0-10h14m0-10v20"),
    "I": (0, "v20"),
    "J": (11, "m5 0h6v14c0 8-10 8-11 2"),
    "K": (14, "v20m13-20l-13 12m4.5-3.5l9.5 11.5"),
    "L": (11, "v20h11"),
    "M": (18, "m0 20v-20l9 13l9-13v20"),
    "N": (14, "m0 20v-20l14 20v-20"),
    "O": (17, "m0 10a8.5 10 0 0 1 17 0a8.5 10 0 0 1-17 0"),
    "P": (13, "m0 20v-20h7a6 6 0 0 1 0 12h-7"),
    "Q": (17, "m0 10a8.5 10 0 0 1 17 0a8.5 10 0 0 1-17 0m10 4l7 7"),
    "R": (13, "m0 20v-20h7a5.5 5.5 0 0 1 0 11h-7m7 0l6 9"),
    "S": (13, "m12 2c-6-5-14 0-11 5c2 3 9 2 11.5 6c2.5 7-8 9-12.5 4.5"),
    "T": (15, "h15m-7.5 0v20"),
    "U": (14, "v13a7 7 0 0 0 14 0v-13"),
    "V": (16, "l8 20l8-20"),
    "W": (21, "l4.5 20l6-16l6 16l4.5-20"),
    "X": (14, "l14 20m0-20l-14 20"),
    "Y": (15, "l7.5 11l7.5-11m-7.5 11v9"),
    "Z": (13, "h13l-13 20h13"),
    "a": (12, "m12 13a6 7 0 0 0-12 0a6 7 0 0 0 12 0m0-7v14"),
    "b": (12, "v20m0-7a6 7 0 0 0 12 0a6 7 0 0 0-12 0"),
    "c": (10, "m10 7c-5-3-10 0-10 6s5 9 10 6"),
    "d": (12, "m12 0v20m0-7a6 7 0 0 0-12 0a6 7 0 0 0 12 0"),
    "e": (12, "m0 13h12c0-9-12-10-12 0c0 7 7 8 11 5.5"),
    "f": (7, "m2 20v-15q0-6 6-5m-9 7h8"),
    "g": (12, "m12 13a6 6.5 0 0 0-12 0a6 6.5 0 0 0 12 0m0-7v14c0 7-7 7-11 5"),
    "h": (11, "v20m0-8c0-8 11-8 11 0v8"),
    "i": (0, "v.1m0 6.4v13.5"),
    "j": (3, "m3 0v.1m0 6.4v15q0 5-5 4.5"),
    "k": (10, "v20m9-14l-9 8m3-2l7 8"),
    "l": (0, "v20"),
    "m": (18, "m0 6v14m0-9c0-7 9-7 9 0v9m0-9c0-7 9-7 9 0v9"),
    "n": (11, "m0 6v14m0-8c0-8 11-8 11 0v8"),
    "o": (13, "m0 13a6.5 7 0 0 0 13 0a6.5 7 0 0 0-13 0"),
    "p": (12, "m0 6v20m0-13a6 7 0 0 0 12 0a6 7 0 0 0-12 0"),
    "q": (12, "m12 6v20m0-13a6 7 0 0 0-12 0a6 7 0 0 0 12 0"),
    "r": (7, "m0 6v14m0-7q1-7 7.5-7"),
    "s": (10, "m9 7c-5-3-11 1-8 4c2 2 6 1 8.5 4c2 5-6 6.5-9.5 3.5"),
    "t": (7, "m2 2v14q0 5 5 4m-8-13.5h8"),
    "u": (11, "m0 6v8c0 8 11 8 11 0m0-8v14"),
    "v": (11, "m0 6l5.5 14l5.5-14"),
    "w": (17, "m0 6l4 14l4.5-12l4.5 12l4-14"),
    "x": (11, "m0 6l11 14m0-14l-11 14"),
    "y": (11, "m0 6l5.5 13m5.5-13l-6.5 17q-1 3-4 3"),
    "z": (10, "m0 6h10l-10 14h10"),
}
DOTLESS_I = "m0 6.5v13.5"
# Relative to the middle of a small letter's top.
ACCENTS = {
    "\N{COMBINING ACUTE ACCENT}": "m-1-5l3.5-3",
    "\N{COMBINING GRAVE ACCENT}": "m1-5l-3.5-3",
    "\N{COMBINING CIRCUMFLEX ACCENT}": "m-3.5-5l3.5-3l3.5 3",
    "\N{COMBINING DIAERESIS}": "m-3-5.5v.1m6 0v-.1",
    "\N{COMBINING TILDE}": "m-4-5.5q2-3 4-1t4-1",
    "\N{COMBINING CEDILLA}": "m0 15q3 4-2 5",
}


def lettering(text: str, x: float, y: float, height: float, color: str) -> str:
    """One line of text centered on (x, y), its capitals `height` tall if there is room."""
    characters = normalize("NFD", text)
    if not set(characters) <= {*GLYPHS, *ACCENTS}:
        return _in_the_devices_font(text, x, y, height, color)
    strokes, cursor, top = "", 0.0, ""
    for character, following in zip(characters, characters[1:] + " ", strict=True):
        if character in ACCENTS:
            strokes += top + ACCENTS[character]
            continue
        width, glyph = GLYPHS[character]
        glyph = DOTLESS_I if character == "i" and following in ACCENTS else glyph
        strokes += f"M{cursor:g} 0{glyph}"
        top = f"M{cursor + width / 2:g} {0 if character.isupper() else 6}"
        cursor += width + SPACING
    scale = min(height / CAP_HEIGHT, WIDEST / cursor)
    left, top_edge = x - (cursor - SPACING) * scale / 2, y - CAP_HEIGHT * scale / 2
    return (
        f'<path transform="translate({left:g} {top_edge:g}) scale({scale:g})" d="{strokes}"'
        f' fill="none" stroke="{color}" stroke-width="{PEN}" stroke-linecap="round"'
        ' stroke-linejoin="round"/>'
    )


def _in_the_devices_font(text: str, x: float, y: float, height: float, color: str) -> str:
    size = min(height * 1.4, WIDEST / len(text))
    return (
        f'<text x="{x:g}" y="{y + size / 3:g}" font-size="{size:g}" font-family="sans-serif"'
        f' font-weight="bold" text-anchor="middle" fill="{color}">{escape(text)}</text>'
    )
