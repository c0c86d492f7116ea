"""Who may call an operation, and who a request's headers say is calling."""

import hmac
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from typing import Any
from urllib.parse import unquote_to_bytes

from flask import Request

from service import logs
from service.access.roles import Caller, Role
from service.access.tokens import digest
from service.api.schemas.fields import PLAYER_ID_LENGTH
from service.bootstrap import Services
from service.errors import ApiError, Code, Suspended, invalid

NEEDS_A_KEY = "Needs an API key, as `X-API-Key`."

_PLAYER = "HTTP_CARDTABLE_PLAYER"


def _anyone(request: Request, services: Services, role: Role | None) -> Caller:
    return Caller()


def _anyone_or_key(request: Request, services: Services, role: Role | None) -> Caller:
    environ = request.environ
    if key := api_key_in(environ):
        caller = holder_of_key(key, services, role)
        return caller.acting_for(_player_in(environ[_PLAYER])) if _PLAYER in environ else caller
    if _PLAYER in environ:
        raise invalid(("Cardtable-Player", NEEDS_A_KEY))
    return Caller()


def _key(request: Request, services: Services, role: Role | None) -> Caller:
    if not api_key_in(request.environ):
        raise ApiError(Code.UNAUTHORIZED, "This needs an API key, as `X-API-Key`.")
    return _anyone_or_key(request, services, role)


def _platform(request: Request, services: Services, role: Role | None) -> Caller:
    caller = _key(request, services, role)
    if caller.player_id is not None:
        raise invalid(("Cardtable-Player", "This is about the whole platform. Leave it out."))
    return caller


def _creator(request: Request, services: Services, role: Role | None) -> Caller:
    caller = _anyone_or_key(request, services, role)
    if not caller.platform and services.platforms.any_exists():
        raise ApiError(Code.UNAUTHORIZED, "Creating a table here needs an API key, as `X-API-Key`.")
    return caller


def _token_or_key(request: Request, services: Services, role: Role | None) -> Caller:
    if token := _bearer_in(request.environ):
        if request.environ.get(_PLAYER):
            raise invalid(("Cardtable-Player", "Send it with an API key, in place of a token."))
        return Caller.with_secret(token, role=role)
    caller = _anyone_or_key(request, services, role)
    if caller.platform is None:
        detail = "Send the table's token as `Authorization: Bearer <token>`."
        raise ApiError(Code.UNAUTHORIZED, detail)
    return caller


def _ticket_or_token(request: Request, services: Services, role: Role | None) -> Caller:
    ticket = request.args.get("ticket", "").strip()
    if ticket and not _bearer_in(request.environ):
        return Caller.with_ticket(ticket)
    return _token_or_key(request, services, role)


def _operator(request: Request, services: Services, role: Role | None) -> Caller:
    token = services.settings.metrics_token
    if token and not hmac.compare_digest(digest(token), digest(_bearer_in(request.environ))):
        raise ApiError(Code.UNAUTHORIZED, "Send the operator's metrics token as the bearer token.")
    return Caller()


class Who(Enum):
    """Each has its check, the contract's security schemes, and the role that it needs at a table.

    The scheme "" stands for no credential.
    """

    ANYONE = _anyone, ()
    ANYONE_OR_KEY = _anyone_or_key, ("", "ApiKey")
    CREATOR = _creator, ("", "ApiKey")  # a key, if the server has any
    KEY = _key, ("ApiKey",)
    PLATFORM = _platform, ("ApiKey",)  # a key that acts for no player
    VIEWER = _token_or_key, ("Token", "ApiKey")
    VIEWER_OR_TICKET = _ticket_or_token, ("Token", "ApiKey", "")
    SEAT = _token_or_key, ("Token", "ApiKey"), Role.SEAT
    HOST = _token_or_key, ("Token", "ApiKey"), Role.HOST
    OPERATOR = _operator, ("", "Token")

    def __init__(
        self,
        check: Callable[[Request, Services, Role | None], Caller],
        schemes: tuple[str, ...],
        role: Role | None = None,
    ) -> None:
        self.check, self.schemes, self.role = check, schemes, role


def api_key_in(environ: dict[str, Any]) -> str:
    key: str = environ.get("HTTP_X_API_KEY", "")
    return key.strip()


def holder_of_key(key: str, services: Services, role: Role | None = None) -> Caller:
    if (platform := services.platforms.with_key(key)) is None:
        raise ApiError(Code.UNAUTHORIZED, "This server knows no such API key. Ask its operator.")
    logs.platform.set(platform.name)
    if platform.suspended_at:
        raise Suspended
    return Caller.with_secret(key, platform.name, role)


def player_id(caller: Caller, given: str | None) -> str | None:
    """The player whom a field or the header names."""
    if given is not None and not caller.platform:
        raise invalid(("player_id", NEEDS_A_KEY))
    if given is not None and caller.player_id not in (None, given):
        raise invalid(("player_id", "Must be the player of the `Cardtable-Player` header."))
    return given or caller.player_id


def caller_in(item: dict[str, Any], sender: Caller, role: Role | None) -> Caller:
    """For an item of a batch or a message of a socket, which names its own."""
    if "token" in item and "player_id" not in item:
        return Caller.with_secret(item["token"], role=role)
    if item.get("token"):
        raise invalid(("player_id", "Send it in place of `token`, not beside it."))
    if player := player_id(sender, item.get("player_id")):
        return sender.acting_for(player)
    raise invalid(("token", "Send it, or else a `player_id`."))


def _bearer_in(environ: dict[str, Any]) -> str:
    scheme, _, token = environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    return str(token).strip() if scheme.lower() == "bearer" else ""


def _player_in(header: str) -> str:
    with suppress(UnicodeError):
        found = unquote_to_bytes(header.encode("latin-1")).decode()
        if 0 < len(found) <= PLAYER_ID_LENGTH:
            return found
    advice = f"Must be 1 to {PLAYER_ID_LENGTH} characters, in percent-encoded UTF-8."
    raise invalid(("Cardtable-Player", advice))


def require_key_for(caller: Caller, given: dict[str, Any], *names: str) -> None:
    for name in names:
        if given.get(name) and not caller.platform:
            raise invalid((name, NEEDS_A_KEY))
