"""Prints, as JSON, what the library of whichever Python runs this offers to a program."""

import inspect
import json
from importlib import import_module
from importlib.util import find_spec
from typing import get_args

import msgspec

import engine


def parameters(function):
    """One that is passed by keyword alone has no place."""
    return {
        each.name: {
            "kind": each.kind.name,
            "place": None if each.kind in (each.KEYWORD_ONLY, each.VAR_KEYWORD) else place,
            "default": None if each.default is each.empty else repr(each.default),
        }
        for place, each in enumerate(inspect.signature(function).parameters.values())
    }


def describe(thing):
    if inspect.isfunction(thing) or inspect.ismethod(thing):
        return {"parameters": parameters(thing)}
    if not inspect.isclass(thing):
        return {"values": dict.fromkeys(map(str, get_args(thing)), True)}
    names = [name for name in dir(thing) if name == "__init__" or not name.startswith("_")]
    public = [*engine.__all__, "ValueError"]
    return {
        "members": {name: describe(getattr(thing, name)) for name in names},
        "bases": {base.__name__: True for base in thing.__mro__ if base.__name__ in public},
    }


def stored_match(game, seats):
    match = engine.Match(game, seats, seed="1")
    for _ in range(6):
        seat = match.waiting_for[0]
        match.play(seat, match.legal_moves(seat)[0])
    views = [msgspec.to_builtins(match.view(seat)) for seat in match.seats]
    return {"dump": match.dumps().decode(), "views": views}


if __name__ == "__main__":
    modules = ["engine", *(["cardtable", "cardtable.client"] if find_spec("cardtable") else [])]
    names = {
        f"{module.__name__}.{name}": describe(getattr(module, name))
        for module in map(import_module, modules)
        for name in module.__all__
    }
    matches = {game: stored_match(game, seats[0]) for game, seats in engine.list_games().items()}
    print(json.dumps({"file": engine.__file__, "names": names, "matches": matches}))
