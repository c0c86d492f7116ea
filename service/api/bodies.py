"""Reading a request's body, within bounds of size and time."""

import json
from contextlib import suppress
from encodings import normalize_encoding
from encodings.aliases import aliases
from math import isfinite
from typing import Any
from wsgiref.types import InputStream, WSGIEnvironment

import gevent
import msgspec
from werkzeug.http import parse_options_header

from engine.errors import quoted
from service import pacing
from service.connection import Connection
from service.errors import ApiError, Code

MAX_BYTES = 256 * 1024
MAX_DEPTH = 16
READ_TIMEOUT_S = 5.0

_PIECE_BYTES = 32
# Python has other codecs too, which are no charsets. One, punycode, takes quadratic time.
_CHARSETS = {*aliases, *aliases.values()}


def read_json(environ: WSGIEnvironment, connection: Connection | None = None) -> Any:
    """The body's JSON. No body, or `null`, counts as `{}`."""
    try:
        data = _read(environ)
    except ApiError:
        if connection:
            connection.hang_up()  # the rest of the body is still on its way, and may never end
        raise
    if data.strip() in (b"", b"null"):
        return {}
    media_type, parameters = parse_options_header(environ.get("CONTENT_TYPE", "").lower())
    if media_type != "application/json":
        raise ApiError(Code.UNSUPPORTED_MEDIA_TYPE, "Send `Content-Type: application/json`.")
    if environ.get("HTTP_CONTENT_ENCODING", "identity").lower() != "identity":
        raise ApiError(Code.UNSUPPORTED_MEDIA_TYPE, "Send the body uncompressed.")
    charset = parameters.get("charset")
    return parse_json(_as_text(data, charset) if charset else data)


def parse_json(data: bytes | str) -> Any:
    """A document that is safe to walk and to store. The caller bounds the size of `data`."""
    try:
        document = json.loads(data, parse_float=_finite, parse_constant=_finite)
        encoded = msgspec.json.encode(document)  # fails on a lone surrogate, as the store would
    except UnicodeDecodeError:
        raise _unreadable("It is not valid UTF-8. Encode it so, or declare its charset") from None
    except UnicodeEncodeError:
        raise _unreadable("A string has half of a surrogate pair") from None
    except json.JSONDecodeError as error:
        raise _unreadable(str(error)) from None
    except ValueError:
        raise _unreadable("A number is NaN, infinite or too large") from None
    except RecursionError:
        raise _too_deep() from None
    if encoded.count(b"[") + encoded.count(b"{") > MAX_DEPTH and _is_too_deep(document):
        raise _too_deep()
    return document


def _read(environ: WSGIEnvironment) -> bytes:
    too_large = f"A body may have at most {MAX_BYTES // 1024} KiB."
    declared = int(environ.get("CONTENT_LENGTH") or 0)
    if declared > MAX_BYTES:
        raise ApiError(Code.BODY_TOO_LARGE, too_large)
    try:
        with gevent.Timeout(READ_TIMEOUT_S, TimeoutError):
            stream: InputStream = environ["wsgi.input"]
            data = stream.read(declared) if environ.get("CONTENT_LENGTH") else _read_chunked(stream)
    except Exception:  # a timeout, a closed connection, or one of the server's own parse errors
        detail = f"The body did not arrive whole within {READ_TIMEOUT_S:g} seconds."
        raise ApiError(Code.MALFORMED_REQUEST, detail) from None
    if len(data) > MAX_BYTES:
        raise ApiError(Code.BODY_TOO_LARGE, too_large)
    if len(data) < declared:
        raise ApiError(Code.MALFORMED_REQUEST, "The body is shorter than its `Content-Length`.")
    return data


def _read_chunked(stream: InputStream) -> bytes:
    """In pieces, since tiny chunks are slow to parse and other requests are waiting."""
    data = bytearray()
    while len(data) <= MAX_BYTES and (piece := stream.read(_PIECE_BYTES)):
        data += piece
        pacing.take_turn()
    return bytes(data)


def _as_text(data: bytes, charset: str) -> str:
    if (codec := normalize_encoding(charset)) in _CHARSETS:
        try:
            with suppress(LookupError):  # a codec that is not for text, such as hex
                return data.decode(codec).removeprefix("\ufeff")
        except UnicodeError:
            raise _unreadable(f"It is not in its declared charset, {quoted(charset)}") from None
    detail = f"The charset {quoted(charset)} is unknown. Send UTF-8."
    raise ApiError(Code.UNSUPPORTED_MEDIA_TYPE, detail)


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _is_too_deep(document: Any) -> bool:
    level = [document]
    for _ in range(MAX_DEPTH):
        pacing.take_turn()
        below: list[Any] = []
        for each in filter(None, level):
            if type(each) is dict:
                below += each.values()
            elif type(each) is list:
                below += each
        if not below:
            return False
        level = below
    return True


def _unreadable(reason: str) -> ApiError:
    return ApiError(Code.MALFORMED_JSON, f"The body cannot be read. {reason}.")


def _too_deep() -> ApiError:
    return ApiError(Code.MALFORMED_JSON, f"The body is nested more than {MAX_DEPTH} levels deep.")
