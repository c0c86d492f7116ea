"""Authors: tap a character in your hand, a color, and then whom to ask."""

from collections.abc import Iterator

from engine.authoring import (
    KIDS,
    Card,
    Context,
    Event,
    Move,
    Say,
    SceneButton,
    SceneZone,
    character_of,
    color_of,
)
from engine.games.authors.rules import Ask, AuthorsView
from engine.games.common.asking.scene import AskingPresenter
from engine.games.common.sets import LaidDown


class AuthorsPresenter(AskingPresenter[AuthorsView]):
    @classmethod
    def picks(cls, move: Move) -> list[str]:
        assert isinstance(move, Ask)
        character, color = character_of(move.card), color_of(move.card)
        return [f"character:{character}", f"color:{color}", f"seat:{move.target}"]

    @classmethod
    def narrate(cls, event: Event, context: Context, say: Say) -> str:
        if isinstance(event, LaidDown) and event.cards[0] not in KIDS.cards:
            return say("event-laid_cards", seat=event.seat, cards=event.cards)
        return super().narrate(event, context, say)

    def in_order(self, hand: list[Card]) -> list[Card]:
        characters = list(map(character_of, self.cards))
        return sorted(super().in_order(hand), key=lambda c: characters.index(character_of(c)))

    def buttons(self, picks: list[str]) -> list[SceneButton]:
        if self.cards[0] in KIDS.cards:
            return super().buttons(picks)
        suits = {pick: pick.partition(":")[2] for pick in picks}
        return [
            SceneButton(pick, self.say(f"suit-{suit}"), self.symbols.get(suit))
            for pick, suit in suits.items()
        ]

    def zones(self) -> Iterator[SceneZone]:
        yield from self.other_seats()
        yield from self.hand()
        yield from self.sets(self.table.sets)
