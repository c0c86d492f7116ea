"""Words for a webhook. They are added as it is sent, so that no stored sentence holds a name."""

from typing import Any

from msgspec import Raw, Struct, json

from engine.migrations import with_old_rules
from engine.setup import find_game, not_installed, read_options
from engine.words.language import Language
from service.errors import NotInstalled
from service.tables.webhooks import WebhookSeat
from service.text.narrator import TableNarrator


class _Data(Struct):
    game: str
    version: int
    seats: list[WebhookSeat]
    options: dict[str, Any] = {}
    events: list[Raw] = []


class _Webhook(Struct):
    data: _Data


def narrated(payload: bytes, language: Language) -> bytes:
    data = json.decode(payload, type=_Webhook).data
    if not data.events:
        return payload
    if lacking := not_installed(data.game, data.options):
        raise NotInstalled(lacking, data.version)
    options = read_options(find_game(data.game), with_old_rules(data.game, data.options))
    narrator = TableNarrator(language, data.game, data.seats, viewer=None)
    webhook = json.decode(payload)
    webhook["data"]["events"] = narrator.events(data.events, options, are_latest=True)
    return json.encode(webhook)
