"""The rules of fourteen family card games, as a library. docs/engine.md is its manual."""

from importlib.util import find_spec
from pathlib import Path

# `engine` is a common name, and Python looks beside the user's script first.
_found = find_spec("engine")
if _found and _found.origin and Path(_found.origin).parent.parent != Path(__file__).parent.parent:
    raise ImportError(f"{_found.origin} hides Cardtable's own `engine` package. Rename it.")

import engine  # noqa: E402
from cardtable.arenas.series import arena  # noqa: E402
from cardtable.client import Client  # noqa: E402
from cardtable.text import TextPlayer, describe  # noqa: E402
from engine import *  # noqa: E402, F403

__all__ = ["Client", "TextPlayer", "arena", "describe"]
__all__ += engine.__all__
