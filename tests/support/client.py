"""The API as the tests use it. Every response is held to the contract on its way in."""

import json
import random
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.support.contract import check_response, check_shape

BOT = {"kind": "bot"}
OPEN = {"kind": "open"}
ADAPTERS = {}  # by their URLs, the applications that run in this process


def new_key():
    return str(uuid.uuid4())


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status, code):
    assert (response.status_code, response.json().get("code")) == (status, code), response.text
    return response.json()


def types_of(update):
    return [event["type"] for event in update["events"]]


def undated(view):
    return {name: value for name, value in view.items() if not name.endswith("_at")}


def at_once(*actions):
    """Each action's result, after they were all let go at the same moment."""
    start = threading.Barrier(len(actions))

    def run(action):
        start.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


class Api:
    """Sends each request to one of its instances at random."""

    def __init__(self, *urls, api_key=None, is_checked=True):
        self.urls = urls
        self._is_checked = is_checked
        self._api_key = api_key

    def request(self, method, path, token=None, *, key=None, headers=None, **more):
        given = {
            "Authorization": token and f"Bearer {token}",
            "X-API-Key": self._api_key,
            "Idempotency-Key": key,
            **(headers or {}),
        }
        url = random.choice(self.urls)
        with requests.Session() as session:
            session.trust_env = False
            if url in ADAPTERS:
                session.mount(url, ADAPTERS[url])
            stream = path.endswith("/stream")
            response = session.request(
                method, url + path, headers=given, timeout=40, stream=stream, **more
            )
        if self._is_checked:
            check_response(response)
        return response

    def get(self, path, token=None, *, headers=None, **query):
        return self.request("GET", path, token, headers=headers, params=query)

    def post(self, path, body=None, token=None, **more):
        return self.request("POST", path, token, json=body, **more)

    def create(self, game="go_fish", seats=2, *, key=None, **fields):
        body = {"game": game, "seats": [{}] * seats if isinstance(seats, int) else seats, **fields}
        created = ok(self.post("/v1/tables", body, key=key), 201)
        return Table(self, created)

    def join(self, code, *, key=None, headers=None, **fields):
        return self.post("/v1/join", {"code": code, **fields}, key=key, headers=headers)


class Table:
    """`who` is a seat's number, "host", "spectator", or a token itself."""

    def __init__(self, api, created):
        self.api = api
        self.created = created
        self.id = created["table"]["id"]
        self.path = f"/v1/tables/{self.id}"
        self.code = created["join_code"]
        self.tokens = {each["seat"]: each["token"] for each in created["seat_tokens"]}
        self.tokens |= {"host": created["host_token"], "spectator": created["spectator_token"]}

    def via(self, api):
        """The same table, reached through other instances."""
        twin = Table(api, self.created)
        twin.tokens = self.tokens
        return twin

    def get(self, suffix="", who="spectator", **more):
        return self.api.get(self.path + suffix, self.tokens.get(who, who), **more)

    def post(self, suffix, who, body=None, **more):
        return self.api.post(self.path + suffix, body, self.tokens.get(who, who), **more)

    def delete(self, who="host"):
        return self.api.request("DELETE", self.path, self.tokens.get(who, who))

    def amend(self, who="host", *, key=None, **terms):
        return self.api.request("PATCH", self.path, self.tokens.get(who, who), json=terms, key=key)

    def rename(self, seat, name, who="host", **more):
        path, token = f"{self.path}/seats/{seat}", self.tokens.get(who, who)
        return self.api.request("PATCH", path, token, json={"name": name}, **more)

    def remove(self, seat, who="host", **more):
        path, token = f"{self.path}/seats/{seat}", self.tokens.get(who, who)
        return self.api.request("DELETE", path, token, **more)

    def view(self, who="spectator"):
        return ok(self.get("", who))

    def events(self, who="spectator", after=0):
        """Every event after a version, from all pages."""
        page = ok(self.get("/events", who, after=after))
        return page["events"] + (self.events(who, page["cursor"]) if "cursor" in page else [])

    def join(self, **fields):
        joined = ok(self.api.join(self.code, **fields))
        self.tokens[joined["seat"]] = joined["token"]
        return joined

    def move(self, who, move, *, key=None, **fields):
        move = {"type": move} if isinstance(move, str) else move
        return self.post("/moves", who, {"move": move, **fields}, key=key)

    def step(self):
        """Play the hint of the first player that the table waits for, if there is one."""
        view = self.view()
        for seat in view["waiting_for"]:
            if view["seats"][seat]["kind"] == "player" and (hint := self.get("/hint", seat)).ok:
                return self.move(seat, hint.json()["move"], version=hint.json()["version"])
        return self.get("/events", after=view["version"], wait=5)

    def play_out(self):
        while (view := self.view())["status"] == "playing":
            self.step()
        return view

    def stream(self, who="spectator", **more):
        return EventStream(self.get("/stream", who, **more))


class EventStream:
    def __init__(self, response):
        assert response.status_code == 200, response.text
        self._response = response
        self._lines = response.iter_lines(chunk_size=None, delimiter=b"\n\n")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._response.close()

    def __iter__(self):
        return self

    def __next__(self):
        """The next frame that is an event, with its data parsed."""
        for block in self._lines:
            frame = dict(line.split(": ", 1) for line in block.decode().split("\n") if line)
            if "event" in frame:
                frame["data"] = json.loads(frame["data"])
                if frame["event"] == "update":
                    check_shape("Update", frame["data"])
                return frame
        raise StopIteration
