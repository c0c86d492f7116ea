"""What a request's headers say about who sent it."""

from contextlib import suppress
from ipaddress import ip_address, ip_network
from socket import socket
from urllib.parse import unquote_to_bytes

from flask import current_app, request

from service.access.idempotency import IdempotencyKey
from service.access.roles import Caller
from service.actions.budgets import Payer
from service.api.schemas.fields import PLAYER_ID_LENGTH
from service.api.schemas.requests import KEY_LENGTH
from service.bootstrap import Services
from service.errors import ApiError, Code, invalid

SECRET_KEY_LENGTH = 16
NEEDS_A_KEY = "Needs an API key, as `X-API-Key`."

_PLAYER = "HTTP_CARDTABLE_PLAYER"


def services() -> Services:
    found: Services = current_app.extensions["cardtable"]
    return found


def bearer() -> str:
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    return str(token).strip() if scheme.lower() == "bearer" else ""


def token_or_api_key() -> Caller:
    if token := bearer():
        if request.environ.get(_PLAYER):
            raise invalid(("Cardtable-Player", "Send it with an API key, in place of a token."))
        return Caller.with_secret(token)
    caller = api_key_or_anyone()
    if caller.platform is None:
        detail = "Send the table's token as `Authorization: Bearer <token>`."
        raise ApiError(Code.UNAUTHORIZED, detail)
    return caller


def api_key_or_anyone() -> Caller:
    key = request.environ.get("HTTP_X_API_KEY", "").strip()
    if not key:
        if _PLAYER in request.environ:
            raise invalid(("Cardtable-Player", NEEDS_A_KEY))
        return Caller()
    if (platform := _platform_of(key)) is None:
        raise ApiError(Code.UNAUTHORIZED, "This server knows no such API key. Ask its operator.")
    caller = Caller.with_secret(key, platform)
    return caller.acting_for(_player_in_header()) if _PLAYER in request.environ else caller


def creator() -> Caller:
    """Whoever may make a table here."""
    caller = api_key_or_anyone()
    if services().platforms.any_exists() and not caller.platform:
        raise ApiError(Code.UNAUTHORIZED, "Creating a table here needs an API key, as `X-API-Key`.")
    return caller


def player_id(caller: Caller, given: str | None) -> str | None:
    """The player whom a field or the header names."""
    if given is not None and not caller.platform:
        raise invalid(("player_id", NEEDS_A_KEY))
    if given is not None and caller.player_id not in (None, given):
        raise invalid(("player_id", "Must be the player of the `Cardtable-Player` header."))
    return given or caller.player_id


def _player_in_header() -> str:
    with suppress(UnicodeError):
        found = unquote_to_bytes(request.environ[_PLAYER].encode("latin-1")).decode()
        if 0 < len(found) <= PLAYER_ID_LENGTH:
            return found
    advice = f"Must be 1 to {PLAYER_ID_LENGTH} characters, in percent-encoded UTF-8."
    raise invalid(("Cardtable-Player", advice))


def count_request() -> None:
    services().rate_limits.count_request(payer(), address())


def payer() -> Payer:
    """The platform whose API key is sent, even beside a token, or else the address."""
    key = request.environ.get("HTTP_X_API_KEY", "").strip()
    platform = key and _platform_of(key)
    return Payer(platform, is_platform=True) if platform else Payer.at(address())


def _platform_of(key: str) -> str | None:
    platform = services().platforms.with_key(key)
    return platform.name if platform else None


def connection() -> socket | None:
    found: socket | None = request.environ.get("gunicorn.socket")
    return found


def address() -> str:
    """Whom a limit counts against. Only trusted proxies may say so, and each adds on the right."""
    hops = services().settings.trusted_proxies
    forwarded = request.environ.get("HTTP_X_FORWARDED_FOR", "").split(",")
    text = forwarded[-hops].strip() if 0 < hops <= len(forwarded) else ""
    text = text or request.environ.get("REMOTE_ADDR", "")
    if text.count(":") == 1 or text.startswith("["):  # some proxies add the port
        text = text.rpartition(":")[0].strip("[]")
    try:
        found = ip_address(text)
    except ValueError:
        return str(text)
    if found.version == 4:
        return str(found)
    # One IPv6 subscriber has a whole /64 to choose from.
    return str(found.ipv4_mapped or ip_network((int(found), 64), strict=False))


def key_header() -> str:
    key: str = request.environ.get("HTTP_IDEMPOTENCY_KEY", "").strip()
    if len(key) > KEY_LENGTH:
        raise invalid(("Idempotency-Key", f"Must have at most {KEY_LENGTH} characters."))
    return key


def idempotency_key(caller: Caller, *what: object) -> IdempotencyKey:
    """This request's idempotency key, tied to its caller and to `what` it asks for."""
    return IdempotencyKey.of(key_header(), caller.digest, caller.secret, what)


def secret_idempotency_key(caller: Caller, *what: object) -> IdempotencyKey:
    """The same, for a request whose repeat gives tokens to anyone who knows the key."""
    if 0 < len(key_header()) < SECRET_KEY_LENGTH:
        advice = f"use {SECRET_KEY_LENGTH} random characters or more, as a UUID."
        raise invalid(("Idempotency-Key", f"Here it is a secret: {advice}"))
    # Tied to the platform and not to its secret, so that a repeat survives a rotation.
    scope = caller.digest if caller.player_id else caller.platform or ""
    return IdempotencyKey.of(key_header(), scope, "", what)
