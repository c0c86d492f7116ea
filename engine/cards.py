"""Decks, and our two. A card is its id: `green-koala`, `hearts-10`."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Struct

from engine.fields import doc

COLORS = ("blue", "green", "red", "yellow")
CHARACTER_NAMES = {
    "baby": "Bouncing Baby",
    "cow": "Crazy Cow",
    "daddy": "Dozing Daddy",
    "granny": "Giggling Granny",
    "hippo": "Happy Hippo",
    "jellyfish": "Jolly Jellyfish",
    "koala": "Kooky Koala",
    "lion": "Lazy Lion",
    "mommy": "Merry Mommy",
    "penguin": "Playful Penguin",
    "sloth": "Silly Sloth",
    "walrus": "Wiggly Walrus",
}
CHARACTERS = tuple(CHARACTER_NAMES)

SUITS = ("clubs", "diamonds", "hearts", "spades")
RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")


BACK = "back"


class Deck(Struct, frozen=True, eq=False):
    """Its cards are in the order in which a hand is shown. No other deck may use their ids."""

    id: str
    name: str
    cards: Sequence[str]  # each is `suit-rank`, in lower case
    art: Path | None = None  # a folder with `<card>.svg` for each, and perhaps `back.svg`
    names: Mapping[str, str] = {}  # by card. By default `red-fox` is "Red Fox".

    def __repr__(self) -> str:
        return f"<Deck {self.id}: {len(self.cards)} cards>"

    def name_of(self, card: str) -> str:
        return self.names.get(card) or card.replace("-", " ").replace("_", " ").title()

    @property
    def sets(self) -> Mapping[str, tuple[str, ...]]:
        """Its cards by rank, in the order of their ids."""
        return _sets_of(self)

    @property
    def back(self) -> str:
        """The id of the picture of a face-down card."""
        return f"{self.id}-{BACK}" if self.art and _has_back(self.art) else BACK


@cache
def _sets_of(deck: Deck) -> dict[str, tuple[str, ...]]:
    ranks = dict.fromkeys(map(rank_of, deck.cards))
    return {rank: tuple(sorted(c for c in deck.cards if rank_of(c) == rank)) for rank in ranks}


@cache
def _has_back(art: Path) -> bool:
    return (art / f"{BACK}.svg").is_file()


def _our_deck(id: str, name: str, names: dict[str, str]) -> Deck:
    return Deck(id, name, tuple(names), names=names)


# Shuffles start from these orders, so changing them would change every seeded game.
KIDS = _our_deck(
    "kids",
    "Kids deck",
    {f"{c}-{who}": f"{c.title()} {name}" for who, name in CHARACTER_NAMES.items() for c in COLORS},
)
STANDARD = _our_deck(
    "standard",
    "Standard deck",
    {f"{suit}-{rank}": f"{rank.title()} of {suit.title()}" for suit in SUITS for rank in RANKS},
)
ALL_FOUR = {who: tuple(f"{color}-{who}" for color in COLORS) for who in CHARACTERS}  # sorted

# The registry adds the decks of packages to these two.
DECKS = {deck.id: deck for deck in (KIDS, STANDARD)}
DECK_OF = {card: deck for deck in DECKS.values() for card in deck.cards}

Card = Annotated[str, doc("A card's id, such as `green-koala`.", extra={"known": DECK_OF.keys()})]
Suit = Annotated[str, doc("The first part of a card's id, such as `hearts`.")]
Rank = Annotated[str, doc("The second part of a card's id, such as `queen`.")]
Character = Annotated[str, doc("A character of the kids deck.", extra={"known": CHARACTERS})]
Color = Annotated[str, doc("A color of the kids deck.", extra={"known": COLORS})]


@cache
def suit_of(card: Card) -> str:
    return card.partition("-")[0]


@cache
def rank_of(card: Card) -> str:
    return card.partition("-")[2] or card


color_of, character_of = suit_of, rank_of


def display_name(card: Card) -> str:
    return DECK_OF[card].name_of(card)
