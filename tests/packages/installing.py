"""Packages as an installer leaves them, in a folder for PYTHONPATH."""

import shutil
from pathlib import Path


def install(site, name, source="", **entries):
    """The package `woods`, or a module with this `source`."""
    if source:
        (site / name).mkdir()
        (site / name / "__init__.py").write_text(source)
        (site / name / "rules.md").write_text("# Rules")
    else:
        shutil.copytree(Path(__file__).with_name(name), site / name)
    (info := site / f"{name}-1.dist-info").mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
    lines = (f"{entry} = {name}:{value}\n" for entry, value in entries.items())
    (info / "entry_points.txt").write_text("".join(("[cardtable.games]\n", *lines)))
    return site
