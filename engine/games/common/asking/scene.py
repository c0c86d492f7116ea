"""Go Fish and Authors: a card in your hand stands for its character."""

from typing import TypeVar

from engine.authoring import Card, Presenter, SceneZone, character_of
from engine.games.common.sets import LaidSet, cards_of

T = TypeVar("T")


class AskingPresenter(Presenter[T]):
    aim = "most_sets"

    def pick_in_hand(self, card: Card) -> str:
        return f"character:{character_of(card)}"

    def sets(self, sets: list[LaidSet]) -> list[SceneZone]:
        groups = ((laid.seat, cards_of(laid.character, self.cards)) for laid in sets)
        return self.laid_down("sets", groups)
