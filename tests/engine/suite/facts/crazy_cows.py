from engine.games.common.dealing import Drew
from engine.games.crazy_cows.rules import PassedTurn, Played
from tests.engine.suite.layout import face_down, hands, last_showing


def layout(moment, viewer):
    game = moment.game
    return hands(game.hands, viewer) | {
        "draw_pile": face_down(game.pile),
        "discard_pile": last_showing(game.discards),
    }


def moved(event):
    match event:
        case Played(seat):
            return [(1, seat, "discard_pile")]


def lacked(moment, event):
    """Only a seat with nothing to play may draw or pass."""
    if not isinstance(event, Drew | PassedTurn):
        return []
    table = moment.match.view().table
    playable = {table.color, table.top_discard.split("-")[1], "cow"}
    return [(event.seat, [card for card in moment.game.cards() if playable & {*card.split("-")}])]
