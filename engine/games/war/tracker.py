"""War: the cards of a battle go under the winner's stack, in an order that nobody knows."""

from engine.authoring import Game, Layout, View, table_of
from engine.games.common.dealing import PutDown
from engine.games.common.places import PILE, STACK
from engine.games.common.tracking import KnockoutTracker
from engine.games.war.places import PUT_DOWN
from engine.games.war.rules import WarView


class WarTracker(KnockoutTracker):
    move_events = (PutDown,)

    def state(self, view: View, layout: Layout) -> Game:
        table = table_of(WarView, view)
        return self.build(
            stacks=self.by_seat(layout, STACK),
            pile=layout[PILE],
            fighters=list(table.fighters),
            at_war=table.at_war,
            put_down={seat: layout[PUT_DOWN[seat]] for seat in table.flipped},
            last_shown=list(table.last_shown),
            last_winner=table.last_winner,
            knockouts=self.knockouts(),
        )
