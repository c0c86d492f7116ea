"""What a newcomer to a game is told first."""

from engine.game import Game, rules_page
from engine.words.catalogs import ENGLISH
from engine.words.language import Language


def rules_in(language: Language, game: type[Game]) -> str:
    """Rules pages are in English, so any other language puts its own summary first."""
    summary = "" if language.tag == ENGLISH else language.find(f"{game.id}-how_to_play")
    return "\n\n".join(filter(None, (summary, for_players(rules_page(game)))))


def for_players(page: str) -> str:
    return page.partition("\n## For developers")[0].strip()
