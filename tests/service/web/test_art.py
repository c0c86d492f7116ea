import re
from xml.etree import ElementTree

import pytest

from engine.cards import (
    CHARACTER_NAMES,
    KIDS,
    STANDARD,
    character_of,
    color_of,
    display_name,
    rank_of,
    suit_of,
)
from service.web.art import card_svg
from service.web.art.__main__ import contact_sheet
from service.web.art.lettering import GLYPHS
from service.web.art.palette import PALETTES
from service.web.art.shapes import OUTLINES
from tests.support.decks import ALL_CARDS

SVG = "{http://www.w3.org/2000/svg}"
EVERY_IMAGE = (*ALL_CARDS, "back")
PORTABLE_ELEMENTS = {"svg", "title", "g", "path", "rect", "circle", "ellipse"}
GEOMETRY = {"viewBox", "transform", "d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
PAINT = {"fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"}
COLOR_SHAPES = {"blue": "circle", "green": "triangle", "red": "heart", "yellow": "star"}
CHARACTER_BY_STROKES = {strokes: character for character, (_, strokes) in GLYPHS.items()}
SHAPE_BY_OUTLINE = {outline: name for name, outline in OUTLINES.items()}


def parse(card):
    return ElementTree.fromstring(card_svg(card))


def read(path):
    """The text that a path spells, the shape that it outlines, or None."""
    if path.get("d").startswith("M0 0"):
        glyphs = re.split(r"M[\d.]+ 0", path.get("d"))[1:]
        return "".join(CHARACTER_BY_STROKES[strokes] for strokes in glyphs)
    return SHAPE_BY_OUTLINE.get(path.get("d"))


def marks(card):
    return [read(path) for path in parse(card).iter(f"{SVG}path")]


def corner_marks(card):
    """What shows from under the next card of a fan."""
    return [
        read(path)
        for path in parse(card).findall(f"{SVG}path[@transform]")
        for x, y in re.findall(r"translate\((\S+) (\S+)\)", path.get("transform"))
        if float(x) < 60 and float(y) < 110
    ]


def luminance(color):
    """Relative luminance, as WCAG 2 defines it."""
    channels = (byte / 255 for byte in bytes.fromhex(color[1:]))
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize("card", EVERY_IMAGE)
def test_a_card_is_small_portable_svg(card):
    root = parse(card)
    assert root.get("viewBox") == "0 0 250 350"
    assert len(card_svg(card).encode()) < 5_000
    for element in root.iter():
        assert element.tag.removeprefix(SVG) in PORTABLE_ELEMENTS
        assert element.attrib.keys() <= GEOMETRY | PAINT
        for paint in ("fill", "stroke"):
            assert re.fullmatch(r"none|#([0-9a-f]{3}){1,2}", element.get(paint, "none"))


def test_no_two_cards_look_alike():
    pictures = {card_svg(card).partition("</title>")[2] for card in EVERY_IMAGE}
    assert len(pictures) == len(EVERY_IMAGE)


def test_titles_name_the_cards_for_screen_readers():
    for card in ALL_CARDS:
        assert parse(card).findtext(f"{SVG}title") == display_name(card)


@pytest.mark.parametrize("card", KIDS.cards)
def test_a_kids_card_shows_its_name_and_in_the_corner_its_initial_and_shape(card):
    name = CHARACTER_NAMES[character_of(card)]
    assert name in marks(card)
    assert corner_marks(card) == [character_of(card)[0].upper(), COLOR_SHAPES[color_of(card)]]


@pytest.mark.parametrize("card", STANDARD.cards)
def test_a_standard_card_shows_its_index_and_the_right_number_of_pips(card):
    rank, pip = rank_of(card), suit_of(card).removesuffix("s")
    label, pips = (rank, int(rank)) if rank.isdigit() else (rank[0].upper(), 1)
    assert corner_marks(card) == [label, pip]
    assert marks(card).count(pip) == pips + 2  # one more in each index


@pytest.mark.parametrize("color", PALETTES)
def test_names_meet_wcag_aa_contrast(color):
    darker, lighter = sorted(map(luminance, (PALETTES[color].text, PALETTES[color].strong)))
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5


@pytest.mark.parametrize("card", ["", "green", "purple-koala", "hearts-1", "hearts-koala"])
def test_an_unknown_card_has_no_art(card):
    with pytest.raises(KeyError):
        card_svg(card)


def test_the_contact_sheet_shows_every_card():
    titles = {title.text for title in ElementTree.fromstring(contact_sheet()).iter(f"{SVG}title")}
    assert titles == {*map(display_name, ALL_CARDS), "Card back"}
