"""A match in English, as a spectator sees it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine import Match
from engine.presenters.scene import SceneZone
from engine.presenters.words import Context
from engine.words.catalogs import ENGLISH, Catalogs
from engine.words.language import Language
from engine.words.narrator import Narrator


class _Agent(NamedTuple):
    name: str
    kind: str = "player"
    left: bool = False


def in_words(match: Match, game: str, agents: Sequence[str]) -> str:
    """The last change, the table, and whom it waits for."""
    narrator = Narrator(_english(), game, [_Agent(name) for name in agents], viewer=None)
    view = match.view()
    context, scene = Context(match.events(), view.options, match.seats), narrator.scene(view)
    news = (narrator.sentence(event, context) for event in context.events)
    text = "\n".join(filter(None, (*news, *map(_line, scene.zones), scene.prompt)))
    return narrator.names.in_sentence(text, of_people=False)


def _line(zone: SceneZone) -> str:
    shown = ", ".join(zone.lines or (card.label for card in zone.cards if card.card))
    return f"{zone.label} ({zone.count}){': ' if shown else ''}{shown}"


@cache
def _english() -> Language:
    return Catalogs().best_for([ENGLISH])
