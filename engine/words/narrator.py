"""One viewer's words for one match: its scene, its moves' labels and its events' sentences."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from engine.events import Event
from engine.fields import Seat
from engine.moves import Move
from engine.presenters.presenter import Presenter
from engine.presenters.scene import TableScene
from engine.presenters.words import Context
from engine.registry import GAMES
from engine.views import View
from engine.words.language import Language
from engine.words.names import Names, Occupant


class Narrator:
    """What it gives still holds the seats' marks, until `names` puts their names in."""

    def __init__(
        self, language: Language, game: str, seats: Sequence[Occupant], viewer: Seat | None
    ) -> None:
        self.language, self.game, self.seats, self.viewer = language, GAMES[game], seats, viewer
        self.names = Names(language, seats)
        self.say = partial(language.say, game, viewer)

    def scene(self, view: View) -> TableScene:
        return self.presenter(view).scene()

    def presenter(self, view: View) -> Presenter[Any]:
        cards = self.game(seat_count=len(view.seats), options=view.options).cards()
        return self.game.presenter(view, self.say, cards)

    def label(self, move: Move) -> str:
        return self.game.presenter.label(move, partial(self.language.say, self.game.id, None))

    def sentence(self, event: Event, context: Context) -> str:
        presenter = self.game.presenter
        return (
            ""
            if presenter.is_silent(event, context)
            else presenter.narrate(event, context, self.say)
        )
