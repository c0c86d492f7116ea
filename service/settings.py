"""The operator's settings, read from the environment and checked once, at start-up."""

import base64
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.errors import quoted, unknown
from service.platforms import MORE_TOPICS, USUAL_TOPICS, Platform, WebhookEndpoint, key_digest

PREFIX = "CARDTABLE_"
DAY_MS = 86_400_000
LANGUAGE_TAG = r"[A-Za-z]{2,8}([-_][A-Za-z0-9]{1,8}){0,12}\Z"

_PER_PLATFORM = re.compile(
    r"CARDTABLE_(API_KEY|WEBHOOK_(?:URL|SECRET|TOPICS|LANG))_([A-Z0-9_]{1,32})"
)
# Kubernetes sets these in every pod that shares a namespace with a Service named cardtable.
_SERVICE_LINK = re.compile(r"CARDTABLE_(\w+_)?(SERVICE_HOST|SERVICE_PORT|PORT)(_\w+)?")
_ORIGIN = r"(\*|[a-z][a-z0-9+.-]*://[^\s/,]+)/?"
_PEER = r"[^\s,]+:\d{1,5}"
# It must not begin as one of our own paths does, since a proxy may or may not take it off.
_BASE_PATH = re.compile(
    r"(?!/(v1|client|docs|healthz|readyz|metrics)(/|$))(/[\w~-][\w.~-]*)*", re.A
)

Positive = Annotated[int, Meta(ge=1, le=10**9)]
Retention = Annotated[int, Meta(ge=1_000, le=3_650 * DAY_MS)]


class BadSetting(Exception):
    """Its message is one line for the operator, and repeats no secret."""


class Settings(Struct, frozen=True, kw_only=True):
    """Each field is the variable CARDTABLE_<FIELD>, but for `redis_url` and `platforms`."""

    redis_url: str = ""
    platforms: tuple[Platform, ...] = ()

    store_topology: Literal["single", "sentinel", "cluster"] = "single"
    store_options: str = ""
    store_peers: str = ""
    store_replicas: Annotated[int, Meta(ge=0, le=16)] | msgspec.UnsetType = msgspec.UNSET
    sentinel_master: str = "cardtable"
    sentinel_password: str = ""

    rate_limits: Literal["on", "off"] = "on"
    requests_per_token: Positive = 60_000
    requests_per_address: Positive = 3_000
    requests_per_api_key: Positive = 60_000
    wrong_codes_per_address: Positive = 60
    failures_per_address: Positive = 600
    work_per_address: Positive = 24_000
    work_per_api_key: Positive = 120_000
    stored_kib_per_address: Positive = 4_096
    stored_kib_per_api_key: Positive = 32_768
    streams_per_token: Positive = 20
    streams_per_worker: Annotated[int, Meta(ge=1, le=100_000)] = 10_000
    trusted_proxies: Annotated[int, Meta(ge=0, le=8)] = 0
    cors_origins: str = "*"
    base_path: str = ""
    locales: str = ""
    keep_alive_ms: Annotated[int, Meta(ge=1_000, le=3_600_000)] = 75_000

    keep_idle_ms: Retention = 14 * DAY_MS
    keep_finished_ms: Retention = DAY_MS

    metrics_token: str = ""
    log_format: Literal["auto", "json", "text"] = "auto"
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    drain_ms: Annotated[int, Meta(ge=0, le=60_000)] = 0

    @property
    def is_limited(self) -> bool:
        return self.rate_limits == "on"


VARIABLES = {
    PREFIX + name.upper(): name
    for name in Settings.__struct_fields__
    if name not in ("redis_url", "platforms")
}


def split_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def read_settings(environ: Mapping[str, str]) -> Settings:
    given = {name: value.strip() for name, value in environ.items() if value.strip()}
    values = {
        VARIABLES[name]: converted(name, value, Settings.__annotations__[VARIABLES[name]])
        for name, value in given.items()
        if name in VARIABLES
    }
    for name in given:
        known = name in VARIABLES or _PER_PLATFORM.fullmatch(name) or _SERVICE_LINK.fullmatch(name)
        if name.startswith(PREFIX) and not known:
            raise BadSetting(unknown("setting", name, [*VARIABLES, f"{PREFIX}API_KEY_<NAME>"]))
    settings = Settings(redis_url=given.get("REDIS_URL", ""), platforms=_platforms(given), **values)
    _check_each(settings.store_peers, _PEER, "STORE_PEERS", "host:port")
    _check_each(settings.cors_origins, f"none|{_ORIGIN}", "CORS_ORIGINS", "https://app.example")
    if not settings.redis_url and (settings.store_topology != "single" or settings.store_replicas):
        raise BadSetting("Sentinel, Cluster and replicas need REDIS_URL to name the store.")
    base_path = settings.base_path.rstrip("/")
    if not _BASE_PATH.fullmatch(base_path):
        raise BadSetting(f"{PREFIX}BASE_PATH must be like /cards, and none of the service's paths.")
    return replace(settings, base_path=base_path)


def ignored_variables(environ: Mapping[str, str]) -> list[str]:
    """Those that look like Kubernetes' own, but belong to no Service: someone meant a setting."""
    services = [n.removesuffix("SERVICE_HOST") for n in environ if n.endswith("_SERVICE_HOST")]
    links = tuple(service + kind for service in services for kind in ("SERVICE_", "PORT"))
    return [
        name
        for name, value in environ.items()
        if value.strip() and _SERVICE_LINK.fullmatch(name) and not _PER_PLATFORM.fullmatch(name)
        if not name.startswith(links)
    ]


def converted(variable: str, text: str, declared: Any) -> Any:
    try:
        return msgspec.convert(text if declared is str else text.lower(), declared, strict=False)
    except msgspec.ValidationError:
        kind: Any = msgspec.inspect.type_info(declared)
        choices = getattr(kind, "values", None)
        wanted = " or ".join(choices) if choices else f"a whole number from {kind.ge} to {kind.le}"
        raise BadSetting(f"{variable} must be {wanted}, not {quoted(text)}.") from None


def _check_each(text: str, pattern: str, name: str, example: str) -> None:
    for item in split_list(text):
        if not re.fullmatch(pattern, item, re.IGNORECASE):
            raise BadSetting(f"{PREFIX}{name} lists {quoted(item)}, which is not like {example}.")


def _platforms(given: Mapping[str, str]) -> tuple[Platform, ...]:
    names = sorted({found[2] for found in map(_PER_PLATFORM.fullmatch, given) if found})
    platforms = tuple(_platform(name, given) for name in names)
    digests = [digest for platform in platforms for digest in platform.key_digests]
    if len(set(digests)) < len(digests):
        raise BadSetting(f"Two {PREFIX}API_KEY_* values are the same. Give each its own.")
    return platforms


def _platform(name: str, given: Mapping[str, str]) -> Platform:
    key, url, secret = (f"{PREFIX}{v}_{name}" for v in ("API_KEY", "WEBHOOK_URL", "WEBHOOK_SECRET"))
    secrets = tuple(split_list(given.get(key, "")))
    if not secrets or not all(re.fullmatch(r"[!-~]{16,}", each) for each in secrets):
        raise BadSetting(f"{key} must be a secret of at least 16 ASCII characters, with no spaces.")
    digests = tuple(map(key_digest, secrets))
    topics, lang = (f"{PREFIX}WEBHOOK_{v}_{name}" for v in ("TOPICS", "LANG"))
    if given.keys().isdisjoint((url, secret, topics, lang)):
        return Platform(name.lower(), digests)
    address = webhook_url(url, given.get(url, ""))
    signing_keys = tuple(map(_signing_key, given.get(secret, "").replace(",", " ").split()))
    if min(map(len, signing_keys), default=0) < 24:
        raise BadSetting(f"{secret} must be whsec_ and then at least 24 bytes in base64.")
    endpoint = WebhookEndpoint(
        address,
        signing_keys,
        webhook_topics(topics, given.get(topics, "")),
        webhook_lang(lang, given.get(lang, "")),
    )
    return Platform(name.lower(), digests, endpoint)


def webhook_url(setting: str, text: str) -> str:
    with suppress(ValueError):
        url = urlsplit(text)
        has_host = re.fullmatch(r"\S+", url.hostname or "") and url.port != 0
        if url.scheme in ("http", "https") and has_host and text.isprintable():
            return text.strip()
    raise BadSetting(f"{setting} must be an http:// or https:// URL.")


def webhook_topics(setting: str, text: str) -> tuple[str, ...]:
    chosen = tuple(dict.fromkeys((*USUAL_TOPICS, *split_list(text.lower()))))
    for topic in chosen:
        if topic not in USUAL_TOPICS + MORE_TOPICS:
            raise BadSetting(f"{setting}: {unknown('topic', topic, MORE_TOPICS)}")
    return chosen


def webhook_lang(setting: str, text: str) -> str:
    if text and not re.match(LANGUAGE_TAG, text):
        raise BadSetting(f"{setting} must be a language's tag, as es, not {quoted(text)}.")
    return text


def _signing_key(text: str) -> bytes:
    try:
        return base64.b64decode(text.removeprefix("whsec_"), validate=True)
    except ValueError:
        return b""
