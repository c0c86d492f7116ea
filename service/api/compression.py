"""gzip for files and large answers, if the client takes it."""

import gzip
from functools import lru_cache

import gevent
from flask import Request, Response

SMALLEST_ANSWER = 4_096  # a usual move's answer is smaller, and not worth the time
SMALLEST_FILE = 512
LARGEST_INLINE = 128 * 1_024

# Beside text that someone else chose, a secret can be guessed from compressed sizes (BREACH).
_SECRETS = (b'"ct_', b'"join_code":')


def compress(request: Request, response: Response, size: int, *, is_public: bool) -> None:
    """What is public is the same each time, and so is compressed once and well."""
    status = response.status_code
    if status == 304:
        response.vary.add("Accept-Encoding")
        if request.if_none_match.is_weak(response.get_etag()[0] or ""):
            _weaken_etag(response)
    if status != 200 or size < (SMALLEST_FILE if is_public else SMALLEST_ANSWER):
        return
    if response.mimetype == "image/png":  # compressed already
        return
    response.vary.add("Accept-Encoding")
    if not request.accept_encodings["gzip"]:
        return
    response.direct_passthrough = False
    body = response.get_data()
    if not is_public and any(secret in body for secret in _SECRETS):
        return
    response.set_data(_gzip_file(body) if is_public else _gzip(body, level=1))
    response.content_encoding = "gzip"
    response.headers.remove("Accept-Ranges")
    _weaken_etag(response)


def _weaken_etag(response: Response) -> None:
    """A strong one names exact bytes. A weak one stands for both codings, and still gives 304."""
    if etag := response.get_etag()[0]:
        response.set_etag(etag, weak=True)


@lru_cache(maxsize=512)
def _gzip_file(body: bytes) -> bytes:
    return _gzip(body, level=6)


def _gzip(body: bytes, level: int) -> bytes:
    if len(body) <= LARGEST_INLINE:
        return gzip.compress(body, level)
    compressed: bytes = gevent.get_hub().threadpool.apply(gzip.compress, (body, level))
    return compressed
