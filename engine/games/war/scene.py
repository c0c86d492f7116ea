"""War: the cards that showed last, and why one of them won."""

from collections.abc import Iterator

from engine.authoring import Card, Context, Event, Presenter, Say, SceneZone, character_of
from engine.games.common.dealing import PutDown
from engine.games.common.stacks import Flipped, WonCards
from engine.games.war.rules import WarDeclared, WarView


def _letter(card: Card) -> str:
    """The letter that is printed on the card, which ranks it in every language."""
    return character_of(card)[0].upper()


class WarPresenter(Presenter[WarView]):
    aim = "most_cards"
    openers = (PutDown,)

    @classmethod
    def narrate(cls, event: Event, context: Context, say: Say) -> str:
        letters = sorted(_letter(shown.card) for shown in context.all(Flipped))
        match event:
            case WarDeclared(fighters):
                return say("event-war_declared", seats=fighters, letter=letters[0])
            case WonCards(seat, count) if not context.all(WarDeclared):
                best, beaten = letters[:2]
                return say("event-won_battle", seat=seat, count=count, letter=best, beaten=beaten)
        return super().narrate(event, context, say)

    def task(self) -> str | None:
        return self.say("prompt-flip", at_war=self.table.at_war) if self.view.legal_moves else None

    def zones(self) -> Iterator[SceneZone]:
        table = self.table
        yield from self.other_seats()
        for shown in table.last_shown:
            seat, has_won = shown.seat, shown.seat == table.last_winner
            label = self.say("zone-shown", seat=seat, letter=_letter(shown.card), has_won=has_won)
            yield self.pile(
                f"shown-{seat}", 1, shown.card, label=label, seat=seat, active=has_won or None
            )
        yield self.pile("pile", table.pile)
