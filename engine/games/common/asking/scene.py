"""Go Fish and Authors: a card in your hand stands for its character."""

from typing import TypeVar

from engine.authoring import ALL_FOUR, Card, Presenter, SceneZone, character_of
from engine.games.common.sets import LaidSet

T = TypeVar("T")


class AskingPresenter(Presenter[T]):
    def pick_in_hand(self, card: Card) -> str:
        return f"character:{character_of(card)}"

    def sets(self, sets: list[LaidSet]) -> list[SceneZone]:
        return self.laid_down("sets", ((laid.seat, ALL_FOUR[laid.character]) for laid in sets))
