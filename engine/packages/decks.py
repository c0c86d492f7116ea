"""What can be wrong with a deck. Each fault is the rest of a sentence about it."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

from engine.cards import BACK, Deck
from engine.packages.words import shipped_messages

ID = re.compile(r"[a-z][a-z0-9_]{0,39}")
ID_RULE = "up to 40 lower-case letters, digits and underscores"

_CARD = re.compile(r"(?=.{1,60}$)[a-z0-9_]+(-[a-z0-9_]+)*")


def faults(deck: Deck, others: Mapping[Deck, str]) -> Iterator[str]:
    if not ID.fullmatch(deck.id):
        yield f"needs an id of {ID_RULE}."
    if not deck.cards or isinstance(deck.cards, str):
        yield "needs a list of cards."
    if not isinstance(deck.art, Path):
        yield "needs `art`: the Path of a folder with an SVG file for each card."
        return
    for other, origin in others.items():
        if other.id == deck.id:
            yield f"has the id of a deck of {origin}."
        for card in sorted({*deck.cards} & {*other.cards, other.back, other.id}):
            yield f"has the card `{card}`, and the deck {other.id!r} of {origin} uses that id."
    for name in (deck.id, *deck.cards):
        if f"card-{name}" in shipped_messages():
            yield f"uses the id `{name}`, which is reserved."
    for card in sorted(deck.names.keys() - deck.cards):
        yield f"has a name for {card!r}, which is not among its cards."
    for card in dict.fromkeys(deck.cards):
        if not _CARD.fullmatch(card) or card == deck.back:
            yield f"has the card {card!r}, which is no id such as `red-fox`."
        yield from _faults_of_picture(deck.art / f"{card}.svg")
    if deck.back != BACK:
        yield from _faults_of_picture(deck.art / f"{BACK}.svg")


def _faults_of_picture(path: Path) -> Iterator[str]:
    try:
        root = ElementTree.fromstring(path.read_text(encoding="utf-8"))
    except OSError:
        yield f"lacks the picture {path}."
    except (ElementTree.ParseError, UnicodeError) as error:
        yield f"has a picture that is not SVG in UTF-8, {path}: {error}."
    else:
        if root.tag != "{http://www.w3.org/2000/svg}svg" or "viewBox" not in root.attrib:
            yield f"has a picture that does not begin with <svg xmlns=… viewBox=…>, {path}."
