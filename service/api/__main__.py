"""Prints the contract of our own games, whatever is installed. `make contract` saves it."""

import sys

from engine.registry import GAMES

if __name__ == "__main__":
    GAMES.load(())
    from service.api import contract
    from service.api.app import BLUEPRINTS

    sys.stdout.buffer.write(contract.as_json(BLUEPRINTS).encode())
