"""What a handler is given: its request, with the caller, the language and the account."""

from flask import Request

from engine.words.language import Language
from service.access.idempotency import IdempotencyKey
from service.access.roles import Caller
from service.actions.transaction import Result
from service.api.schemas.requests import KEY_LENGTH
from service.bootstrap import Services
from service.connection import Connection
from service.errors import invalid
from service.limits import Account
from service.views import render
from service.views.responses import TableView

SECRET_KEY_LENGTH = 16


class Call:
    """path.py fills it in."""

    __slots__ = ("account", "caller", "language", "request", "services", "store")

    caller: Caller
    account: Account  # unless its operation is free

    def __init__(self, request: Request, services: Services) -> None:
        self.request, self.services, self.store = request, services, services.store
        self.language: Language | None = None

    @property
    def connection(self) -> Connection | None:
        """None under any server but our own."""
        found: Connection | None = self.request.environ.get("gunicorn.socket")
        return found

    @property
    def key_header(self) -> str:
        key: str = self.request.environ.get("HTTP_IDEMPOTENCY_KEY", "").strip()
        if len(key) > KEY_LENGTH:
            raise invalid(("Idempotency-Key", f"Must have at most {KEY_LENGTH} characters."))
        return key

    def key(self, *what: object) -> IdempotencyKey:
        """The request's idempotency key, tied to its caller and to `what` it asks for."""
        return IdempotencyKey.of(self.key_header, self.caller.digest, self.caller.secret, what)

    def secret_key(self, *what: object) -> IdempotencyKey:
        """The same, for a request whose repeat gives tokens to anyone who knows the key."""
        if 0 < len(self.key_header) < SECRET_KEY_LENGTH:
            advice = f"use {SECRET_KEY_LENGTH} random characters or more, as a UUID."
            raise invalid(("Idempotency-Key", f"Here it is a secret: {advice}"))
        # Tied to the platform and not to its secret, so that a repeat survives a rotation.
        scope = self.caller.digest if self.caller.player_id else self.caller.platform or ""
        return IdempotencyKey.of(self.key_header, scope, "", what)

    def view(self, result: Result) -> TableView:
        return render.table_view(result, self.language)
