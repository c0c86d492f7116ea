"""Every game as a PettingZoo AEC environment. docs/training.md is its manual.

The names below are the public surface. Submodules are not, and may change.
"""

from collections.abc import Mapping
from typing import Any

try:
    import pettingzoo as _  # noqa: F401
except ModuleNotFoundError as error:
    advice = "cardtable.pettingzoo needs an extra. Install Cardtable as `cardtable[pettingzoo]`."
    raise ModuleNotFoundError(advice, name=error.name) from error

from cardtable.pettingzoo.environment import Environment
from cardtable.pettingzoo.observations import Observation

__all__ = ["Environment", "Observation", "env"]


def env(
    game: str,
    seats: int,
    options: Mapping[str, Any] | None = None,
    *,
    render_mode: str | None = None,
) -> Environment:
    """An environment of such a table, whose agents are `player_0`, `player_1` and so on."""
    return Environment(game, seats, options, render_mode=render_mode)
