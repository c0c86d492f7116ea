"""A client that does what the docs ask of every client: send it again, with the same key."""

from contextlib import suppress

import requests

from tests.support.client import Api, new_key
from tests.support.processes import eventually


class PatientApi(Api):
    def request(self, method, path, token=None, *, key=None, **more):
        key = key or (new_key() if method == "POST" else None)

        def attempt():
            with suppress(requests.RequestException):
                response = Api.request(self, method, path, token, key=key, **more)
                return [] if response.status_code == 503 else [response]

        return eventually(attempt, timeout=90)[0]

    def follow(self, table, who="spectator"):
        """Every update of a table's stream, which is resumed wherever it breaks off."""
        last_id = "0"
        while True:
            resuming = {"Last-Event-ID": last_id}
            with suppress(requests.RequestException), table.stream(who, headers=resuming) as stream:
                for frame in stream:
                    if frame["event"] == "end":
                        return
                    last_id = frame["id"]
                    yield frame["data"]
