from engine.cards import ALL_FOUR, character_of
from engine.games.common.sets import Asked
from tests.engine.suite.layout import face_down, hands, laid_sets


def layout(moment, viewer):
    game = moment.game
    return hands(game.hands, viewer) | {
        "draw_pile": face_down(game.pile),
        "sets": laid_sets(game.sets, game.options),
    }


def shown_in_passing(moment, viewer):
    """What is handed over, or else a drawn card of the character that was asked for."""
    before, ask = moment.previous.game, moment.move

    def wanted(cards):
        return [card for card in cards if character_of(card) == ask.character]

    return wanted(before.hands[ask.target]) or wanted(before.pile[:1])


def lacked(moment, event):
    """Whoever is asked has none, or gives up all."""
    return [(event.target, ALL_FOUR[event.character])] if isinstance(event, Asked) else []
