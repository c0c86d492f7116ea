"""The messages of a socket. Each is admitted, charged and reported as a request is."""

from socket import socket
from time import monotonic, perf_counter
from typing import Any

import gevent
from msgspec import Raw, json
from websockets.frames import CloseCode

from engine.fields import Seat
from service import logs
from service.access.idempotency import IdempotencyKey
from service.access.roles import Caller, Role
from service.actions import games
from service.actions.transaction import Result, transact
from service.api import bodies, callers, reporting
from service.api.call import Call
from service.api.problems import problem_for
from service.api.schemas.requests import SocketRequest, is_message_id
from service.errors import ApiError, Code, invalid
from service.limits import Load, current_account
from service.push.followers import Follower
from service.push.websocket import WebSocket
from service.store.errors import StoreUnavailable
from service.views.responses import Problem, SocketMessage

MOST_FOLLOWS = 100
IDLE_S = 30.0  # with no follow and no message
RETRY_AFTER_S = 1.0

# Their names in logs and metrics.
OPERATIONS = {"move": "makeMove", "follow": "followTable", "unfollow": "unfollowTable"}

_SCHEMA = SocketRequest()


class Session:
    """It handles one message after another, in the order in which they came."""

    def __init__(self, call: Call) -> None:
        self.services, self.account, self.language = call.services, call.account, call.language
        self.follows: dict[Any, _Follow] = {}
        self._sender = call.caller
        self._busy_at = monotonic()

    def run(self, client: socket) -> None:
        feeds = self.services.feeds
        # A message that is merely too large is refused like a body. Far beyond that, it closes.
        self.socket = WebSocket(client, 4 * bodies.MAX_BYTES, bodies.READ_TIMEOUT_S, self._resume)
        feeds.on_close.add(self._send_elsewhere)
        try:
            for message in self.socket.messages():
                if message is not None:
                    self._answer(message)
                if message is not None or self.follows:
                    self._busy_at = monotonic()
                elif monotonic() - self._busy_at >= IDLE_S:
                    self.socket.close(CloseCode.NORMAL_CLOSURE, "It was idle, with no follow.")
        finally:
            feeds.on_close.remove(self._send_elsewhere)
            for follow in list(self.follows.values()):
                follow.end(by_client=True)

    def send(self, message: SocketMessage) -> None:
        self.socket.send(json.encode(message))

    def send_result(self, id: Any, version: int | None, problem: Problem | None = None) -> None:
        self.send(SocketMessage("result", id, problem.status if problem else 200, version, problem))

    def _answer(self, data: bytes) -> None:
        began, id, operation = perf_counter(), None, "other"
        request: dict[str, Any] = {}
        logs.use_request_id()
        current_account.set(self.account)
        try:
            document = _read(data)
            if type(document) is dict and is_message_id(document.get("id")):
                id = document["id"]
            request = _SCHEMA.load(document)
            operation = OPERATIONS[request["type"]]
            self._do(request)
            problem = None
        except Exception as error:
            problem = problem_for(error, self.language, operation)
        try:
            self.account.settle(problem.status if problem else 200, len(data))
        except ApiError as error:
            problem = problem_for(error, self.language, operation)
        if problem:
            self.send_result(id, None, problem)
        status = problem.status if problem else 200
        reporting.report(operation, reporting.SOCKET, status, began, request.get("table_id"))

    def _do(self, request: dict[str, Any]) -> None:
        if request["type"] == "move":
            self._move(request)
        elif request["type"] == "follow":
            self._follow(request)
        else:
            if follow := self.follows.get(request["id"]):
                follow.end(by_client=True)
            self.send_result(request["id"], None)

    def _move(self, request: dict[str, Any]) -> None:
        self.account.admit(Load.PLAY, will_store=True)
        caller, move = self._caller(request, Role.SEAT), games.Submission.of(request)
        given = request.get("idempotency_key", "")
        key = IdempotencyKey.of(given, caller.digest, caller.secret, (move,))
        result = games.make_move(self.services.store, request["table_id"], caller, move, key)
        self.send_result(request["id"], result.snapshot.last_version)

    def _follow(self, request: dict[str, Any]) -> None:
        if request["id"] in self.follows:
            raise invalid(("id", "Another follow on this socket has it. Unfollow that first."))
        if len(self.follows) >= MOST_FOLLOWS:
            detail = f"A socket has at most {MOST_FOLLOWS} follows. Unfollow one, or open another."
            raise ApiError(Code.LIMIT_REACHED, detail)
        self.account.admit(Load.PLAY)
        store, caller, after = self.services.store, self._caller(request), request.get("after")
        first = transact(store, request["table_id"], caller, after=after, to_follow=True)
        follow = self.follows[request["id"]] = _Follow(self, request, first, caller)
        try:
            follow.begin(first)
        except Exception:
            follow.end(by_client=False)
            raise

    def _caller(self, request: dict[str, Any], role: Role | None = None) -> Caller:
        """The API key is looked up each time, since a socket can outlast it."""
        if self._sender.platform:
            callers.holder_of_key(self._sender.api_key, self.services)
        return callers.caller_in(request, self._sender, role)

    def _resume(self) -> None:
        for follow in self.follows.values():
            self.services.feeds.resume(follow)

    def _send_elsewhere(self) -> None:
        self.socket.close(CloseCode.SERVICE_RESTART, "This instance is shutting down. Reconnect.")


class _Follow(Follower):
    def __init__(
        self, session: Session, request: dict[str, Any], first: Result, caller: Caller
    ) -> None:
        feeds, account, language = session.services.feeds, session.account, session.language
        wants_presence = request.get("presence", False)
        super().__init__(feeds, first, caller, account, language, wants_presence=wants_presence)
        self._session, self._request_id = session, request["id"]

    @property
    def is_ready(self) -> bool:
        return self._session.socket.is_ready

    def end(self, *, by_client: bool) -> None:
        if self._session.follows.get(self._request_id) is self:
            del self._session.follows[self._request_id]
        self._feeds.remove(self, by_client=by_client)

    def stop(self, error: Exception | None = None) -> None:
        if isinstance(error, StoreUnavailable):  # it goes on by itself when the store is back
            gevent.spawn_later(RETRY_AFTER_S, self._try_again)
        elif error and self._session.follows.get(self._request_id) is self:
            self.end(by_client=False)
            problem = problem_for(error, self._language, OPERATIONS["follow"])
            self._session.send_result(self._request_id, None, problem)

    def send_start(self, version: int) -> None:
        self._session.send_result(self._request_id, version)

    def send_update(self, update: bytes, version: int) -> None:
        self._session.send(SocketMessage("update", self._request_id, update=Raw(update)))

    def send_presence(self, online: list[Seat]) -> None:
        self._session.send(SocketMessage("presence", self._request_id, online=online))

    def send_end(self) -> None:
        self.end(by_client=False)
        self._session.send(SocketMessage("end", self._request_id))

    def _try_again(self) -> None:
        self.is_due = True
        self._feeds.resume(self)


def _read(data: bytes) -> Any:
    if len(data) > bodies.MAX_BYTES:
        detail = f"A message may have at most {bodies.MAX_BYTES // 1024} KiB."
        raise ApiError(Code.BODY_TOO_LARGE, detail)
    return bodies.parse_json(data)
