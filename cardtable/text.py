"""Games in words, for language models. docs/language-models.md is the manual."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from engine import Event, IllegalMove, InvalidInput, Move, View
from engine.arguments import as_list, wrong_type
from engine.errors import quoted
from engine.fields import Seat
from engine.game import Game, view_type
from engine.setup import find_game
from engine.text.narrator import TextNarrator
from engine.text.replies import last_named, phrases_of
from engine.text.rules import rules_in
from engine.text.writer import NO_MOVE, Writer, must_move
from engine.words.catalogs import Catalogs
from engine.words.language import Language

TRIES = 3


def describe(game: str, view: View, events: Iterable[Event] = (), lang: str = "en") -> str:
    """What `events` tell, the table of `view`, what to do, and how to name a move.

    The events are those that the view's seat saw, of any number of changes.
    """
    kind = find_game(game)
    writer = writer_for(kind, view, language_of(lang))
    return writer.text(writer.sentences(kind.presenter.changes(_checked(events))))


class TextPlayer:
    """A bot whose moves come from `reply`, a function from text to text.

    Its first text begins with the rules, and each later one has only what is new, so `reply`
    should keep the conversation. A reply counts for the last move that it names. If that is none,
    or not a legal one, it is asked again, and after three tries `choose` raises `IllegalMove`.
    """

    def __init__(
        self, game: str, seat: Seat, reply: Callable[[str], str], *, lang: str = "en"
    ) -> None:
        if not callable(reply):
            raise wrong_type("reply", "a function from text to text", reply)
        self.seat = seat
        self._game, self._reply, self._language = find_game(game), reply, language_of(lang)
        self._rules = rules_in(self._language, self._game)
        self._changes: list[Sequence[Event]] = []

    def observe(self, events: Iterable[Event]) -> None:
        """Take in `match.events(seat)`. Call it after the deal and after every change."""
        self._changes += self._game.presenter.changes(_checked(events))

    def choose(self, view: View) -> Move | None:
        """The move that the reply names, or None if the seat has none or lets a call go by."""
        writer = writer_for(self._game, view, self._language)
        if view.you != self.seat:
            raise InvalidInput("view", f"This bot needs the view of seat {quoted(self.seat)}.")
        if not view.legal_moves:
            return None
        text = f"{self._rules}\n\n{writer.text(writer.sentences(self._changes))}".lstrip()
        for _ in range(TRIES):
            reply = self._reply(text)
            self._rules, self._changes = "", []
            if not isinstance(reply, str):
                raise wrong_type("reply", "a function that returns text", reply)
            try:
                return read_move(reply, writer)
            except IllegalMove as refusal:
                reason = str(refusal)
            text = f"{reason}\n\n{writer.text([])}"
        raise IllegalMove(f"None of {TRIES} replies named a legal move. {reason}")


def read_move(reply: str, writer: Writer) -> Move | None:
    """By its id or its label. Raises IllegalMove with the reason, in the writer's language."""
    narrator, view = writer.narrator, writer.view
    legal: dict[str, Move | None] = {move.id: move for move in view.legal_moves}
    if not must_move(view):
        legal[NO_MOVE] = None
    types = [NO_MOVE, *(str(kind.__struct_config__.tag) for kind in narrator.game.move_types)]
    labels = {move.id: narrator.label(move) for move in view.legal_moves}
    phrases = phrases_of(labels, (zone.label for zone in writer.scene.zones))
    named = last_named(reply, legal, types, phrases)
    if named is None:
        raise IllegalMove(writer.say("text-none_named"))
    if named not in legal:
        raise IllegalMove(writer.say("text-not_legal", words=quoted(named)))
    return legal[named]


def writer_for(game: type[Game], view: View, language: Language) -> Writer:
    if not isinstance(view, View) or not isinstance(view.table, view_type(game)):
        raise wrong_type("view", f"what `view` gives in {game.name}", view)
    return Writer(TextNarrator(language, game.id, len(view.seats), view.you), view)


def language_of(lang: str) -> Language:
    if not isinstance(lang, str):
        raise wrong_type("lang", "a language's tag, such as `en`", lang)
    return _catalogs().best_for([lang])


_catalogs = cache(Catalogs)


def _checked(events: Iterable[Event]) -> list[Event]:
    events = as_list(events, "events")
    for event in events:
        if not isinstance(event, Event):
            raise wrong_type("events", "what `events` gives", event)
    return events
