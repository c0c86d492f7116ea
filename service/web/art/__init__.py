"""Card art as plain SVG: shapes and paths only, so that mobile renderers draw it as browsers do."""

from functools import cache

from engine.cards import BACK, DECKS, KIDS, STANDARD
from service.web.art.back import card_back
from service.web.art.kids import kids_card
from service.web.art.standard import standard_card

__all__ = ["card_svg"]


@cache
def card_svg(card: str) -> str:
    """The SVG document for a card's id, or for a back's. Raises KeyError for anything else."""
    if card in KIDS.cards:
        return kids_card(card)
    if card in STANDARD.cards:
        return standard_card(card)
    if card == BACK:
        return card_back()
    for deck in DECKS.values():
        if deck.art and card in (*deck.cards, deck.back):
            name = BACK if card == deck.back else card
            return (deck.art / f"{name}.svg").read_text(encoding="utf-8")
    raise KeyError(card)
