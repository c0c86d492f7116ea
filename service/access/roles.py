"""Who is asking, and in what role they may see a table."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from engine.fields import Instant, Seat
from service.access import tokens
from service.errors import ApiError, Code
from service.tables.model import Table


class Role(StrEnum):
    SEAT = auto()
    HOST = auto()
    SPECTATOR = auto()


class Caller(Struct, frozen=True):
    """A credential as it was presented. With none at all, the caller is anonymous."""

    secret: str = ""  # a token or an API key
    digest: str = ""  # of the secret, or of the ticket
    platform: str | None = None  # set for an API key
    ticket: str = ""
    player_id: str | None = None  # for whom the platform acts
    role: Role | None = None  # that its operation needs at the table

    @classmethod
    def with_secret(
        cls, secret: str, platform: str | None = None, role: Role | None = None
    ) -> "Caller":
        return cls(secret, tokens.digest(secret), platform, role=role)

    @property
    def api_key(self) -> str:
        """For a caller who is known to be a platform."""
        return self.secret.partition("\0")[0]

    def acting_for(self, player_id: str) -> "Caller":
        secret, digest = f"{self.api_key}\0{player_id}", player_digest(self.platform, player_id)
        return replace(self, secret=secret, digest=digest, player_id=player_id)

    @classmethod
    def with_ticket(cls, ticket: str) -> "Caller":
        return cls(digest=tokens.digest(ticket), ticket=ticket)


class Viewer(Struct, frozen=True):
    """What a caller is at one table."""

    role: Role
    token_digest: str = ""
    seat: Seat | None = None

    @property
    def own_seat(self) -> Seat:
        """For a viewer who is known to have one."""
        assert self.seat is not None
        return self.seat


SPECTATOR = Viewer(Role.SPECTATOR)


def authorize(table: Table, caller: Caller, now: Instant) -> Viewer:
    """The caller as a viewer of the table."""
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
        raise ApiError(Code.UNAUTHORIZED, advice)
    if caller.player_id is not None:
        viewer = _player_at(table, caller.player_id)
    elif caller.platform and caller.role is Role.SEAT:
        raise ApiError(Code.FORBIDDEN, "This needs a seat's token, or `Cardtable-Player`.")
    if caller.role:
        require_role(viewer, caller.role)
    return viewer


def require_role(viewer: Viewer, role: Role) -> None:
    if viewer.role is not role:
        raise ApiError(Code.FORBIDDEN, f"This needs a {role} token, not the {viewer.role}'s.")


def player_digest(platform: str | None, player_id: str) -> str:
    """It is unlike any token's, and stays the same when the API key is rotated."""
    return "player:" + tokens.digest(str(platform), player_id)


def host_of(table: Table) -> Viewer:
    return Viewer(Role.HOST, table.host_digest)


def holder_of(table: Table, token_digest: str) -> Viewer | None:
    # Timing can only tell how alike two digests are, which says nothing about a token.
    for seat, state in enumerate(table.seats):
        if state.token_digest == token_digest or token_digest in state.more_digests:
            return Viewer(Role.SEAT, token_digest, seat)
    if table.host_digest == token_digest:
        return host_of(table)
    return Viewer(Role.SPECTATOR, token_digest) if table.spectator_digest == token_digest else None


def _player_at(table: Table, player_id: str) -> Viewer:
    seat = table.seat_of_player(player_id)
    if seat is None:
        raise ApiError(Code.FORBIDDEN, "This player has no seat at this table, or has left it.")
    if not (token_digest := table.seats[seat].token_digest):
        raise ApiError(Code.FORBIDDEN, "This player's seat is only reserved. They must join first.")
    return Viewer(Role.SEAT, token_digest, seat)


def _holder_of_ticket(table: Table, ticket: str, now: Instant) -> Viewer | None:
    of_seats = [digest for state in table.seats for digest in state.token_digests]
    for token_digest in (*of_seats, table.host_digest, table.spectator_digest):
        if tokens.is_valid_ticket(ticket, token_digest, table.id, now):
            return holder_of(table, token_digest)
    return None
