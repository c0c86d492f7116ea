"""Posting a webhook to its receiver, as Standard Webhooks specifies."""

import hmac
import time
from base64 import b64encode
from contextlib import suppress
from urllib.parse import unquote_to_bytes, urlsplit
from urllib.request import getproxies_environment, proxy_bypass

import gevent
import urllib3
from urllib3 import exceptions

from service.platforms import WebhookEndpoint
from service.store.receivers import Answer

TIMEOUT_S = 5.0
THROTTLE_S = 1.0
LONGEST_RETRY_AFTER_S = 3_600.0

_OVERLOADED = (429, 502, 504)
# An error's own text would repeat the URL, which may hold a secret. The first that fits is said.
_CAUSES = {
    exceptions.ProxyError: "The proxy could not be reached, or refused the connection.",
    exceptions.NameResolutionError: "The receiver's host name was not found.",
    exceptions.NewConnectionError: "No connection could be made to the receiver.",
    exceptions.SSLError: "TLS failed. Check the receiver's certificate.",
    TimeoutError: "The receiver did not answer in time.",
    Exception: "The connection ended with no valid answer.",
}


class Connections:
    """Those of one worker to one endpoint."""

    def __init__(self, endpoint: WebhookEndpoint, most: int = 1) -> None:
        self.endpoint = endpoint
        self._url, self._login = _split_off_login(endpoint.url, "authorization")
        self._most = most
        self._http: urllib3.PoolManager | None = None

    def post(self, webhook_id: str, payload: bytes) -> tuple[Answer, int]:
        """The answer, and for how many milliseconds the receiver asks to be left alone."""
        try:
            # One limit for the whole exchange, which a receiver that drips bytes cannot stretch.
            with gevent.Timeout(TIMEOUT_S, TimeoutError):
                response = self._exchange(payload, self._headers(webhook_id, payload))
        except (exceptions.HTTPError, OSError) as error:
            return Answer(error=_cause_of(error)), 0
        if 200 <= response.status < 300:
            return Answer(response.status), 0
        answer = Answer(response.status, f"The receiver answered {response.status}.")
        return answer, int(_pause_s(response) * 1000)

    def close(self) -> None:
        if self._http:
            self._http.clear()

    def _headers(self, webhook_id: str, payload: bytes) -> dict[str, str]:
        timestamp = str(int(time.time()))
        signed = f"{webhook_id}.{timestamp}.".encode() + payload
        digests = (hmac.digest(secret, signed, "sha256") for secret in self.endpoint.secrets)
        return {
            "content-type": "application/json",
            "user-agent": "Cardtable",
            "webhook-id": webhook_id,
            "webhook-timestamp": timestamp,
            "webhook-signature": " ".join(f"v1,{b64encode(each).decode()}" for each in digests),
            **self._login,
        }

    def _exchange(self, payload: bytes, headers: dict[str, str]) -> urllib3.BaseHTTPResponse:
        self._http = self._http or _pool_for(self._url, self._most)
        response = self._http.request(
            "POST", self._url, body=payload, headers=headers, redirect=False, preload_content=False
        )
        # A short answer read to its end frees the connection for reuse. A long one is cut off.
        response.read(4096, decode_content=False)
        response.close()
        response.release_conn()
        return response


def _pool_for(url: str, size: int) -> urllib3.PoolManager:
    """Through the proxy that HTTPS_PROXY or HTTP_PROXY names, unless NO_PROXY exempts the host."""
    parts, proxies = urlsplit(url), getproxies_environment()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or any(map(proxy_bypass, (parts.netloc, parts.hostname or ""))):
        return urllib3.PoolManager(maxsize=size, retries=False)
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    proxy, login = _split_off_login(proxy, "proxy-authorization")
    return urllib3.ProxyManager(proxy, proxy_headers=login, maxsize=size, retries=False)


def _split_off_login(url: str, header: str) -> tuple[str, dict[str, str]]:
    """The URL without its `user:password@`, and the header that carries those."""
    parts = urlsplit(url)
    login, _, host = parts.netloc.rpartition("@")
    if not login:
        return url, {}
    basic = b64encode(unquote_to_bytes(f"{parts.username}:{parts.password or ''}")).decode()
    return parts._replace(netloc=host).geturl(), {header: f"Basic {basic}"}


def _cause_of(error: Exception) -> str:
    causes = (error, error.__context__)  # urllib3 wraps what interrupts it
    return next(text for kind, text in _CAUSES.items() if any(isinstance(e, kind) for e in causes))


def _pause_s(response: urllib3.BaseHTTPResponse) -> float:
    with suppress(exceptions.InvalidHeader, ValueError, OverflowError):
        if asked := urllib3.Retry().get_retry_after(response):
            return min(asked, LONGEST_RETRY_AFTER_S)
    return THROTTLE_S if response.status in _OVERLOADED else 0.0
