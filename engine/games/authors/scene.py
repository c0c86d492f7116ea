"""Authors: tap a character in your hand, a color, and then whom to ask."""

from collections.abc import Iterator

from engine.authoring import Move, SceneZone, character_of, color_of
from engine.games.authors.rules import Ask, AuthorsView
from engine.games.common.asking.scene import AskingPresenter


class AuthorsPresenter(AskingPresenter[AuthorsView]):
    @classmethod
    def picks(cls, move: Move) -> list[str]:
        assert isinstance(move, Ask)
        character, color = character_of(move.card), color_of(move.card)
        return [f"character:{character}", f"color:{color}", f"seat:{move.target}"]

    def zones(self) -> Iterator[SceneZone]:
        yield from self.other_seats()
        yield from self.hand()
        yield from self.sets(self.table.sets)
