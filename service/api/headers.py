"""The headers that every response gets: its request's id, and those for security and CORS."""

from functools import cache
from wsgiref.types import WSGIEnvironment

from flask import Response

from service.settings import Settings, split_list

Headers = list[tuple[str, str]]

_PREFLIGHT = (
    ("Access-Control-Allow-Methods", "GET, POST, PATCH, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, X-API-Key,"
        " X-Request-Id, Cardtable-Player",
    ),
    ("Access-Control-Max-Age", "7200"),
)
_EXPOSED = (
    ("Access-Control-Expose-Headers", "ETag, Retry-After, X-Request-Id, Cardtable-Version"),
)


def common_headers(
    settings: Settings, environ: WSGIEnvironment, response: Response, request_id: str
) -> Headers:
    """The environ is empty if the request could not be parsed."""
    own = dict(list(response.headers))
    headers = [("X-Content-Type-Options", "nosniff"), ("X-Request-Id", request_id)]
    if "Cache-Control" not in own:
        headers.append(("Cache-Control", "no-store"))
    if "Content-Security-Policy" not in own:
        headers.append(("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"))
    allowed = _origins(settings.cors_origins)
    # The same for every origin if all are allowed, so that caches need not tell them apart.
    if "*" in allowed:
        headers.append(("Access-Control-Allow-Origin", "*"))
    elif (origin := environ.get("HTTP_ORIGIN", "")).lower() in allowed:
        headers += [("Access-Control-Allow-Origin", origin), ("Vary", "Origin")]
    else:
        return [*headers, ("Vary", "Origin")]
    return [*headers, *(_PREFLIGHT if environ.get("REQUEST_METHOD") == "OPTIONS" else _EXPOSED)]


def is_origin_allowed(settings: Settings, environ: WSGIEnvironment) -> bool:
    """For a WebSocket, which browsers leave to the server. Our own pages are always allowed."""
    origin, allowed = environ.get("HTTP_ORIGIN", "").lower(), _origins(settings.cors_origins)
    is_own = origin.partition("://")[2] == environ.get("HTTP_HOST", "").lower()
    return not origin or is_own or not allowed.isdisjoint(("*", origin))


@cache
def _origins(setting: str) -> set[str]:
    return {origin.rstrip("/") for origin in split_list(setting.lower())} - {"none"}
