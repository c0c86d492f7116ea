"""Options that make a game shorter, and a hand easier to hold, for small children.

Like `dealer` they are UNSET unless given, so a table without them is stored and shown as ever.
"""

from typing import Annotated

from msgspec import UNSET, UnsetType

from engine.authoring import CHARACTERS, COLORS, KIDS, Card, Character, Options, doc

CharacterCount = Annotated[
    int,
    doc("How many characters play, each in all four colors. By default 12.", ge=2, le=12),
]


class ShortDeckOptions(Options, frozen=True, kw_only=True):
    characters: CharacterCount | UnsetType = UNSET


def short_deck(characters: int | UnsetType, *, needs: Character | None = None) -> tuple[Card, ...]:
    """The first so many characters. One that the game `needs` replaces the last if need be."""
    if characters is UNSET:
        return tuple(KIDS.cards)
    chosen = list(CHARACTERS[:characters])
    if needs and needs not in chosen:
        chosen[-1] = needs
    return tuple(f"{color}-{character}" for character in chosen for color in COLORS)
