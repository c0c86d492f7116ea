"""All that a game needs. docs/authoring.md is its manual."""

from engine.authoring import *  # noqa: F403
from engine.authoring import __all__ as __all__
