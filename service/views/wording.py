"""Answers with their words. A scene is made from its view alone, so it cannot leak."""

from typing import Any

from msgspec.structs import replace

from engine import Move, View
from engine.cards import DECKS
from engine.game import rules_page
from engine.presenters.scene import SceneZone, TableScene
from engine.registry import GAMES
from engine.views import Standing
from engine.words.language import Language, plain
from service.tables.model import SeatKind, Status
from service.text.narrator import TableNarrator
from service.views.responses import Game, GameOption, TableView

FOR_DEVELOPERS = ("stalemate_after", "max_moves", "dealer", "window_ms", "race", "lag_allowance_ms")


def game_with_words(game: Game, language: Language) -> Game:
    # A game with no catalog has at least its rules page, which begins with what it is about.
    about = language.find(f"{game.id}-how_to_play") or _first_paragraph(game.id)
    return replace(
        game,
        title=language.find(f"{game.id}-title") or game.name,
        tagline=language.find(f"{game.id}-tagline") or f"{about.partition('.')[0]}.",
        how_to_play=about,
        options=[_option_with_words(option, game.id, language) for option in game.options],
    )


def _first_paragraph(game: str) -> str:
    paragraphs = rules_page(GAMES[game]).split("\n\n")
    return next((" ".join(each.split()) for each in paragraphs if not each.startswith("#")), "")


def _option_with_words(option: GameOption, game: str, language: Language) -> GameOption:
    def title(*ids: str) -> str:
        message = "-".join(("option", *ids))
        return language.find(f"{game}-{message}", message) or _plain_title(*ids)

    choices = option.choices and {choice: title(option.name, choice) for choice in option.choices}
    return replace(
        option,
        title=title(option.name),
        choice_titles=choices or None,
        for_developers=option.name in FOR_DEVELOPERS or None,
    )


def _plain_title(option: str, choice: str = "") -> str:
    return DECKS[choice].name if option == "deck" and choice in DECKS else plain(choice or option)


def with_words(view: TableView, moves: list[Move], narrator: TableNarrator) -> TableView:
    names = narrator.names
    seats = [replace(seat, label=names.labels[seat.seat]) for seat in view.seats]
    scene = names.encode(_scene(view, moves, narrator))
    return replace(view, seats=seats, legal_moves=narrator.moves(moves), scene=scene)


def _scene(view: TableView, moves: list[Move], narrator: TableNarrator) -> TableScene:
    game_view: Any = getattr(view, "game_view", None)
    prompt = prompt_outside_play(view, narrator)
    if game_view is None:
        zones = [
            SceneZone(f"seat-{n}", "seat", narrator.say("who", seat=n), 0, [], seat=n)
            for n in range(len(view.seats))
        ]
        return TableScene(prompt or "", zones, [])
    presenter = narrator.presenter(
        View(
            you=view.you,
            options=view.options,
            seats=[Standing(seat.card_count, seat.score, seat.out) for seat in view.seats],
            waiting_for=view.waiting_for,
            deadline=None,
            hand=view.hand,
            table=game_view,
            legal_moves=moves,
            outcome=view.outcome,
            teams=view.teams,
        )
    )
    if prompt and view.break_deadline:
        prompt = f"{prompt} {presenter.standings()}".strip()
    scene = presenter.scene()
    return replace(scene, prompt=prompt) if prompt else scene


def prompt_outside_play(view: TableView, narrator: TableNarrator) -> str | None:
    """For the states of a table that its game knows nothing of."""
    say, seats = narrator.say, view.seats
    if view.status is Status.WAITING:
        return say("prompt-waiting_room", count=sum(each.kind is SeatKind.OPEN for each in seats))
    if view.status is Status.ABANDONED:
        return say("event-abandoned")
    if view.status is Status.FINISHED:
        return None
    if view.paused:
        return say("event-paused")
    if view.you is not None and seats[view.you].forfeited:
        return say("prompt-forfeited")
    if view.break_deadline:
        players = [each for each in seats if each.kind is SeatKind.PLAYER and not each.forfeited]
        still_in = [each for each in players if not each.out]
        awaited = (each.seat for each in still_in or players if not each.ready)
        return say("prompt-break", seats=tuple(awaited))
    return None
