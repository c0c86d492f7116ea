"""What a table's own settings allow, beyond a caller's role."""

from engine.fields import Seat
from service.access.roles import Caller, Role, Viewer, require_role
from service.errors import ApiError, Code
from service.tables.model import SeatKind, Status, Table


def require_controls(table: Table, viewer: Viewer) -> None:
    """To start, pause or resume."""
    if not (table.config.shared_controls and viewer.role is Role.SEAT):
        require_role(viewer, Role.HOST)
    elif viewer.own_seat in table.forfeited:
        raise _forbidden("You have forfeited, so the game's controls are no longer yours.")


def require_may_interrupt(table: Table, caller: Caller) -> None:
    """To pause, resume or abort."""
    if _is_bound(table, caller) and table.status is Status.PLAYING:
        raise _forbidden("A competitive game must be played out. Only an API key can interrupt it.")


def require_may_amend(table: Table, caller: Caller) -> None:
    if _is_bound(table, caller):
        raise _forbidden("Only an API key can change the terms of a competitive table.")


def require_may_take_away(table: Table, caller: Caller) -> None:
    """To delete a table or remove a player, which would take the game or its result from them."""
    require_may_interrupt(table, caller)
    if _is_bound(table, caller) and table.status is Status.FINISHED:
        raise _forbidden("Only an API key can take a competitive result away before it expires.")


def require_may_leave(table: Table, caller: Caller, seat: Seat) -> None:
    if caller.digest in table.seats[seat].host_made_digests:
        raise _forbidden("At a competitive table a token from the host cannot give up the seat.")


def require_may_issue_token(table: Table, caller: Caller, seat: Seat) -> None:
    if _is_bound(table, caller) and not table.is_over:
        is_not_alone = table.has_joins or len(table.seats_of(SeatKind.PLAYER)) > 1
        if is_not_alone or table.seats[seat].player_id or table.status is Status.PLAYING:
            raise _forbidden("At a competitive table the host cannot get another's token.")


def require_may_rematch(table: Table, caller: Caller, seat: Seat) -> None:
    if table.config.rematches == "off":
        raise _forbidden("This table has no rematches. Create a new one.")
    if caller.digest in table.seats[seat].host_made_digests:
        raise _forbidden("At a competitive table a token from the host cannot ask for a rematch.")


def require_may_join(table: Table, caller: Caller) -> None:
    if table.config.join == "key" and not (caller.platform and caller.platform == table.platform):
        raise _forbidden("Only the platform that made this table can seat a player at it.")


def require_hints(table: Table) -> None:
    if not table.config.hints:
        raise _forbidden("This table gives no hints.")


def _is_bound(table: Table, caller: Caller) -> bool:
    """A host's token may be an opponent's. An API key is the organizer's."""
    return table.config.competitive and not caller.platform


def _forbidden(detail: str) -> ApiError:
    return ApiError(Code.FORBIDDEN, detail)
