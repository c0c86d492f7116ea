"""A table as it was at each version, found by doing again what its log says was done."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct, json
from msgspec.structs import replace

from engine.fields import Instant, Seat
from service.tables import autoplay, departures, forfeits, pauses, play, seating, terms
from service.tables.change import Change
from service.tables.events import TermsChanged
from service.tables.log import Entry
from service.tables.model import Rematch, SeatKind, SeatState, Status, Table


class _Event(Struct):
    """As much of a logged event as a replay needs."""

    type: str
    seat: int = 0
    table_id: str = ""


class Frame(NamedTuple):
    table: Table  # just after the entry. It is one table, which the next step changes.
    now: Instant
    entry: Entry
    numbers: Sequence[Seat]  # that the final seats had then


def replay(final: Table, log: Iterable[Entry]) -> Iterator[Frame]:
    entries = iter(log)
    lobby = []
    for entry in entries:
        lobby.append(entry)
        if {"started", "abandoned"} & {event.type for event in _events_of(entry)}:
            break

    dropped = [event.seat for event in _events_of(lobby[-1]) if event.type == "seat_dropped"]
    numbers = list(range(len(final.seats)))
    first_numbers = [n for n in range(len(numbers) + len(dropped)) if n not in dropped]

    table = _before_play(final)
    for entry, seats in zip(lobby, _seats_after_each(table.seats, lobby), strict=True):
        change = Change(table, entry.at or final.started_at or final.created_at)
        table.seats = seats
        if new_terms := _terms_in(entry):
            terms.apply(change, new_terms)
        elif entry is not lobby[-1]:
            change.add_version()
        elif final.never_started:
            play.abandon(change)
        else:
            play.start(change)
        yield Frame(table, change.now, entry, numbers if entry is lobby[-1] else first_numbers)
    yield from _play_on(table, entries)


def checkpoint_of(table: Table) -> Table:
    """With nothing about a person, since no erasure would find it there."""
    checkpoint = replace(table, seats=list(map(_impersonal, table.seats)), removed_players=[])
    checkpoint.set_match(table.match, table.bots)
    return checkpoint


def resume(final: Table, checkpoint: Table, rest_of_log: Iterable[Entry]) -> Iterator[Frame]:
    for state, last in zip(checkpoint.seats, final.seats, strict=True):
        state.name = last.name
    return _play_on(checkpoint, rest_of_log)


def _impersonal(state: SeatState) -> SeatState:
    return replace(state, name=None, player_id=None, metadata=None, fixed_metadata=None)


def _play_on(table: Table, entries: Iterable[Entry]) -> Iterator[Frame]:
    now = table.started_at
    for entry in entries:
        now = entry.at or (entry.input.at if entry.input else now)  # format 1 dated only moves
        _redo(Change(table, now), entry)
        yield Frame(table, now, entry, range(len(table.seats)))


def _before_play(final: Table) -> Table:
    """With the seats as they were dealt to."""
    seats = [replace(state, stand_in_moves=0) for state in final.seats]
    for state in seats:
        if state.has_left:
            state.kind, state.has_left = SeatKind.PLAYER, False
            state.level = state.reaction_ms = None
    table = replace(final, seats=seats, status=Status.WAITING, version=0, never_started=False)
    config = replace(final.config, **final.first_terms)
    return replace(table, config=config, paused_ms=0, closed_in={}, rematch=None)


def _seats_after_each(last: list[SeatState], lobby: list[Entry]) -> list[list[SeatState]]:
    """Found by undoing the entries from the last, since no log holds a name."""
    found = [last]
    for entry in reversed(lobby[1:]):
        seats = list(found[-1])
        for event in reversed(_events_of(entry)):
            if event.type in ("joined", "bot_seated"):
                taken = seats[event.seat]
                name = taken.name if taken.was_named_while_open else None
                seats[event.seat] = SeatState(SeatKind.OPEN, name)
            elif event.type == "left":
                name = seats[event.seat].name  # a reserved seat keeps its player's
                seats[event.seat] = SeatState(SeatKind.PLAYER, name, was_named_while_open=True)
            elif event.type == "seat_dropped":
                seats.insert(event.seat, SeatState(SeatKind.OPEN))
        found.append(seats)
    return found[::-1]


def _redo(change: Change, entry: Entry) -> None:
    table, given, events = change.table, entry.input, _events_of(entry)
    event = events[0] if events else _Event("")
    if event.type == "left":
        departures.vacate(table, event.seat)
    if given and given.forfeits:
        forfeits.apply(change, given)
    elif event.type == "left" and not table.is_over:
        forfeits.go_on_without_a_player(change)
    elif given and given.seat is None:
        play.expire_window(change)
    elif given and given.seat is not None and given.move:
        at, reaction_ms = given.at, given.reaction_ms
        play.make_move(change, given.seat, given.move, at=at, reaction_ms=reaction_ms, by=given.by)
    elif event.type == "joined":
        seating.take_back(change, event.seat)
    elif new_terms := _terms_in(entry):
        terms.apply(change, new_terms)
    elif event.type == "ready":
        pauses.mark_ready(change, event.seat)
    elif event.type == "rematch_claimed":
        claimed = table.rematch.claimed if table.rematch else []
        table.rematch = Rematch(event.table_id, sorted([*claimed, event.seat]))
        change.add_version()
    else:
        _WITH_NO_SEAT.get(event.type, Change.add_version)(change)


_WITH_NO_SEAT: dict[str, Callable[[Change], None]] = {
    "paused": pauses.stop_clocks,
    "resumed": pauses.resume,
    "break_ended": autoplay.time_out_break,
    "clock_extended": autoplay.extend_turn,
    "abandoned": play.abandon,
    "timed_out": play.abandon,  # with no forfeit and no move, it was everyone
}


def _events_of(entry: Entry) -> list[_Event]:
    return [json.decode(event.public, type=_Event) for event in entry.events]


def _terms_in(entry: Entry) -> dict[str, Any]:
    first = json.decode(entry.events[0].public) if entry.events else {}
    names = TermsChanged.__struct_fields__ if first.get("type") == "terms_changed" else ()
    return {name: first[name] for name in names if name in first}
