"""A kids' card: one character's drawing, dressed and framed in one color."""

from engine.cards import CHARACTER_NAMES, Card, character_of, color_of
from service.web.art.lettering import lettering
from service.web.art.palette import PALETTES, Palette
from service.web.art.shapes import shape
from service.web.art.svg import INK, WHITE, document, drawing, group

CONFETTI = ((108, 42, 22), (154, 36, 14), (204, 46, 42))  # x, y, size


def kids_card(card: Card, title: str, name: str | None = None) -> str:
    """Whatever its `name`, the corner has the English initial, which is its rank in War."""
    character, palette = character_of(card), PALETTES[color_of(card)]
    english = CHARACTER_NAMES[character]
    portrait = drawing(f"characters/{character}.svg", palette.strong)
    return document(
        title,
        palette.strong,
        _backdrop(palette),
        group("translate(15 74) scale(1.1)", portrait),
        _name_band(name or english, palette),
        _corner(english[0], palette),
    )


def _backdrop(palette: Palette) -> str:
    panel = f'<rect x="12" y="12" width="226" height="300" rx="10" fill="{palette.pale}"/>'
    return panel + "".join(shape(palette.shape, *spot, palette.soft) for spot in CONFETTI)


def _name_band(name: str, palette: Palette) -> str:
    """Laid over the portrait, whose lower edge it hides."""
    band = f'<rect x="10" y="290" width="230" height="30" fill="{palette.strong}"/>'
    return band + lettering(name, 125, 318, 19, palette.text)


def _corner(initial: str, palette: Palette) -> str:
    """All that shows of a card in a fanned hand."""
    return (
        f'<path d="M12 22Q12 12 22 12H68V102Q68 116 54 116H12z" fill="{WHITE}"/>'
        + lettering(initial, 40, 42, 36, INK)
        + shape(palette.shape, 40, 90, 37, palette.strong, edge=INK)
    )
