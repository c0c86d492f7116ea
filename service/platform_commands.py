"""`cardtable platform`: the operator's commands for platforms that are kept in the store."""

import os
import re
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_bytes
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, urlsplit

import click
from msgspec.structs import replace

from engine.errors import quoted
from service import settings
from service.platforms import Platform, WebhookEndpoint, key_id
from service.settings import BadSetting

if TYPE_CHECKING:
    from service.actions.platforms import PlatformAdmin
    from service.bootstrap import Services

_BUDGETS = ("requests", "work", "stored_kib")
_MOST_SECRETS = 5


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """Every refusal is one line."""
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            raise click.ClickException(error.format_message()) from None
        except BadSetting as error:
            raise click.ClickException(str(error)) from None


def _name(text: str) -> str:
    if not re.fullmatch(r"\w[\w-]{0,31}", text, re.ASCII):
        raise BadSetting(f"A name is 1 to 32 ASCII letters, digits, _ or -, not {quoted(text)}.")
    return text.lower()


_takes_name = click.argument("name", type=_name)


@click.group(cls=_Commands)
@click.option(
    "--data-dir",
    default=".cardtable",
    type=click.Path(path_type=Path),
    help="That of a running private store, if REDIS_URL is not set.",
)
@click.pass_context
def platform(ctx: click.Context, data_dir: Path) -> None:
    """Add, change and remove platforms, with no restart.

    Run these with the service's settings. When one returns, every instance knows of its change.
    """
    ctx.obj = data_dir


@platform.command()
@_takes_name
def add(name: str) -> None:
    """Add a platform, and print its API key this once."""
    with _admin() as admin:
        click.echo(admin.add(name))


@platform.command("list")
def list_() -> None:
    """Print a line for each platform, with no secret."""
    with _services() as services:
        for each in sorted(services.platforms.all(), key=lambda each: each.name):
            source = "environment" if each.name in services.platforms.from_environment else "stored"
            click.echo(" ".join((each.name, source, *_facts(each))))


@platform.command("set")
@_takes_name
@click.option("--webhook-url", metavar="URL", help="An empty one ends its webhooks.")
@click.option("--webhook-topics", metavar="LIST", help="Beyond the usual three, with commas.")
@click.option("--webhook-lang", metavar="TAG", help="In which table.updated tells its events.")
@click.option("--new-secret", is_flag=True, help="Sign with a new secret, beside the old ones.")
@click.option("--drop-old-secrets", is_flag=True, help="Sign with the newest secret alone.")
@click.option("--requests", metavar="N", help="Its own budget of requests a minute.")
@click.option("--work", metavar="N", help="Its own budget of work a minute.")
@click.option("--stored-kib", metavar="N", help="Its own budget of stored KiB a minute.")
def set_(name: str, **options: Any) -> None:
    """Change a platform's webhook or budgets, and print a signing secret if it gets a new one.

    An empty value brings back the default.
    """
    given = {option: value for option, value in options.items() if value not in (None, False)}
    if not given:
        raise BadSetting("Give something to set. --help lists the options.")
    budgets = {each: _budget(each, given.pop(each)) for each in _BUDGETS if each in given}
    secret, is_secret_used = token_bytes(32), False

    def edit(old: Platform) -> Platform:
        nonlocal is_secret_used
        webhook = _edited(old.webhook, secret, **given) if given else old.webhook
        is_secret_used = webhook is not None and secret in webhook.secrets
        return replace(old, webhook=webhook, **budgets)

    with _admin() as admin:
        admin.edit(name, edit)
    if is_secret_used:
        click.echo(f"whsec_{b64encode(secret).decode()}")


@platform.command()
@_takes_name
def add_key(name: str) -> None:
    """Print a further API key. The others go on working."""
    with _admin() as admin:
        click.echo(admin.add_key(name))


@platform.command()
@_takes_name
@click.argument("key", required=False)
def remove_key(name: str, key: str | None) -> None:
    """End an API key: KEY, or the one whose id that is, or else the oldest."""
    with _admin() as admin:
        admin.remove_key(name, key)


@platform.command()
@_takes_name
def suspend(name: str) -> None:
    """Refuse a platform's keys and tokens, and stop the clocks of its tables."""
    with _admin() as admin:
        admin.suspend(name)


@platform.command()
@_takes_name
def resume(name: str) -> None:
    """End a suspension."""
    with _admin() as admin:
        admin.resume(name)


@platform.command()
@_takes_name
def remove(name: str) -> None:
    """Erase a platform for good, with all its tables and unsent webhooks."""
    with _admin() as admin:
        click.echo(f"Removed {name}. Tables erased: {admin.remove(name)}.")


def _budget(option: str, text: str) -> int | None:
    flag = f"--{option.replace('_', '-')}"
    return settings.converted(flag, text, settings.Positive) if text else None


def _edited(
    old: WebhookEndpoint | None,
    secret: bytes,
    *,
    webhook_url: str | None = None,
    webhook_topics: str | None = None,
    webhook_lang: str | None = None,
    new_secret: bool = False,
    drop_old_secrets: bool = False,
) -> WebhookEndpoint | None:
    if webhook_url == "" and not (webhook_topics or webhook_lang or new_secret):
        return None
    if webhook_url is not None:
        url = settings.webhook_url("--webhook-url", webhook_url)
        old = replace(old, url=url) if old else WebhookEndpoint(url, ())
    if old is None:
        raise BadSetting("This platform has no webhook yet. Give it a --webhook-url too.")
    secrets = (secret, *old.secrets) if new_secret or not old.secrets else old.secrets
    new = replace(old, secrets=secrets[:1] if drop_old_secrets else secrets)
    if len(new.secrets) > _MOST_SECRETS:
        raise BadSetting(f"At most {_MOST_SECRETS} secrets can sign. Use --drop-old-secrets.")
    if webhook_topics is not None:
        new = replace(new, topics=settings.webhook_topics("--webhook-topics", webhook_topics))
    if webhook_lang is not None:
        new = replace(new, lang=settings.webhook_lang("--webhook-lang", webhook_lang))
    return new


def _facts(each: Platform) -> Iterator[str]:
    yield "suspended" if each.suspended_at else "active"
    yield "keys=" + ",".join(map(key_id, each.key_digests))
    if each.webhook:
        # Its login, its path and its query may all be secrets.
        yield "webhook=" + urlsplit(each.webhook.url).netloc.rpartition("@")[2]
        yield "topics=" + ",".join(each.webhook.topics)
        if each.webhook.lang:
            yield f"lang={each.webhook.lang}"
    yield from (f"{name}={budget}" for name in _BUDGETS if (budget := getattr(each, name)))


@contextmanager
def _services() -> Iterator["Services"]:
    # Only now: gunicorn's master, which also loads this file, must load little before it forks.
    from service.bootstrap import Services
    from service.store.errors import StoreUnavailable

    chosen = settings.read_settings(os.environ)
    if not chosen.redis_url:
        socket = click.get_current_context().obj.expanduser().absolute() / "store.sock"
        if not socket.exists():
            raise BadSetting("Set REDIS_URL, or give the --data-dir of a service that is running.")
        chosen = replace(chosen, redis_url=f"unix://{quote(str(socket))}", store_options="")
    services = Services(chosen)
    try:
        yield services
    except StoreUnavailable as error:
        raise BadSetting(error.for_the_operator()) from None
    finally:
        services.client.topology.close()


@contextmanager
def _admin() -> Iterator["PlatformAdmin"]:
    from service.actions.platforms import PlatformAdmin

    with _services() as services:
        yield PlatformAdmin(
            services.platforms,
            services.outboxes,
            services.receivers,
            services.usage,
            services.store,
        )
