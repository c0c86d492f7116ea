"""The shapes of the four colors and the four suits."""

# Each is centered on the origin and about 100 across.
OUTLINES = {
    "circle": "M-46 0a46 46 0 0 1 92 0a46 46 0 0 1-92 0z",
    "triangle": "M0-48L52 42H-52z",
    "heart": "M0 48C-20 26-49 8-49-19C-49-50-10-56 0-25C10-56 49-50 49-19C49 8 20 26 0 48z",
    "star": "M0-52L16-19L52-14L26 12L32 48L0 31L-32 48L-26 12L-52-14L-16-19z",
    "diamond": "M0-54Q18-24 42 0Q18 24 0 54Q-18 24-42 0Q-18-24 0-54z",
    "spade": (
        "M0-52C18-30 46-14 46 10C46 36 16 40 5 22Q6 40 18 50H-18Q-6 40-5 22"
        "C-16 40-46 36-46 10C-46-14-18-30 0-52z"
    ),
    "club": (
        "M-13-10A23 23 0 1 1 13-10A23 23 0 1 1 5 18Q6 40 18 50H-18Q-6 40-5 18A23 23 0 1 1-13-10z"
    ),
}


def shape(name: str, x: float, y: float, size: float, fill: str, edge: str | None = None) -> str:
    stroke = f' stroke="{edge}" stroke-width="7" stroke-linejoin="round"' if edge else ""
    return (
        f'<path transform="translate({x:g} {y:g}) scale({size / 100:g})"'
        f' d="{OUTLINES[name]}" fill="{fill}"{stroke}/>'
    )
