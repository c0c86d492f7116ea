"""The `cardtable` command."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any, BinaryIO

import click

from service.platform_commands import platform
from service.server.errors import CannotStart
from service.settings import BadSetting, read_settings

# Each command imports its own modules: gunicorn's master must load little before it forks.


@click.group(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="cardtable", message="cardtable %(version)s")
def main() -> None:
    """A referee for fourteen family card games, as a REST service.

    Begin with `cardtable serve`, and open the address that it prints.
    """


main.add_command(platform)


class _Number(click.IntRange):
    """Fails in one line, since a bad value often comes from a variable and not from a flag."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        assert param
        given: Any = str(value).strip() or param.default
        try:
            return int(super().convert(given, param, ctx))
        except click.BadParameter:
            raise click.ClickException(
                f"{param.envvar} or --{param.name} must be a whole number"
                f" from {self.min} to {self.max}, not {value!r}."
            ) from None


@main.command()
@click.option(
    "--host", default="127.0.0.1", help="The address to listen on; :: is all, of both kinds."
)
@click.option("--port", default=8000, type=_Number(0, 65535), envvar="PORT", show_envvar=True)
@click.option(
    "--workers",
    default=2,
    type=_Number(1, 256),
    envvar="WEB_CONCURRENCY",
    show_envvar=True,
    help="Processes. One for each core is about right.",
)
@click.option(
    "--data-dir",
    default=".cardtable",
    type=click.Path(path_type=Path),
    help="Where the private store keeps its files.",
)
def serve(host: str, port: int, workers: int, data_dir: Path) -> None:
    """Run the service.

    REDIS_URL names the store. Without it a private one is started, and its tables survive a
    restart. Every other setting is a CARDTABLE_* variable: see docs/reference.md.
    """
    # gunicorn reads this as it is imported, and fails on an empty one.
    os.environ["WEB_CONCURRENCY"] = str(workers)
    from service.server import server

    try:
        settings = read_settings(os.environ)
        server.serve(settings, host=host, port=port, workers=workers, data_dir=data_dir)
    except (BadSetting, CannotStart) as error:
        raise click.ClickException(str(error)) from None


@main.command()
def finish_upgrade() -> None:
    """Let every instance write the newest format to the store at REDIS_URL.

    Run it once no older instance is left, since those cannot read that format.
    """
    from service.store.client import Client
    from service.store.errors import StoreUnavailable
    from service.store.formats import StoreFormat

    try:
        settings = read_settings(os.environ)
        if not settings.redis_url:
            raise BadSetting("Set REDIS_URL. A private store is upgraded as it starts.")
        format = StoreFormat(Client(settings)).finish_upgrade()
    except BadSetting as error:
        raise click.ClickException(str(error)) from None
    except StoreUnavailable as error:
        raise click.ClickException(error.for_the_operator()) from None
    click.echo(f"The store is in format {format}.")


@main.command()
@click.argument("file", type=click.File("rb"))
@click.option("--commitment", help="The seed_commitment that you saw during the game.")
def verify(file: BinaryIO, commitment: str | None) -> None:
    """Replay a game's record offline, and confirm its seed, moves and outcome.

    FILE is the answer to GET /v1/tables/{id}/record, or - for standard input.
    """
    from service.tables import verification

    try:
        record = verification.verify(file.read(), commitment)
    except verification.BadRecord as error:
        raise click.ClickException(str(error)) from None
    moves = sum(bool(recorded.move) for recorded in record.moves)
    ending = f"winning seats {record.outcome.winners}" if record.outcome else "abandoned"
    click.echo(f"Verified: {record.game}, {len(record.seats)} seats, {moves} moves, {ending}.")
    compared = "as you gave it" if commitment else "compare it with the one that you saw"
    click.echo(f"Seed commitment, {compared}: {record.seed_commitment}")
    if record.rigged:
        click.echo("The table was rigged: its creator chose the seed or stacked the deck.")


@main.command()
@click.argument("name")
@click.argument("directory", required=False, type=click.Path(path_type=Path))
def new_game(name: str, directory: Path | None) -> None:
    """Write a package with a small game whose id is NAME, into DIRECTORY or else ./NAME."""
    from cardtable.scaffold import write_package
    from engine import InvalidInput
    from service.views.responses import TableView

    directory = directory or Path(name)
    try:
        written = write_package(name, directory, (*TableView.__struct_fields__, "game_view"))
    except (InvalidInput, OSError) as error:
        raise click.ClickException(getattr(error, "message", str(error))) from None
    click.echo("\n".join(map(str, written)))
    click.echo(f"Check it with `pytest {directory}`. Once pip has installed it, it is served.")


@main.command()
@click.argument("game")
@click.argument("players", metavar="PLAYER...", nargs=-1, required=True)
@click.option("--games", default=1_000, type=click.IntRange(1), help="How many to play.")
@click.option("--seed", help="Repeats the deals. By default they are new.")
@click.option("--option", "options", metavar="NAME=VALUE", multiple=True, help="Of the game.")
@click.option("--workers", type=click.IntRange(1), help="Processes. By default one for each core.")
@click.option(
    "--on-illegal",
    type=click.Choice(["raise", "forfeit"]),
    default="raise",
    help="Whether an illegal move stops the run, or loses its game.",
)
def arena(**arguments: Any) -> None:
    """Play bots against each other, and print their win rates.

    Each PLAYER is random, easy, hard, or module:Class from the current directory. The class is
    given a seat, and needs observe(events) and choose(view). For example:

    cardtable arena go_fish my_bot:MyBot hard
    """
    from cardtable.arenas import command

    command.run(**arguments)


@main.command()
@click.option(
    "--url", help="A server to play on, where people can join. By default only bots play."
)
def mcp(url: str | None) -> None:
    """Let an assistant play, by the Model Context Protocol on standard input and output."""
    if not find_spec("mcp"):
        raise click.ClickException('This needs the extra `mcp`: pip install ".[mcp]"')
    from cardtable.mcp import local, served, server
    from engine import InvalidInput

    try:
        venue = local.LocalVenue() if url is None else served.ServedVenue(url)
    except InvalidInput as error:
        raise click.UsageError(str(error)) from None
    server.server_for(venue).run()
