"""Which seats are online, from the marks that their callers have left."""

from engine.fields import Seat
from service.access.roles import player_digest
from service.store.presence import Marks
from service.tables.model import Table

GRACE_S = 10.0  # as in present.lua

Digests = list[list[str]]  # by seat


def digests_at(table: Table) -> Digests:
    """A seat is present by any of its tokens, or by its platform acting for its player."""
    return [
        [*state.token_digests, player_digest(table.platform, state.player_id)]
        if state.token_digest and state.player_id
        else state.token_digests
        for state in table.seats
    ]


def online(digests: Digests, marks: Marks) -> list[Seat]:
    return [seat for seat, own in enumerate(digests) if not marks.present.isdisjoint(own)]


def gone(digests: Digests, marks: Marks) -> list[Seat]:
    """Those who followed the table, stopped, and have not been heard of since."""
    present = online(digests, marks)
    followed = (seat for seat, own in enumerate(digests) if not marks.hung_up.isdisjoint(own))
    return [seat for seat in followed if seat not in present]
