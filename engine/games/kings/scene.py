"""Kings: the squares, the card in hand, the ladder, and what a knock was worth."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.authoring import Context, Event, Move, Options, Presenter, RoundStarted, Say, SceneZone
from engine.games.common.discards import TakeDiscard
from engine.games.common.showing import Revealed
from engine.games.kings.rules import KingsOptions, KingsSquare, KingsView, Scored, Swap
from engine.games.kings.scoring import DUST_BUNNY, TOP_DOG, UNTITLED, sole_lowest, value_of


def _is_ladder(options: Options) -> bool:
    return isinstance(options, KingsOptions) and options.scoring == "ladder"


def _knock(value: int, points: int) -> str | None:
    """Only a knock makes a hand count for other than its value."""
    return None if points == value else "won" if points < value else "lost"


class KingsPresenter(Presenter[KingsView]):
    aim = "fewest_points"
    openers = (RoundStarted,)

    @classmethod
    def picks(cls, move: Move) -> list[str]:
        match move:
            case Swap(position):
                return [f"position:{position}"]
            case TakeDiscard():
                return ["discards"]
        return [move.type]

    @classmethod
    def narrate(cls, event: Event, context: Context, say: Say) -> str:
        if not isinstance(event, Scored):
            return super().narrate(event, context, say)
        seat, points = event.seat, event.points
        values = [sum(map(value_of, shown.cards)) for shown in context.all(Revealed)]
        knock = _knock(values[seat], points)
        hand = {"seat": seat, "points": abs(points), "knock": knock}
        winner = sole_lowest([each.points for each in context.all(Scored)])
        if not _is_ladder(context.options):
            sentences = [say("event-scored", score=event.score, **hand)]
        elif seat == winner or event.score == UNTITLED:
            sentences = [say("event-scored_on_ladder", rung=event.score, **hand)]
        else:
            sentences = [say("event-scored_on_ladder", rung=UNTITLED, **hand)]
            sentences.append(say("event-titled", seat=seat, rung=event.score))
        if knock == "lost" and values[seat] == min(values):
            sentences.append(say("event-knock_tied"))
        if winner is None and seat == context.seats[-1] and _is_ladder(context.options):
            sentences.append(say("event-round_tied"))
        return " ".join(sentences)

    def standings(self) -> str:
        if not _is_ladder(self.view.options):
            return super().standings()
        rungs = [seat.score for seat in self.view.seats]
        titled = sorted((s for s in self.seats if rungs[s] != UNTITLED), key=lambda s: -rungs[s])
        return " ".join(self.say("event-titled", seat=seat, rung=rungs[seat]) for seat in titled)

    def task(self) -> str | None:
        if not self.view.legal_moves:
            return None
        if self.table.held:
            return self.say("prompt-swap", card=self.table.held)
        return self.say("prompt-draw", seat=self.table.knocker)

    def zones(self) -> Iterator[SceneZone]:
        table, you = self.table, self.view.you
        yield from (self._square(square) for square in table.squares if square.seat != you)
        yield self.pile("draw", table.draw_pile)
        yield self.pile("discards", table.discard_pile, table.top_discard)
        # The place is there even when empty, so that nothing shifts when a card is taken.
        is_held = table.holder is not None
        yield self.pile("held", int(is_held), table.held, active=is_held or None)
        yield from (self._square(square) for square in table.squares if square.seat == you)
        if _is_ladder(self.view.options):
            yield self._ladder()
        if table.last_round and table.last_round.round < table.round:
            for hand in table.last_round.hands:
                seat, knock = hand.seat, _knock(hand.value, hand.points)
                label = self.say("zone-last_hand", seat=seat, points=hand.points, knock=knock)
                yield self.row(f"last-round-{seat}", label, hand.cards, seat=seat, past=True)

    def _square(self, square: KingsSquare) -> SceneZone:
        seat, cards = square.seat, []
        for position, place in enumerate(square.places):
            card = self.card(place.card, f"position:{position}" if seat == self.view.you else None)
            if seat == self.view.you:  # each can be tapped, so each needs a name of its own
                label = self.say("card-placed", name=card.label, position=position + 1)
                card = replace(card, label=label)
            cards.append(replace(card, secret=True) if place.card and not place.face_up else card)
        score = self.view.seats[seat].score
        message = "zone-titled" if _is_ladder(self.view.options) else "zone-square"
        knocked = seat == self.table.knocker
        label = self.say(message, seat=seat, points=score, rung=score, knocked=knocked)
        active = self.is_awaited(seat)
        return self.zone(
            f"square-{seat}", "grid", label, cards, seat=seat, columns=2, active=active
        )

    def _ladder(self) -> SceneZone:
        lines = []
        for rung in range(TOP_DOG, DUST_BUNNY - 1, -1):
            seats = tuple(seat for seat in self.seats if self.view.seats[seat].score == rung)
            lines.append(self.say("zone-rung", rung=rung, seats=seats))
        return SceneZone("ladder", "list", self.say("zone-ladder"), 0, [], lines=lines)
