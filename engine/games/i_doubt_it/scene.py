"""I Doubt It: the claim being judged, and then the cards that were turned up."""

from collections.abc import Iterator

from engine.authoring import Context, Event, Move, Presenter, Say, SceneZone
from engine.games.i_doubt_it.rules import Claim, Doubted, IDoubtItView, Play, TookPile


class IDoubtItPresenter(Presenter[IDoubtItView]):
    aim = "fewest_cards"
    openers = (Doubted,)

    @classmethod
    def picks(cls, move: Move) -> list[str]:
        match move:
            case Play(cards):
                return [f"card:{card}" for card in cards]
            case Claim(character):
                return [f"character:{character}"]
        return [move.type]

    @classmethod
    def narrate(cls, event: Event, context: Context, say: Say) -> str:
        if isinstance(event, TookPile):
            [doubt] = context.all(Doubted)
            verdict = "event-truth" if event.seat == doubt.seat else "event-fib"
            return say(verdict, seat=doubt.target, target=doubt.seat, count=event.count)
        return super().narrate(event, context, say)

    def task(self) -> str | None:
        play = self.table.play
        if not self.view.legal_moves:
            return None
        if play is None:
            return self.say("prompt-play", count=len(self.view.hand or ()))
        kind = "prompt-doubt" if play.claim else "prompt-claim"
        return self.say(kind, seat=play.seat, count=play.count, character=play.claim)

    def zones(self) -> Iterator[SceneZone]:
        play, verdict = self.table.play, self.table.last_doubt
        yield from self.other_seats()
        yield self.pile("pile", self.table.pile - (play.count if play else 0))
        if play:
            label = self.say("zone-claim", seat=play.seat, count=play.count, character=play.claim)
            yield self.row("claim", label, play.cards or [None] * play.count, active=True)
        elif verdict:
            claim = {"seat": verdict.seat, "count": len(verdict.cards), "character": verdict.claim}
            label = self.say("zone-truth" if verdict.truthful else "zone-fib", **claim)
            yield self.row("verdict", label, verdict.cards)
        yield from self.hand()
        if self.table.set_aside:
            yield self.pile("set_aside", self.table.set_aside)
