"""Requests that are repeated until they are answered, and never take effect twice."""

import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode, urlsplit
from uuid import uuid4

import urllib3
from msgspec import DecodeError, json

from cardtable.client.connections import failure, new_pool
from engine.arguments import wrong_type

Json = dict[str, Any]

LONGEST_WAIT_S = 25
TRANSIENT = (429, 502, 503, 504)
MOST_RETRIES = 64  # about two minutes

_PATIENT = urllib3.Retry(
    total=MOST_RETRIES,
    allowed_methods=None,  # all of them, since every change carries an idempotency key
    status_forcelist=TRANSIENT,
    raise_on_status=False,
    backoff_factor=0.05,
    backoff_jitter=0.1,
    backoff_max=2,
)
# An address that has never answered is more likely mistyped than restarting.
_AT_FIRST = _PATIENT.new(connect=6, read=6, other=1)
_TIMEOUT = urllib3.Timeout(connect=5, read=LONGEST_WAIT_S + 15)


class ApiError(Exception):
    """The service's refusal. `code` is stable, and `problem` is the whole answer."""

    def __init__(self, problem: Json) -> None:
        super().__init__(problem)
        self.problem = problem
        self.status: int = problem["status"]
        self.code: str = problem["code"]

    def __str__(self) -> str:
        return f"{self.status} {self.code}: {self.problem.get('detail')}"


class Credentials(NamedTuple):
    """With neither, a request is made with the API key alone, or anonymously."""

    token: str | None = None
    player_id: str | None = None


NOBODY = Credentials()


class Transport:
    def __init__(self, url: str, api_key: str | None) -> None:
        if not isinstance(url, str) or urlsplit(url.strip()).scheme not in ("http", "https"):
            raise wrong_type("url", "an address such as http://127.0.0.1:8000", url)
        self.url = url.strip().rstrip("/").removesuffix("/v1")
        self.api_key = api_key.strip() if api_key else None
        self._pool, self._pid = new_pool(self.url), os.getpid()
        self._retries = _AT_FIRST

    def close(self) -> None:
        self._pool.clear()

    def request(
        self,
        method: str,
        path: str,
        body: Mapping[str, Any] | None = None,
        credentials: Credentials = NOBODY,
        *,
        key: str | None = None,
        repeat_status: int | None = None,
    ) -> Any:
        """`repeat_status` is the refusal that a retry gets if the first try went through."""
        response = self._send(method, path, body, credentials, key)
        was_retried = response.retries and response.retries.history
        if response.status == 204 or (was_retried and response.status == repeat_status):
            return None
        return self._answer_in(response)

    def text(self, path: str, credentials: Credentials) -> urllib3.BaseHTTPResponse:
        """The answer of a route that gives plain text."""
        response = self._send("GET", path, None, credentials, None)
        if response.status != 200:
            self._answer_in(response)  # which raises the refusal
        return response

    def _send(
        self,
        method: str,
        path: str,
        body: Mapping[str, Any] | None,
        credentials: Credentials,
        key: str | None,
    ) -> urllib3.BaseHTTPResponse:
        headers = self._headers(credentials)
        if method != "GET":
            headers["Idempotency-Key"] = key or str(uuid4())
        if body is not None:
            headers["Content-Type"] = "application/json"
        if self._pid != os.getpid():  # after a fork, the open connections are the parent's
            self._pool, self._pid = new_pool(self.url), os.getpid()
        try:
            response = self._pool.request(
                method,
                self.url + path,
                body=None if body is None else json.encode(body),
                headers=headers,
                timeout=_TIMEOUT,
                retries=self._retries,
                redirect=False,  # or the API key could follow it to another host
            )
        except urllib3.exceptions.HTTPError as error:
            raise failure(self.url, self._pool, error) from error
        self._retries = _PATIENT
        return response

    def _headers(self, credentials: Credentials) -> dict[str, str]:
        headers = {"Accept-Encoding": "gzip"}
        if self.api_key:
            headers["X-API-Key"] = self.api_key
        if credentials.token is not None:
            headers["Authorization"] = f"Bearer {credentials.token}"
        if credentials.player_id is not None:
            headers["Cardtable-Player"] = escaped(credentials.player_id)
        return headers

    def _answer_in(self, response: urllib3.BaseHTTPResponse) -> Any:
        with suppress(DecodeError):
            answer = json.decode(response.data)
            if response.status < 300:
                return answer
            if isinstance(answer, dict) and {"status", "code"} <= answer.keys():
                raise ApiError(answer)
        raise ConnectionError(f"{self.url} answered {response.status}, but not as Cardtable does.")


def escaped(segment: object) -> str:
    # Dots too, or an id of ".." would be a step up the path.
    return quote(str(segment), safe="").replace(".", "%2E")


def query(**parameters: object) -> str:
    given = {name: value for name, value in parameters.items() if value is not None}
    return "?" + urlencode({n: str(v).lower() if type(v) is bool else v for n, v in given.items()})
