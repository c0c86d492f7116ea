"""The long poll."""

from socket import socket
from time import monotonic
from typing import Literal

from engine import referee
from service.live.listeners import Listeners
from service.tables.access import Caller, identify
from service.tables.keeper import Keeper
from service.tables.model import Status
from service.tables.readings import Look
from service.tables.requests import playing

Until = Literal["my_turn", "rematch"]


def poll(
    keeper: Keeper,
    listeners: Listeners,
    table_id: str,
    caller: Caller,
    client: socket | None,
    *,
    after: int,
    wait: float,
    until: Until | None = None,
) -> Look:
    give_up_at = monotonic() + wait
    look = playing.look(keeper, table_id, caller, after=after)
    if not wait or _is_worth_answering(look, after, until):
        return look
    listener = listeners.add(look, client)
    try:
        while True:
            listener.wait_until(give_up_at)
            reading = listeners.read(listener, after)
            look = Look(reading, identify(reading.table, caller, reading.now))
            must_go = listener.dismissed or monotonic() >= give_up_at
            if must_go or _is_worth_answering(look, after, until):
                return look
    finally:
        listeners.remove(listener)


def _is_worth_answering(look: Look, after: int, until: Until | None) -> bool:
    table, seat = look.table, look.viewer.seat
    if after > table.version:
        return True
    if until == "rematch":
        return table.rematch is not None
    if table.is_over:
        return True
    if until == "my_turn":
        is_playing = table.status is Status.PLAYING
        return is_playing and seat is not None and referee.can_move(table.match, seat)
    return table.version > after
