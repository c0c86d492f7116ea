"""The contract's examples, which come from playing a seeded game through the real code."""

from collections.abc import Callable
from datetime import datetime
from io import BytesIO
from typing import Any

import msgspec
from marshmallow import ValidationError
from msgspec.structs import replace

from engine.cards import KIDS
from engine.game import rules_page
from engine.registry import GAMES
from engine.words.catalogs import ENGLISH, Catalogs
from service.access import tokens
from service.access.roles import SPECTATOR, Caller, Role, Viewer, authorize, host_of
from service.actions.transaction import Result
from service.api.bodies import read_json
from service.api.problems import problem_for
from service.api.routes import catalog
from service.api.schemas.tables import TableRequest
from service.errors import ApiError
from service.push.streams import update_frame
from service.tables import (
    departures,
    follow_ups,
    forfeits,
    pauses,
    play,
    records,
    seating,
    terms,
    webhooks,
)
from service.tables.change import Change
from service.tables.model import SeatKind, SeatState, TableConfig
from service.tables.snapshot import Snapshot
from service.times import rfc3339
from service.views import platforms, render, responses
from service.views.text import table_text
from service.web.art import card_svg

_NOW = int(datetime.fromisoformat("2026-01-01T12:00:00Z").timestamp()) * 1000
_ID, _NEXT_ID, _CODE = "2a9f6c1d04b7e58a3c6d91f0", "2a41e07bc95d2f68a0b3c7e4", "K7QM2XHD"
_HOST, _SPECTATOR, _ADA, _BEN = (tokens.derive("example", "", str(n)) for n in range(4))
_TABLE = {
    "game": "go_fish",
    "seats": [{"name": "Ada"}, {"kind": "open"}],
    "options": {"max_moves": 10},
    "listed": True,
    "seed": "example",
}


def by_operation() -> dict[str, tuple[Any, Any]]:
    """Each operation's request and response."""
    pairs = {
        **_of_the_catalog(),
        **_of_the_lobby(),
        **_of_the_players(),
        **_of_a_game(),
        **_of_a_platform(),
        **_of_the_probes(),
    }
    return {name: msgspec.json.decode(msgspec.json.encode(pair)) for name, pair in pairs.items()}


def problems() -> dict[str, Any]:
    """By code, each refusal that can be provoked with no store."""
    waiting, started, moved_on = _opened(), _started(), _started()
    _play_first_move(moved_on)
    as_json = {"CONTENT_TYPE": "application/json"}
    mistakes: list[Callable[[], object]] = [
        lambda: read_json({**as_json, **_with_body(b'{"game": go_fish}')}),
        lambda: read_json({**as_json, "CONTENT_LENGTH": "1000000"}),
        lambda: read_json(_with_body(b"game=go_fish")),
        lambda: TableRequest().load({**_TABLE, "game": "gofish"}),
        lambda: authorize(started.table, Caller.with_secret(_BEN), _NOW),
        lambda: authorize(started.table, Caller.with_secret(_SPECTATOR, role=Role.SEAT), _NOW),
        lambda: seating.join(started, SeatState(SeatKind.PLAYER)),
        lambda: play.hint(waiting.table, 0),
        lambda: play.hint(started.table, 1),
        lambda: play.submit(moved_on, 0, {"type": "ask"}, started.table.version, None),
        lambda: play.submit(started, 0, {"type": "ask", "target": 0}, None, None),
    ]
    return {each.code: msgspec.to_builtins(each) for each in map(_problem_of, mistakes)}


def webhook() -> Any:
    change = _opened()
    change.table.platform = "example"
    seating.sit(change, 1, SeatState(SeatKind.PLAYER, "Ben"))
    [payload] = webhooks.payloads_for(change, ["seat.turn"]).values()
    return msgspec.json.decode(payload)


def _with_body(data: bytes) -> dict[str, Any]:
    return {"wsgi.input": BytesIO(data), "CONTENT_LENGTH": str(len(data))}


def _problem_of(mistake: Callable[[], object]) -> responses.Problem:
    try:
        mistake()
    except (ApiError, ValidationError) as error:
        return problem_for(error)
    raise AssertionError("An example of a mistake was accepted.")


def _of_the_catalog() -> dict[str, Any]:
    game, deck = catalog.entry_of(GAMES["go_fish"], None), catalog.deck_of(KIDS, None, "")
    rules = rules_page(GAMES["go_fish"]).partition("\n## ")[0]
    return {
        "listGames": (None, responses.GameList([game])),
        "getGame": (None, replace(game, rules=rules)),
        "getDeck": (None, replace(deck, cards=deck.cards[:2])),
        "getCardImage": (None, card_svg("clubs-ace")),
        "getCardPng": (None, "(the bytes of a PNG file)"),
    }


def _of_the_lobby() -> dict[str, Any]:
    waiting, started, filled, left = _opened(), _started(), _opened(), _started()
    seating.start_early(filled, fill_with_bots=True, level="hard")
    departures.leave(left, 1)
    seat_tokens = [responses.SeatToken(0, _ADA)]
    created = responses.CreatedTable(_view(waiting), _CODE, _HOST, _SPECTATOR, seat_tokens)
    listed = render.listed_view(_result(waiting))
    as_host = render.table_view(Result(Snapshot.of(filled), host_of(filled.table)))
    return {
        "createTable": (_TABLE, created),
        "listTables": (None, responses.TablePage([listed])),
        "joinTable": (
            {"code": _CODE, "name": "Ben"},
            responses.TakenSeat(_view(started, 1), 1, _BEN),
        ),
        "startTable": ({"fill_with_bots": True, "level": "hard"}, as_host),
        "replaceSeatToken": ({"keep_others": True}, responses.SeatToken(1, _BEN)),
        "leaveTable": (None, _view(left)),
        "deleteTable": (None, None),
    }


def _of_the_players() -> dict[str, Any]:
    renamed, resigned, paused, aborted = _opened(), _started(), _started(), _started()
    seating.rename(renamed, 0, "Ada L.")
    forfeits.resign(resigned, 1)
    pauses.pause(paused)
    play.abandon(aborted)
    timed, clock = _started(), {"turn_timeout_ms": 60_000}
    terms.amend(timed, clock)
    matched = _opened()
    matched.table.config, matched.table.rigged = TableConfig.for_quick_match(game="go_fish"), False
    wish = {"game": "go_fish", "players": 2, "name": "Ada"}
    return {
        "quickMatch": (wish, responses.TakenSeat(_view(matched, 0), 0, _ADA)),
        "renameSeat": ({"name": "Ada L."}, _view(renamed)),
        "removePlayer": (None, None),
        "erasePlayer": (None, None),
        "resign": (None, _view(resigned, 1)),
        "changeTerms": (clock, _view(timed)),
        "pauseTable": (None, _view(paused)),
        "resumeTable": (None, _view(_started())),
        "markReady": (None, _view(_started(), 0)),
        "abortTable": (None, _view(aborted)),
    }


def _of_a_game() -> dict[str, Any]:
    change = _started()
    table, view = change.table, _view(change, 0)
    move = {"move": view.legal_moves[0], "version": view.version}
    snapshot, viewer, _ = _result(change, 0)
    hint = render.Rendering(snapshot).hint(viewer, None, play.hint(table, 0))
    expires_at = _NOW + tokens.TICKET_LIFETIME_MS
    ticket = responses.StreamTicket(tokens.ticket("example", _ID, expires_at), rfc3339(expires_at))
    english = Catalogs().best_for([ENGLISH])
    text = table_text(render.Rendering(snapshot), viewer, english, is_cut=False)
    before_the_move = {
        "getText": (None, text),
        "getTable": (None, view),
        "getLegalMoves": (None, responses.LegalMoves(view.version, view.legal_moves)),
        "getHint": (None, hint),
        "getEvents": (None, render.update(_result(change, 0))),
        "createStreamTicket": (None, ticket),
        "getPresence": (None, responses.Presence([0, 1])),
        "openSocket": (None, None),
    }

    change = Change(table, _NOW + 2_000)
    _play_first_move(change)
    update = render.update(_result(change, 0))
    seen_by_all = msgspec.json.encode(render.update(_result(change)))
    batch = {"items": [{"table_id": _ID, "token": _ADA, **move}]}
    the_move = {
        "makeMove": (move, update),
        "getReplay": (None, responses.Replay([update], cursor=table.version)),
        "streamEvents": (None, update_frame(seen_by_all, table.version).decode()),
        "runBatch": (batch, responses.BatchResults([responses.BatchResult(200, [update])])),
    }

    while not table.is_over:
        change.now += 2_000
        _play_first_move(change)
    record = records.record_of(table, change.entries)
    follow_up = follow_ups.open_follow_up(table, change.now)
    follow_up.table.id, follow_up.table.join_code, follow_up.table.seed = _NEXT_ID, _CODE, "next"
    seating.sit(follow_up, 0, SeatState(SeatKind.PLAYER, "Ada"))
    return {
        **before_the_move,
        **the_move,
        "getRecord": (None, record),
        "claimRematch": (None, responses.TakenSeat(_view(follow_up, 0), 0, _ADA)),
    }


def _of_a_platform() -> dict[str, Any]:
    resumed = platforms.WebhookStatus(
        pending=3,
        oldest_at=rfc3339(_NOW),
        last_status=410,
        last_error="The receiver answered 410.",
        stopped=False,
    )
    today = platforms.UsageDay("2026-01-01", tables=12, moves=840, refused=0)
    return {
        "getWebhookStatus": (None, replace(resumed, stopped=True)),
        "sendTestWebhook": (None, platforms.WebhookTest(True, 204)),
        "resumeWebhooks": (None, resumed),
        "getUsage": (None, platforms.Usage([today], 1_199_000, 982_000)),
    }


def _of_the_probes() -> dict[str, Any]:
    return {
        "getLiveness": (None, responses.Health("ok")),
        "getReadiness": (None, responses.Health("ok")),
        "getMetrics": (None, 'cardtable_moves_total{game="go_fish"} 10.0\n'),
    }


def _opened() -> Change:
    asked = TableRequest().load(_TABLE)
    change = seating.open_table(
        asked.config,
        asked.seats,
        shard=0,
        now=_NOW,
        host_digest=tokens.digest(_HOST),
        spectator_digest=tokens.digest(_SPECTATOR),
        platform=None,
        seed=asked.seed,
    )
    change.table.id, change.table.join_code = _ID, _CODE
    return change


def _started() -> Change:
    change = _opened()
    seating.sit(change, 1, SeatState(SeatKind.PLAYER, "Ben"))
    return change


def _play_first_move(change: Change) -> None:
    [seat] = change.table.match.waiting_for
    play.submit(change, seat, change.table.match.legal_moves(seat)[0], None, None)


def _result(change: Change, seat: int | None = None) -> Result:
    viewer = SPECTATOR if seat is None else Viewer(Role.SEAT, seat=seat)
    return Result(Snapshot.of(change), viewer)


def _view(change: Change, seat: int | None = None) -> responses.TableView:
    return render.table_view(_result(change, seat))
