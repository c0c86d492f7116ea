"""Idempotency: a request with a key leaves a receipt in the same commit as its effect."""

import secrets
from hashlib import sha256

import msgspec
from msgspec import Struct

from engine.fields import Instant, Seat
from service.tables import tokens
from service.tables.errors import Code, Refused
from service.tables.model import unreadable

TOKENS_REPEAT_MS = 10 * 60_000

_canonical = msgspec.json.Encoder(order="sorted").encode


def fingerprint(request: object) -> str:
    return sha256(_canonical(request)).hexdigest()[:16]


class Receipt(Struct, frozen=True, array_like=True, omit_defaults=True):
    fingerprint: str
    version: int
    at: Instant
    salt: str = ""  # of the tokens that the request gave out
    seat: Seat = 0  # that a join took


class Once(Struct, frozen=True):
    """A request's claim to happen only once. With no key it has no name, and leaves no receipt."""

    name: str  # what its receipt is stored under
    fingerprint: str
    secret: str  # from which its tokens are derived

    @classmethod
    def of(cls, key: str, scope: str, credential: str, request: object) -> "Once":
        if not key:
            return cls("", "", secrets.token_hex(32))
        return cls(tokens.digest(scope, key), fingerprint(request), f"{credential}\0{key}")

    def repeats(self, stored: bytes, now: Instant) -> Receipt | None:
        """The receipt that this key left, unless it gave out tokens too long ago."""
        try:
            receipt = msgspec.json.decode(stored, type=Receipt)
        except msgspec.DecodeError:
            raise unreadable("One of its receipts is damaged.") from None
        if receipt.salt and now - receipt.at > TOKENS_REPEAT_MS:
            return None
        if receipt.fingerprint != self.fingerprint:
            raise Refused(
                Code.IDEMPOTENCY_KEY_REUSED,
                "This idempotency key was used for a different request. Use a new key for each.",
            )
        return receipt

    def token(self, salt: str, purpose: str) -> str:
        return tokens.derive(self.secret, salt, purpose)


NO_KEY = Once("", "", "")  # for a request that gives out no tokens
