"""Reaching a server, directly or through the environment's proxy, and saying why that failed."""

from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3.exceptions import HTTPError, MaxRetryError, ProxyError, SSLError

KEPT_OPEN = 16


def new_pool(url: str) -> urllib3.PoolManager:
    """Obeys HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which urllib3 leaves to its callers."""
    server = urlsplit(url)
    address = getproxies().get(server.scheme)
    if not address or proxy_bypass(server.netloc) or proxy_bypass(server.hostname or ""):
        return urllib3.PoolManager(maxsize=KEPT_OPEN)
    try:
        proxy = urllib3.util.parse_url(address if "://" in address else f"http://{address}")
        login = urllib3.make_headers(proxy_basic_auth=unquote(proxy.auth) if proxy.auth else None)
        without_login = proxy._replace(auth=None).url
        return urllib3.ProxyManager(without_login, proxy_headers=login, maxsize=KEPT_OPEN)
    except ValueError:
        setting = f"{server.scheme.upper()}_PROXY"  # and not its value, which may hold a password
        raise ConnectionError(f"{setting} must be an http:// or https:// address.") from None


def failure(url: str, pool: urllib3.PoolManager, error: HTTPError) -> ConnectionError:
    cause = error.reason if isinstance(error, MaxRetryError) else error
    way = f"{url} through the proxy {pool.proxy}" if pool.proxy else url
    if isinstance(cause, SSLError):
        advice = "SSL_CERT_FILE names the certificates that are trusted."
        return ConnectionError(f"No secure connection to {way}: {cause}. {advice}")
    if isinstance(cause, ProxyError):
        return ConnectionError(f"No answer from {way}: {cause.original_error}")
    return ConnectionError(f"No answer from {way}. Is Cardtable running? {cause}")
