"""All that a game needs. The built-in games import nothing else of the engine."""

from engine.beliefs.dealer import Layout
from engine.beliefs.tracker import Tracker
from engine.beliefs.whereabouts import Contradiction, Whereabouts
from engine.bots.choosing import best, offered, one_in, table_of
from engine.bots.strategy import Strategy
from engine.cards import (
    ALL_FOUR,
    CHARACTERS,
    COLORS,
    DECKS,
    KIDS,
    RANKS,
    STANDARD,
    SUITS,
    Card,
    Character,
    Color,
    Deck,
    Rank,
    Suit,
    character_of,
    color_of,
    rank_of,
    suit_of,
)
from engine.chance import Chance
from engine.events import Event, GameEnded, RoundStarted
from engine.fields import Count, Instant, Position, Round, Seat, doc
from engine.game import Game
from engine.migrations import Migration, Migrations, only_additions
from engine.moves import Call, Move, Question
from engine.options import Options
from engine.places import DRAW_PILE, HAND, Place, Transfer
from engine.presenters.presenter import Presenter
from engine.presenters.scene import SceneButton, SceneCard, SceneZone
from engine.presenters.words import Context, Say, details_of
from engine.seating import left_of, right_of, round_from
from engine.step import Step
from engine.views import Shown, View, detached
from engine.zones.game import ZoneGame
from engine.zones.piles import Pile, Zone

__all__ = [  # noqa: RUF022 (grouped by subject)
    # The easy way, with `Move`, `Card` and `Seat`
    "ZoneGame", "Zone", "Pile",
    # Rules
    "Game", "Options", "Move", "Call", "Question", "Step", "Chance", "Shown", "detached",
    "Event", "RoundStarted", "GameEnded",
    "Seat", "Count", "Position", "Round", "Instant", "doc", "left_of", "right_of", "round_from",
    # Cards
    "Card", "Suit", "Rank", "Deck", "DECKS", "STANDARD", "SUITS", "RANKS", "rank_of", "suit_of",
    "KIDS", "Character", "Color", "CHARACTERS", "COLORS", "ALL_FOUR", "character_of", "color_of",
    # Where they lie, and how they move
    "Place", "DRAW_PILE", "HAND", "Transfer", "Context",
    # A scene and words
    "Presenter", "SceneZone", "SceneCard", "SceneButton", "Say", "details_of",
    # A bot
    "Strategy", "View", "best", "offered", "one_in", "table_of",
    "Migration", "Migrations", "only_additions",
    # Search
    "Tracker", "Layout", "Whereabouts", "Contradiction",
]  # fmt: skip
