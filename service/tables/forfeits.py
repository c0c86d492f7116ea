"""Who forfeits, and how they are placed.

A seat forfeits when its player resigns, leaves a competitive table, or runs out of time where the
table says so. It takes the lowest place that the rules have not given out yet, and a bot plays its
cards. Seats that run out of time together share that place, and if they are all the seats, nobody
has won and the table is abandoned. A seat that is out has finished its game, and cannot forfeit.
In a game of teams, a seat's partners forfeit with it.
"""

from engine import referee
from engine.events import Event
from engine.fields import Seat
from engine.records import Mover
from service.tables import pauses, play, timers
from service.tables.change import Change
from service.tables.events import TimedOut
from service.tables.log import MatchInput
from service.tables.model import Table


def resign(change: Change, seat: Seat) -> None:
    if seat not in change.table.forfeited:
        play.require_playing(change.table)
    if _can_forfeit(change.table, seat):
        _forfeit(change, [seat], "player")


def leave(change: Change, seat: Seat, *before: Event) -> None:
    """For a player whose seat has just gone to a bot."""
    if change.table.config.competitive and _can_forfeit(change.table, seat):
        _forfeit(change, [seat], "player", *before)
    else:
        go_on_without_a_player(change, *before)


def time_out(change: Change, seats: list[Seat]) -> None:
    table = change.table
    if len(referee.with_partners(table.match, seats)) == len(table.seats):
        play.abandon(change, *map(TimedOut, seats))
        return
    # Format 2 has no place for a tie, so there the next timer takes the next seat.
    together = seats[:1] if table.is_mid_upgrade else seats
    _forfeit(change, together, "timeout", *map(TimedOut, together))


def apply(change: Change, forfeit: MatchInput, *before: Event) -> None:
    """Carry out a forfeit that was decided here, or that an earlier release has logged."""
    table = change.table
    assert forfeit.seat is not None
    seats = (forfeit.seat, *forfeit.tied_with)
    were_the_last = set(table.active_players()) <= set(seats)
    referee.forfeit(table.match, *seats, above=forfeit.above, ends_the_game=were_the_last)
    change.add_version(*before, *referee.last_step(table.match).notices, input=forfeit)
    _carry_on(change)


def go_on_without_a_player(change: Change, *before: Event) -> None:
    """When the last one goes, a result that counts must still come of the game."""
    table = change.table
    if not table.active_players() and table.forfeited:
        referee.end_by_forfeit(table.match)
        change.add_version(*before, *referee.last_step(table.match).notices)
        play.finish(change)
    elif table.active_players() or table.config.competitive:
        change.add_version(*before)
        _carry_on(change)
    else:
        play.abandon(change, *before)


def _can_forfeit(table: Table, seat: Seat) -> bool:
    return seat not in table.forfeited and not referee.is_out(table.match, seat)


def _forfeit(change: Change, seats: list[Seat], by: Mover, *before: Event) -> None:
    table = change.table
    first, *others = referee.with_partners(table.match, seats)
    above = [] if table.is_mid_upgrade else referee.knocked_out(table.match)
    given = MatchInput(change.play_time, first, by=by, forfeits=True, tied_with=others, above=above)
    apply(change, given, *before)


def _carry_on(change: Change) -> None:
    if change.table.match.outcome:
        play.finish(change)
    elif pauses.is_everyone_ready(change.table):
        pauses.end_break(change)
    else:
        timers.update(change.table, change.play_time)
