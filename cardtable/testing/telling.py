"""What a screen is told at a moment, in the shape of the API's `Update`."""

from typing import Any, NamedTuple

from msgspec import json, to_builtins

from cardtable.testing.facts import Viewer
from cardtable.testing.moments import Moment
from engine.presenters.motions import effects_of
from engine.presenters.words import Context
from engine.words.language import Language
from engine.words.narrator import Narrator

Json = dict[str, Any]


class _Player(NamedTuple):
    name: str | None
    kind: str = "player"
    left: bool = False


def told(moment: Moment, viewer: Viewer, language: Language) -> Json:
    match, view = moment.match, moment.match.view(viewer)
    players = [_Player("Ada" if seat else None) for seat in match.seats]
    narrator = Narrator(language, match.game, players, viewer)
    change = Context(match.events(viewer), view.options, match.seats)
    effects = effects_of(narrator.game, change, viewer, is_first=moment.previous is None)
    events = [
        {"text": narrator.sentence(event, change), **to_builtins(effect)}
        for event, effect in zip(change.events, effects, strict=True)
    ]
    moves = [
        {"id": move.id, "label": narrator.label(move), "picks": narrator.game.presenter.picks(move)}
        for move in view.legal_moves
    ]
    update = {"table": {"scene": narrator.scene(view), "legal_moves": moves}, "events": events}
    decoded: Json = json.decode(narrator.names.encode(update))
    return decoded
