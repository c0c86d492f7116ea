"""Who is asking, and as what they may look at a table."""

from enum import StrEnum, auto

from msgspec import Struct

from engine.fields import Instant, Seat
from service.tables import tokens
from service.tables.errors import Code, Refused
from service.tables.model import Table


class Role(StrEnum):
    SEAT = auto()
    HOST = auto()
    SPECTATOR = auto()


class Caller(Struct, frozen=True):
    """A credential as it was presented. With none at all, the caller is anonymous."""

    secret: str = ""  # a token or an API key
    digest: str = ""
    platform: str | None = None  # set for an API key
    ticket: str = ""
    was_counted: bool = False  # against its rate limit, for this request

    @classmethod
    def with_secret(cls, secret: str, platform: str | None = None) -> "Caller":
        return cls(secret, tokens.digest(secret), platform)


class Viewer(Struct, frozen=True):
    role: Role
    token: str = ""  # the digest of the token that gives this role
    seat: Seat | None = None


ONLOOKER = Viewer(Role.SPECTATOR)


def host_of(table: Table) -> Viewer:
    return Viewer(Role.HOST, table.host_token)


def holder_of(table: Table, token_digest: str) -> Viewer | None:
    # Timing can only tell how alike two digests are, which says nothing about a token.
    for seat, chair in enumerate(table.chairs):
        if chair.token == token_digest:
            return Viewer(Role.SEAT, token_digest, seat)
    if table.host_token == token_digest:
        return host_of(table)
    return Viewer(Role.SPECTATOR, token_digest) if table.spectator_token == token_digest else None


def _holder_of_ticket(table: Table, ticket: str, now: Instant) -> Viewer | None:
    for token in (
        *(chair.token for chair in table.chairs),
        table.host_token,
        table.spectator_token,
    ):
        if token and tokens.ticket_fits(ticket, token, table.id, now):
            return holder_of(table, token)
    return None


def identify(table: Table, caller: Caller, now: Instant, needed: Role | None = None) -> Viewer:
    if caller.ticket:
        viewer = _holder_of_ticket(table, caller.ticket, now)
        advice = "This ticket has expired, or is not for this table. Ask for a new one."
    elif caller.platform:
        viewer = host_of(table) if caller.platform == table.platform else None
        advice = "This API key did not create this table. Send one of the table's tokens."
    else:
        viewer = holder_of(table, caller.digest)
        advice = "This token is dead, or is another table's. The host can replace a seat's token."
    if viewer is None:
        raise Refused(Code.UNAUTHORIZED, advice)
    if needed and viewer.role is not needed:
        raise Refused(Code.FORBIDDEN, f"This needs a {needed} token, not the {viewer.role}'s.")
    return viewer
