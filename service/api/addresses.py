"""The address that a limit counts against."""

import logging
from functools import cache, lru_cache
from ipaddress import ip_address, ip_network
from wsgiref.types import WSGIEnvironment

log = logging.getLogger(__name__)


def address_of(environ: WSGIEnvironment, trusted_proxies: int) -> str:
    """Only trusted proxies may say whose it is, and each adds on the right."""
    text = ""
    if header := environ.get("HTTP_X_FORWARDED_FOR"):
        if not trusted_proxies:
            _warn_of_a_proxy()
        elif trusted_proxies <= len(hops := header.split(",")):
            text = hops[-trusted_proxies].strip()[:64]
    return _subscriber(text or environ.get("REMOTE_ADDR", ""))


@lru_cache(maxsize=4_096)
def _subscriber(text: str) -> str:
    if text.count(":") == 1 or text.startswith("["):  # some proxies add the port
        text = text.rpartition(":")[0].strip("[]")
    try:
        found = ip_address(text)
    except ValueError:
        return text
    if found.version == 4:
        return str(found)
    # One IPv6 subscriber has a whole /64 to choose from.
    return str(found.ipv4_mapped or ip_network((int(found), 64), strict=False))


@cache  # once for each worker
def _warn_of_a_proxy() -> None:
    log.warning(
        "A request has X-Forwarded-For, but no proxy is trusted. Behind one, set"
        " CARDTABLE_TRUSTED_PROXIES, or all players share the limits of its address."
    )
