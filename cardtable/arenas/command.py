"""`cardtable arena`: its arguments as they are typed, and its output."""

import json
import os
import pkgutil
import sys
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import Any

import click

from cardtable.arenas.game import BotFailed, OnIllegal, Player
from cardtable.arenas.series import Series
from engine import InvalidInput
from engine.bots.strategy import LEVELS


def run(
    game: str,
    players: Sequence[str],
    games: int,
    seed: str | None,
    options: Sequence[str],
    workers: int | None,
    on_illegal: OnIllegal,
) -> None:
    sys.path.insert(0, str(Path.cwd()))
    try:
        seated, chosen = list(map(_player, players)), dict(map(_option, options))
        series = Series(game, seated, games, seed, chosen, on_illegal)
        hidden = not sys.stderr.isatty()
        with click.progressbar(length=games, show_pos=True, file=sys.stderr, hidden=hidden) as bar:
            result = series.run(workers, bar.update)
    except InvalidInput as error:
        raise click.UsageError(str(error)) from None
    except BotFailed as error:
        click.echo(error.trace, err=True, nl=False)
        raise click.ClickException(str(error)) from None
    except BrokenExecutor:
        raise click.ClickException("A bot ended its process. Try --workers 1.") from None
    click.echo(result)


def _player(text: str) -> Player:
    if text in LEVELS:
        return text
    module, _, name = text.partition(":")
    if not name:
        raise click.UsageError(f"A player is {', '.join(LEVELS)} or module:Class, not {text!r}.")
    # A shell completes the name of a file, not of a module.
    module = os.path.normpath(module).removesuffix(".py").replace(os.sep, ".")
    try:
        player: Player = pkgutil.resolve_name(f"{module}:{name}")
    except (ImportError, AttributeError, ValueError) as error:
        raise click.UsageError(f"Cannot load {text} from {Path.cwd()}: {error}") from None
    return player


def _option(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise click.UsageError(f"An option is NAME=VALUE, not {text!r}.")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value
