"""Rounded lettering drawn with a pen, so that a card looks the same whatever fonts a device has."""

CAP_HEIGHT = 20
PEN = 3.8
SPACING = 5.8

# Only the characters that cards use: each one's width, and its strokes relative to its top left.
# Lower case stands 14 high and descends 6.
GLYPHS = {
    " ": (4, ""),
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
    "G": (17, "m15 2c-6-5-15-1-15 8c0 13 17 14 17 1h-7"),
    "H": (14, "v20m0-10h14m0-10v20"),
    "J": (11, "m5 0h6v14c0 8-10 8-11 2"),
    "K": (14, "v20m13-20l-13 12m4.5-3.5l9.5 11.5"),
    "L": (11, "v20h11"),
    "M": (18, "m0 20v-20l9 13l9-13v20"),
    "P": (13, "m0 20v-20h7a6 6 0 0 1 0 12h-7"),
    "Q": (17, "m0 10a8.5 10 0 0 1 17 0a8.5 10 0 0 1-17 0m10 4l7 7"),
    "S": (13, "m12 2c-6-5-14 0-11 5c2 3 9 2 11.5 6c2.5 7-8 9-12.5 4.5"),
    "W": (21, "l4.5 20l6-16l6 16l4.5-20"),
    "a": (12, "m12 13a6 7 0 0 0-12 0a6 7 0 0 0 12 0m0-7v14"),
    "b": (12, "v20m0-7a6 7 0 0 0 12 0a6 7 0 0 0-12 0"),
    "c": (10, "m10 7c-5-3-10 0-10 6s5 9 10 6"),
    "d": (12, "m12 0v20m0-7a6 7 0 0 0-12 0a6 7 0 0 0 12 0"),
    "e": (12, "m0 13h12c0-9-12-10-12 0c0 7 7 8 11 5.5"),
    "f": (7, "m2 20v-15q0-6 6-5m-9 7h8"),
    "g": (12, "m12 13a6 6.5 0 0 0-12 0a6 6.5 0 0 0 12 0m0-7v14c0 7-7 7-11 5"),
    "h": (11, "v20m0-8c0-8 11-8 11 0v8"),
    "i": (0, "v.1m0 6.4v13.5"),
    "k": (10, "v20m9-14l-9 8m3-2l7 8"),
    "l": (0, "v20"),
    "m": (18, "m0 6v14m0-9c0-7 9-7 9 0v9m0-9c0-7 9-7 9 0v9"),
    "n": (11, "m0 6v14m0-8c0-8 11-8 11 0v8"),
    "o": (13, "m0 13a6.5 7 0 0 0 13 0a6.5 7 0 0 0-13 0"),
    "p": (12, "m0 6v20m0-13a6 7 0 0 0 12 0a6 7 0 0 0-12 0"),
    "r": (7, "m0 6v14m0-7q1-7 7.5-7"),
    "s": (10, "m9 7c-5-3-11 1-8 4c2 2 6 1 8.5 4c2 5-6 6.5-9.5 3.5"),
    "t": (7, "m2 2v14q0 5 5 4m-8-13.5h8"),
    "u": (11, "m0 6v8c0 8 11 8 11 0m0-8v14"),
    "w": (17, "m0 6l4 14l4.5-12l4.5 12l4-14"),
    "y": (11, "m0 6l5.5 13m5.5-13l-6.5 17q-1 3-4 3"),
    "z": (10, "m0 6h10l-10 14h10"),
}


def lettering(text: str, x: float, y: float, height: float, color: str) -> str:
    """One line of text centered on (x, y), its capitals `height` tall."""
    strokes = ""
    cursor = 0.0
    for character in text:
        width, glyph = GLYPHS[character]
        strokes += f"M{cursor:g} 0{glyph}"
        cursor += width + SPACING
    scale = height / CAP_HEIGHT
    left, top = x - (cursor - SPACING) * scale / 2, y - height / 2
    return (
        f'<path transform="translate({left:g} {top:g}) scale({scale:g})" d="{strokes}" fill="none"'
        f' stroke="{color}" stroke-width="{PEN}" stroke-linecap="round" stroke-linejoin="round"/>'
    )
