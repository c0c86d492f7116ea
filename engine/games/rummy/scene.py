"""Rummy: tap cards, and then where they go."""

from collections.abc import Iterator

from engine.authoring import Card, Move, Presenter, SceneZone
from engine.games.common.discards import TakeDiscard
from engine.games.rummy.rules import Discard, Extend, Meld, RummySet, RummyView


class RummyPresenter(Presenter[RummyView]):
    aim = "most_rounds"

    @classmethod
    def picks(cls, move: Move) -> list[str]:
        match move:
            case Meld(cards):
                return [*(f"card:{card}" for card in cards), f"meld_{len(cards)}"]
            case Extend(card, meld):
                return [f"card:{card}", f"set:{meld}"]
            case Discard(card):
                return [f"card:{card}", "discards"]
            case TakeDiscard():
                return ["discards"]
        return ["draw"]

    def task(self) -> str | None:
        kinds = {move.type for move in self.view.legal_moves}
        kind = next((kind for kind in ("draw", "meld", "extend", "discard") if kind in kinds), None)
        return kind and self.say(f"prompt-{kind}", may_discard="discard" in kinds)

    def pick_prompt(self, pick: str) -> str:
        return self.say("pick-discards") if pick == "discards" else super().pick_prompt(pick)

    def in_order(self, hand: list[Card]) -> list[Card]:
        return sorted(hand)  # by color

    def zones(self) -> Iterator[SceneZone]:
        table, you = self.table, self.view.you
        yield from self.other_seats()
        yield from (self._set(meld) for meld in table.melds if meld.seat != you)
        yield self.pile("draw", table.draw_pile)
        yield self.pile("discards", table.discard_pile, table.top_discard)
        yield from (self._set(meld) for meld in table.melds if meld.seat == you)
        yield from self.hand()
        last = table.last_round
        if last and last.winner is not None and last.round < table.round:
            cards = [card for meld in last.melds if meld.seat == last.winner for card in meld.cards]
            label = self.say("zone-last_round", seat=last.winner, round=last.round)
            yield self.row("last-round", label, cards, seat=last.winner, past=True)

    def _set(self, meld: RummySet) -> SceneZone:
        id, seat = f"set-{meld.seat}-{meld.meld}", meld.seat
        label = self.say("zone-set", seat=seat, meld=meld.meld + 1)
        if seat != self.view.you:
            return self.won(id, label, meld.cards, seat)
        return self.row(id, label, meld.cards, seat=seat, pick=self.offer(f"set:{meld.meld}"))
