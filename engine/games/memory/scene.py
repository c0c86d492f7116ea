"""Memory: a grid whose cards never shift."""

from collections.abc import Iterator

from engine.authoring import Move, Presenter, SceneCard, SceneZone, character_of
from engine.games.memory.rules import Flip, MemoryView


class MemoryPresenter(Presenter[MemoryView]):
    aim = "most_pairs"

    @classmethod
    def picks(cls, move: Move) -> list[str]:
        assert isinstance(move, Flip)
        return [f"position:{move.position}"]

    def task(self) -> str | None:
        if not self.view.legal_moves:
            return None
        face_up = [place.card for place in self.table.grid if place.card]
        if len(face_up) == 1:
            return self.say("prompt-second_flip", character=character_of(face_up[0]))
        return self.say("prompt-flip")

    def zones(self) -> Iterator[SceneZone]:
        table = self.table
        yield from self.other_seats()
        gap = SceneCard(self.say("card-gone"), empty=True)
        cards = [
            gap if place.taken else self.numbered_card(place.card, position)
            for position, place in enumerate(table.grid)
        ]
        yield self.zone("grid", "grid", self.say("zone-grid"), cards, columns=table.columns)
        yield from self.laid_down("pairs", ((pair.seat, pair.cards) for pair in table.pairs))
