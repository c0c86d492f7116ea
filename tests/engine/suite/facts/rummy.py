from cardtable.testing.facts import cards_named
from engine.games.rummy.rules import Extended, Melded
from tests.engine.suite.layout import face_down, face_up, hands, last_showing


def layout(moment, viewer):
    game = moment.game
    return hands(game.hands, viewer) | {
        "draw_pile": face_down(game.pile),
        "discard_pile": last_showing(game.discards),
        "melds": face_up([card for melds in game.melds for meld in melds for card in meld]),
    }


def shown_in_passing(moment, viewer):
    """Every card is played face up, also one that ends the round and is gathered at once."""
    return cards_named(moment.move)


def moved(event):
    match event:
        case Melded(seat, cards=cards):
            return [(len(cards), seat, "melds")]
        case Extended(seat):
            return [(1, seat, "melds")]
