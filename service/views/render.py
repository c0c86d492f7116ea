"""A table as one viewer may see it. Every card that leaves the service passes here.

A view starts as a spectator's, and gains what its viewer alone may know. Each field is picked from
one of the engine's views; the stored state is never copied.
"""

from functools import cache
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from engine import Move, referee
from engine.chance import commitment
from engine.fields import Instant, Seat
from engine.moves import as_json
from engine.setup import find_game, read_options
from engine.views import Standing
from engine.words.language import Language
from service.access.roles import Role, Viewer
from service.actions.transaction import Result
from service.tables import log, timers
from service.tables.dates import dates_of
from service.tables.model import DEFAULT_LEVEL, Status, Table
from service.tables.snapshot import Snapshot
from service.text.narrator import TableNarrator
from service.times import rfc3339
from service.views.responses import Hint, RematchView, SeatView, TableView, Update
from service.views.wording import with_words

_UNDEALT = Standing(card_count=0, score=0, out=False)


class Rendering:
    """A snapshot for any number of viewers. What is public is made once, when first needed."""

    __slots__ = ("_encoded", "_public", "_server_time", "snapshot")

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._public: TableView | None = None
        self._server_time = ""
        self._encoded: dict[tuple[Role, Seat | None, Language | None], bytes] = {}

    def view(self, viewer: Viewer, language: Language | None) -> TableView:
        public = self._public or self._render_public()
        narrator = _narrator(viewer, public, language)
        return _view_for(viewer, self.snapshot.table, public, narrator)

    def update(self, viewer: Viewer, language: Language | None) -> Update:
        snapshot, public = self.snapshot, self._public or self._render_public()
        narrator = _narrator(viewer, public, language)
        events = log.events_seen_by(snapshot.entries, viewer.seat)
        if narrator:
            events = narrator.events(events, public.options, are_latest=not snapshot.has_more)
        return Update(
            table=_view_for(viewer, snapshot.table, public, narrator),
            events=events,
            server_time=self._server_time,
            cursor=snapshot.last_version if snapshot.has_more else None,
        )

    def encoded_update(self, viewer: Viewer, language: Language | None) -> bytes:
        """Spectators, and the devices of one seat, share theirs."""
        audience = viewer.role, viewer.seat, language
        if audience not in self._encoded:
            self._encoded[audience] = msgspec.json.encode(self.update(viewer, language))
        return self._encoded[audience]

    def hint(self, viewer: Viewer, language: Language | None, move: Move) -> Hint:
        public = self._public or self._render_public()
        narrator = _narrator(viewer, public, language)
        return Hint(public.version, narrator.move(move) if narrator else _encoded(move))

    def _render_public(self) -> TableView:
        self._public = _public_view(self.snapshot.table)
        self._server_time = rfc3339(self.snapshot.now)
        return self._public


def update(result: Result, language: Language | None = None) -> Update:
    return Rendering(result.snapshot).update(result.viewer, language)


def table_view(result: Result, language: Language | None = None) -> TableView:
    return Rendering(result.snapshot).view(result.viewer, language)


def listed_view(result: Result, language: Language | None = None) -> TableView:
    """In a listing, even a spectator is shown how to join."""
    table = result.snapshot.table
    return replace(table_view(result, language), join_code=_join_code(table), **dates_of(table))


def _narrator(viewer: Viewer, public: TableView, language: Language | None) -> TableNarrator | None:
    return TableNarrator(language, public.game, public.seats, viewer.seat) if language else None


def _view_for(
    viewer: Viewer, table: Table, view: TableView, narrator: TableNarrator | None
) -> TableView:
    seat = viewer.seat
    moves: list[Move] = []
    if not table.is_dealt and viewer.role is not Role.SPECTATOR:
        view = replace(view, you=seat, join_code=_join_code(table))
    elif seat is not None:
        hand, legal_moves, game_view = referee.own_part(table.match, seat)
        moves = legal_moves if table.is_in_play and seat not in table.forfeited else []
        view = replace(view, you=seat, hand=hand, game_view=game_view)
    if viewer.role is Role.HOST:
        view = _for_the_host(view, table)
    if narrator:
        return with_words(view, moves, narrator)
    return replace(view, legal_moves=list(map(_encoded, moves)))


@cache
def _encoded(move: Move) -> Raw:
    """Once for each move that exists, since a view can list hundreds."""
    return Raw(msgspec.json.encode(as_json(move)))


def _join_code(table: Table) -> str | None:
    is_open = table.status is Status.WAITING and not table.config.is_quick_match
    return table.join_code if is_open else None


def _public_view(table: Table) -> TableView:
    standings, of_the_game = _at_play(table) if table.is_dealt else _before_the_deal(table)
    config, forfeited = table.config, table.forfeited
    view: TableView = _view_type(config.game)(
        id=table.id,
        game=config.game,
        status=table.status,
        version=table.version,
        rigged=table.rigged,
        competitive=config.competitive,
        seed_commitment=commitment(table.seed),
        seats=[
            SeatView(
                *(seat, state.kind, has.card_count, has.score, has.out, state.name, state.level),
                stand_in_moves=state.stand_in_moves or None,
                left=state.has_left or None,
                forfeited=seat in forfeited or None,
                ready=seat in table.ready or None,
                reaction_ms=state.reaction_ms,
            )
            for seat, (state, has) in enumerate(zip(table.seats, standings, strict=True))
        ],
        legal_moves=[],
        rematch=table.rematch and RematchView(table.rematch.table_id, table.rematch.claimed),
        rematch_of=table.rematch_of,
        turn_timeout_ms=config.turn_timeout_ms,
        on_timeout=None if config.on_timeout == "play" else config.on_timeout,
        hints=None if config.hints else False,
        rematches=None if config.rematches == "same" else config.rematches,
        shared_controls=config.shared_controls or None,
        round_break_ms=config.round_break_ms or None,
        bot_delay_ms=config.bot_delay_ms or None,
        bot_level=None if config.bot_level == DEFAULT_LEVEL else config.bot_level,
        bot_reaction_ms=config.bot_reaction_ms,
        listed=(config.listed and table.status is Status.WAITING) or None,
        **of_the_game,
    )
    return view


def _before_the_deal(table: Table) -> tuple[list[Standing], dict[str, Any]]:
    game, seats = find_game(table.config.game), len(table.seats)
    chosen = read_options(game, table.config.options)
    options = msgspec.to_builtins(chosen)
    start_deadline = timers.start_deadline(table)
    return [_UNDEALT] * seats, {
        "options": {name: value for name, value in options.items() if value is not None},
        "teams": game(seat_count=seats, options=chosen.settled(seats)).teams() or None,
        "waiting_for": [],
        "start_deadline": start_deadline and rfc3339(start_deadline),
    }


def _at_play(table: Table) -> tuple[list[Standing], dict[str, Any]]:
    view = table.match.view()
    return view.seats, {
        "options": view.options,
        "teams": view.teams,
        "waiting_for": view.waiting_for if table.is_in_play else [],
        "deadline": _time_of(table.turn_deadline, table),
        "window_deadline": _time_of(view.deadline, table),
        "break_deadline": _time_of(table.break_deadline, table),
        "paused": table.paused_at is not None or None,
        "outcome": view.outcome,
        "game_view": view.table,
    }


def _time_of(deadline: Instant | None, table: Table) -> str | None:
    is_running = table.paused_at is None and not table.is_over
    return rfc3339(deadline + table.paused_ms) if deadline and is_running else None


def _for_the_host(view: TableView, table: Table) -> TableView:
    seats = [
        replace(seat, metadata=state.metadata, player_id=state.player_id)
        for seat, state in zip(view.seats, table.seats, strict=True)
    ]
    group, metadata = table.config.group, table.config.metadata
    return replace(view, seats=seats, group=group, metadata=metadata, **dates_of(table))


@cache
def _view_type(game: str) -> Any:
    """A TableView with one more field, which in JSON is named after the game."""
    game_view = ("game_view", Any, msgspec.field(default=None, name=game))
    return msgspec.defstruct("TableView", [game_view], bases=(TableView,), kw_only=True)
