"""The Lua scripts, which lie in lua/."""

from collections.abc import Sequence
from hashlib import sha1
from importlib.resources import files

from service.store.node import Command, Word

_SOURCES: dict[Word, str] = {}


class Script:
    def __init__(self, *parts: str) -> None:
        paths = [files(__package__).joinpath("lua", f"{name}.lua") for name in parts]
        source = "".join(path.read_text(encoding="utf-8") for path in paths)
        self._sha = sha1(source.encode(), usedforsecurity=False).hexdigest()
        _SOURCES[self._sha] = source

    def __call__(self, keys: Sequence[Word], *args: Word) -> Command:
        return ("EVALSHA", self._sha, len(keys), *keys, *args)


def with_source(command: Command) -> Command:
    """The same call, for a server that does not know the script yet."""
    return ("EVAL", _SOURCES[command[1]], *command[2:])


CLAIM = Script("claim")
COMMIT = Script("requests", "commit")
COUNT = Script("count")
FENCE = Script("fence")
LEASE = Script("lease")
LOAD = Script("requests", "load")
