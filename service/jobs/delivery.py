"""Posting a webhook to its receiver, and heeding the answer, as Standard Webhooks specifies."""

import hmac
import time
from base64 import b64encode
from contextlib import suppress
from urllib.parse import unquote_to_bytes, urlsplit

import gevent
import urllib3
from msgspec import Struct

from service.platforms import WebhookEndpoint

THROTTLE_S = 1.0
LONGEST_RETRY_AFTER_S = 3_600.0

_GONE = 410
_OVERLOADED = (429, 502, 504)


class Failure(Struct, frozen=True):
    reason: str
    was_sent: bool = True
    is_final: bool = False
    wait_ms: int = 0  # how long the receiver is to be left alone


class Receiver:
    """What it has asked for, a pause or an end, is known to this worker alone."""

    def __init__(self, endpoint: WebhookEndpoint, connections: int, timeout_s: float) -> None:
        self._secrets = endpoint.secrets
        self._url, self._login = _split_off_login(endpoint.url)
        self._timeout_s = timeout_s
        self._http = urllib3.PoolManager(maxsize=connections, retries=False)
        self._is_gone = False
        self._quiet_until = 0.0

    def post(self, webhook_id: str, payload: bytes) -> Failure | None:
        """What went wrong, if anything did."""
        if self._is_gone:
            return Failure(f"an earlier status {_GONE}", was_sent=False)
        if wait_ms := self._wait_ms():
            return Failure("the receiver asked for a pause", was_sent=False, wait_ms=wait_ms)
        try:
            # One limit for the whole exchange, which a receiver that drips bytes cannot stretch.
            with gevent.Timeout(self._timeout_s, TimeoutError):
                response = self._exchange(payload, self._headers(webhook_id, payload))
        except (urllib3.exceptions.HTTPError, OSError) as error:
            # Its text would repeat the URL, which may hold a secret.
            return Failure(type(error).__name__)
        if 200 <= response.status < 300:
            return None
        if response.status == _GONE:
            self._is_gone = True
            return Failure(f"status {_GONE}, so no more are sent until a restart", is_final=True)
        self._quiet_until = max(self._quiet_until, time.monotonic() + _pause_s(response))
        return Failure(f"status {response.status}", wait_ms=self._wait_ms())

    def _wait_ms(self) -> int:
        return max(0, int((self._quiet_until - time.monotonic()) * 1000))

    def _headers(self, webhook_id: str, payload: bytes) -> dict[str, str]:
        timestamp = str(int(time.time()))
        signed = f"{webhook_id}.{timestamp}.".encode() + payload
        digests = (hmac.digest(secret, signed, "sha256") for secret in self._secrets)
        return {
            "content-type": "application/json",
            "user-agent": "Cardtable",
            "webhook-id": webhook_id,
            "webhook-timestamp": timestamp,
            "webhook-signature": " ".join(f"v1,{b64encode(each).decode()}" for each in digests),
            **self._login,
        }

    def _exchange(self, payload: bytes, headers: dict[str, str]) -> urllib3.BaseHTTPResponse:
        response = self._http.request(
            "POST", self._url, body=payload, headers=headers, redirect=False, preload_content=False
        )
        # A short answer read to its end frees the connection for reuse. A long one is cut off.
        response.read(4096, decode_content=False)
        response.close()
        response.release_conn()
        return response


def _split_off_login(url: str) -> tuple[str, dict[str, str]]:
    """The URL without its `user:password@`, and the header that carries those."""
    parts = urlsplit(url)
    login, _, host = parts.netloc.rpartition("@")
    if not login:
        return url, {}
    basic = b64encode(unquote_to_bytes(f"{parts.username}:{parts.password or ''}")).decode()
    return parts._replace(netloc=host).geturl(), {"authorization": f"Basic {basic}"}


def _pause_s(response: urllib3.BaseHTTPResponse) -> float:
    with suppress(urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
        if asked := urllib3.Retry().get_retry_after(response):
            return min(asked, LONGEST_RETRY_AFTER_S)
    return THROTTLE_S if response.status in _OVERLOADED else 0.0
