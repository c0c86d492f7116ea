"""Card art as plain SVG: shapes and paths only, so that mobile renderers draw it as browsers do."""

from functools import cache

from engine.cards import BACK, DECKS, KIDS, STANDARD, character_of, display_name
from engine.words.files import ENGLISH
from engine.words.language import Language
from service.web.art.back import card_back
from service.web.art.kids import kids_card
from service.web.art.standard import standard_card

__all__ = ["card_svg"]


@cache
def card_svg(card: str, language: Language | None = None) -> str:
    """The SVG document for a card's id, or for a back's. Raises KeyError for anything else."""
    if card in KIDS.cards:
        return kids_card(card, _title(card, language), _name(character_of(card), language))
    if card in STANDARD.cards:
        return standard_card(card, _title(card, language))
    if card == BACK:
        return card_back()
    for deck in DECKS.values():
        if deck.art and card in (*deck.cards, deck.back):
            name = BACK if card == deck.back else card
            return (deck.art / f"{name}.svg").read_text(encoding="utf-8")
    raise KeyError(card)


def _title(card: str, language: Language | None) -> str:
    return language.say("", None, "card", card=card) if language else display_name(card)


def _name(character: str, language: Language | None) -> str | None:
    """None for our own English, in which a Cow is printed as a Crazy Cow."""
    name = language.find(f"character-{character}") if language else None
    return None if language and language.tag == ENGLISH and name == character.title() else name
