# /// script
# dependencies = ["py-rattler==0.30.0"]
# ///
"""Installs Node.js and npm from conda-forge into the folder in its argument."""

import asyncio
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve


async def main(folder: Path) -> None:
    machine = VirtualPackage.detect()
    packages = await solve(["conda-forge"], ["nodejs 22.*"], virtual_packages=machine)
    await install(packages, folder, show_progress=False)


asyncio.run(main(Path(sys.argv[1]).resolve()))
