"""The Lua scripts, which lie in lua/."""

from collections.abc import Iterable, Sequence
from hashlib import sha1
from importlib.resources import files

from service.store.node import Argument, Command

_SOURCES: dict[Argument, str] = {}


class Script:
    def __init__(self, *names: str) -> None:
        folder = files(__package__) / "lua"
        source = "".join((folder / f"{name}.lua").read_text(encoding="utf-8") for name in names)
        self._sha = sha1(source.encode(), usedforsecurity=False).hexdigest()
        _SOURCES[self._sha] = source

    def __call__(self, keys: Sequence[Argument], *args: Argument) -> Command:
        return ("EVALSHA", self._sha, len(keys), *keys, *args)


CLAIM = Script("claim")
COUNT = Script("count")
DEBT = Script("debt")
DUE = Script("due")
FENCE = Script("fence")
LEASE = Script("lease")
LOAD = Script("present", "load")
MARK = Script("present", "mark")
MARKS = Script("marks")
NOW = Script("now")
REPLICAS = Script("replicas")
_TRANSACTION = Script("transaction")


def with_source(command: Command) -> Command:
    """The same command, for a server that may not know its script yet."""
    return ("EVAL", _SOURCES[command[1]], *command[2:]) if command[0] == "EVALSHA" else command


def transaction(
    writes: Iterable[Command], conditions: Sequence[tuple[Command, str | bytes]] = ()
) -> Command:
    """Makes all writes and answers 1 if each condition's command gives its reply, or "" for nil."""
    keys: dict[Argument, None] = {}
    arguments: list[Argument] = [len(conditions)]
    for command, expected in conditions:
        keys[command[1]] = None
        arguments += (1 + len(command), expected, *command)
    for command in writes:
        if command[0] not in ("PUBLISH", "SPUBLISH"):
            keys[command[1]] = None
        arguments += (len(command), *command)
    return _TRANSACTION(list(keys), *arguments)
