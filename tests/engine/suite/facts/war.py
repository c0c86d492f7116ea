from itertools import chain

from engine.games.war.rules import Surrendered
from tests.engine.suite.layout import face_down, stacks


def layout(moment, viewer):
    game = moment.game
    return stacks(game.stacks) | {"pile": face_down([*game.pile, *chain(*game.put_down.values())])}


def shown_in_passing(moment, viewer):
    """Once all have flipped, each fighter's card: in a war, the second of its two."""
    before, seat = moment.previous.game, moment.action.seat
    if len(before.put_down) + 1 < len(before.fighters):
        return []
    face_up = 1 if before.at_war else 0
    return [cards[face_up] for cards in (*before.put_down.values(), before.stacks[seat])]


def moved(event):
    match event:
        case Surrendered(seat, count):
            return [(count, seat, "pile")]
