"""The fault drill: `python -m tests.drill`. It starts all that it harms, on loopback."""

import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

import click

from tests.drill.scenarios import SCENARIOS, WITHOUT_THE_WAIT


@click.command(context_settings={"show_default": True})
@click.argument("names", nargs=-1, type=click.Choice(list(SCENARIOS)))
@click.option("--seed", default=1, help="Fixes the deals and the order of the faults.")
@click.option("--rounds", default=3, type=click.IntRange(1, 50), help="How often each fault comes.")
@click.option("--no-wait", is_flag=True, help="Show the harm of CARDTABLE_STORE_REPLICAS=0.")
def main(names, seed, rounds, no_wait):
    """Play through faults in these scenarios, or in all, and check that every promise held."""
    directory = Path(tempfile.mkdtemp(prefix="cardtable-drill-"))
    click.echo(f"Seed {seed}. If the drill fails, its logs stay in {directory}.")
    click.echo("| Scenario | Faults | Tables | Moves | By socket | Harm |")
    click.echo("| --- | ---: | ---: | ---: | ---: | --- |")
    broken, changes = [], WITHOUT_THE_WAIT if no_wait else {}
    for name in names or SCENARIOS:
        report = SCENARIOS[name].run(directory / name, seed=seed, rounds=rounds, **changes)
        harms = Counter(finding.harm for finding in report.findings)
        found = ", ".join(f"{harm} x{count}" for harm, count in sorted(harms.items()))
        played = (
            f"{report.faults} | {report.tables} | {report.moves:,} | {report.moves_by_socket:,}"
        )
        click.echo(f"| `{name}` | {played} | {found or 'none'} |")
        broken += report.findings
    for finding in broken:
        click.echo(f"BROKEN PROMISE: {finding.harm} at {finding.table_id}: {finding.detail}")
    if broken:
        sys.exit(1)
    shutil.rmtree(directory)
    click.echo("Every promise held.")


main()
