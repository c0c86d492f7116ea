"""Stealing Bundles: tap a card, and then what it takes."""

from collections.abc import Iterator

from engine.authoring import Move, Presenter, SceneCard, SceneZone, character_of
from engine.games.stealing_bundles.rules import Capture, Steal, StealingBundlesView


class StealingBundlesPresenter(Presenter[StealingBundlesView]):
    aim = "most_cards"

    @classmethod
    def picks(cls, move: Move) -> list[str]:
        match move:
            case Capture(card):
                return [f"card:{card}", f"center:{character_of(card)}"]
            case Steal(card, target):
                return [f"card:{card}", f"bundle-{target}"]
        return super().picks(move)

    def pick_prompt(self, pick: str) -> str:
        return self.say("pick-bundle") if pick.startswith("bundle") else super().pick_prompt(pick)

    def zones(self) -> Iterator[SceneZone]:
        yield from self.other_seats()
        for bundle in self.table.bundles:
            seat, label = bundle.seat, self.say("zone-bundle", seat=bundle.seat)
            yield self.pile(f"bundle-{seat}", bundle.count, bundle.top_card, label=label, seat=seat)
        yield self.zone("center", "row", self.say("zone-center"), list(self._center()))
        yield self.pile("draw", self.table.draw_pile)
        yield from self.hand()

    def _center(self) -> Iterator[SceneCard]:
        """Of two twins only the older can be tapped, since that is the one a capture takes."""
        seen = set()
        for card in self.table.center:
            character = character_of(card)
            yield self.card(card, None if character in seen else f"center:{character}")
            seen.add(character)
