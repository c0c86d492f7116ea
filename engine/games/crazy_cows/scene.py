"""Crazy Cows: tap a card, and after a Cow its color."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.authoring import Card, Move, Presenter, SceneButton, SceneZone, character_of
from engine.games.crazy_cows.rules import CrazyCowsView, Play


class CrazyCowsPresenter(Presenter[CrazyCowsView]):
    aim = "fewest_cards"

    @classmethod
    def picks(cls, move: Move) -> list[str]:
        if not isinstance(move, Play):
            return [move.type]
        return [f"card:{move.card}", *([f"color:{move.color}"] if move.color else [])]

    def task(self) -> str | None:
        if not self.view.legal_moves:
            return None
        character = character_of(self.table.top_discard)
        kind = self.view.legal_moves[0].type
        return self.say(f"prompt-{kind}", color=self.table.color, character=character)

    def buttons(self, picks: list[str]) -> list[SceneButton]:
        is_last_card = len(self.view.hand or ()) == 1  # so no card will have to follow its color
        return [
            replace(button, arbitrary=True) if is_last_card and ":" in button.pick else button
            for button in super().buttons(picks)
        ]

    def in_order(self, hand: list[Card]) -> list[Card]:
        return sorted(hand)  # by color

    def zones(self) -> Iterator[SceneZone]:
        table = self.table
        yield from self.other_seats()
        yield self.pile("draw", table.draw_pile)
        yield self.pile("discards", table.discard_pile, table.top_discard, active=True)
        label, symbol = self.say("zone-color", color=table.color), self.symbols[table.color]
        yield SceneZone("color", "tokens", label, 1, [], active=True, symbol=symbol)
        yield from self.hand()
