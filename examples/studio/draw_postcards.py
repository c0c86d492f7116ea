"""Writes the postcards' pictures. They hold no text, so they serve every language."""

from pathlib import Path

ART = Path(__file__).parent / "studio/postcards/art"
RED, CREAM, WOOD, STONE = "#d8443c", "#fff6e0", "#7a4b2a", "#9aa3b2"


def shape(path: str, color: str) -> str:
    return f'<path d="{path}" fill="{color}"/>'


def line(path: str, color: str, width: int) -> str:
    return f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}"/>'


def disc(x: int, y: int, radius: int, color: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{color}"/>'


# The sky, the ground and what is in the sky, so that color alone need not tell them apart.
TIMES = {
    "dawn": ("#ffd3dc", "#9fd08a", disc(52, 262, 36, "#ffb13b")),
    "noon": ("#8fd3f7", "#58b552", disc(190, 56, 28, "#ffe14d")),
    "dusk": ("#f59a4a", "#6d7f3c", disc(198, 262, 36, "#b8262e")),
    "night": ("#27346e", "#2c5a52", disc(190, 56, 26, CREAM) + disc(201, 48, 23, "#27346e")),
}

# Each stands at 0,0, and is about 150 wide and 180 tall.
SIGHTS = {
    "balloon": line("M-24-62-12-24M24-62 12-24", WOOD, 3)
    + shape("M-24-60C-104-130-50-184 0-184S104-130 24-60z", RED)
    + shape("M-8-60C-40-130-20-184 0-184S40-130 8-60z", CREAM)
    + shape("M-17-26h34l-4 24h-26z", WOOD),
    "bridge": shape("M-80 6h160v14H-80z", "#3f8fd0")
    + line("M-80-46Q-56-70-44-140Q0-20 44-140Q56-70 80-46", CREAM, 5)
    + line("M-44 10v-158M44 10v-158M-82-42H82", RED, 13),
    "castle": line("M0-100v-70", WOOD, 4)
    + shape("M2-170l40 14-40 14z", RED)
    + shape("M-74 0v-136h14v14h14v-14h14v40h64v-40h14v14h14v-14h14V0z", STONE)
    + shape("M-20 0v-36a20 20 0 0 1 40 0V0z", WOOD),
    "lighthouse": shape("M0-146l-84-22v44zM0-146l84-22v44z", "#fff0a0")
    + shape("M-34 0l14-132h40L34 0z", CREAM)
    + shape("M-31-26l3-28h56l3 28zM-25-82l3-28h44l3 28zM-26-160 0-184l26 24z", RED)
    + shape("M-16-160h32v28h-32z", "#ffc21f"),
    "mountain": shape("M-6 0 44-104 92 0z", "#6f7a8c")
    + shape("M-92 0-16-168 60 0z", STONE)
    + shape("M-16-168l26 58-15-8-11 16-11-16-15 8z", "#fff"),
    "rocket": shape("M-16-34 0 12l16-46z", "#ffc21f")
    + shape("M-24-88-54-18l32-18h44l32 18-30-70z", RED)
    + shape("M-22-34Q-46-130 0-186Q46-130 22-34z", CREAM)
    + disc(0, -118, 14, "#3f8fd0"),
    "sailboat": shape("M-90-6h180v26H-90z", "#3f8fd0")
    + shape("M-4-176v132h-68z", CREAM)
    + shape("M4-156l56 112H4z", RED)
    + shape("M-74-36H74L50 2H-50z", WOOD),
    "tent": line("M-16-158 0-130l16-28", WOOD, 6)
    + shape("M-84 0 0-134 84 0z", "#ffc21f")
    + shape("M-28 0 0-84 28 0z", WOOD),
    "tree": shape("M-14 0l4-80h20l4 80z", WOOD)
    + "".join(disc(x, y, 43, "#2f9e55") for x, y in ((-34, -98), (34, -98), (0, -138)))
    + "".join(disc(x, y, 8, RED) for x, y in ((-38, -96), (4, -140), (36, -92))),
    "windmill": shape("M-38 0l16-112h44L38 0z", CREAM)
    + shape("M-11 0v-32h22V0zM-26-110 0-138l26 28z", RED)
    + line("M-58-172-12-126M12-102 58-56M58-172 12-126M-12-102-58-56", WOOD, 20)
    + line("M-14-128 14-100M14-128-14-100", WOOD, 6),
}


def card(*parts: str) -> str:
    edge = '<rect x="1" y="1" width="248" height="348" rx="18" fill="#fff" stroke="#bbb"/>'
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350">'
    return f"{head}{edge}{''.join(parts)}</svg>\n"


def postcard(time: str, sight: str) -> str:
    sky, ground, light = TIMES[time]
    return card(
        shape("M12 12h226v326H12z", sky),
        light,
        shape("M12 272q113-22 226 0v66H12z", ground),
        f'<g transform="translate(125 296) scale(1.1)">{SIGHTS[sight]}</g>',
        # A stamp in the corner tells the card when a hand is fanned.
        shape("M18 18h58v66H18z", "#5b4a68"),
        f'<g transform="translate(47 75) scale(.28)">{SIGHTS[sight]}</g>',
    )


def back() -> str:
    envelope = shape("M55 128h140v94H55z", CREAM) + line("M55 128l70 56 70-56", "#1f6f78", 5)
    return card(shape("M12 12h226v326H12z", "#1f6f78"), envelope, disc(125, 182, 13, RED))


if __name__ == "__main__":
    ART.mkdir(exist_ok=True)
    (ART / "back.svg").write_text(back())
    for time in TIMES:
        for sight in SIGHTS:
            (ART / f"{time}-{sight}.svg").write_text(postcard(time, sight))
