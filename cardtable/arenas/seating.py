"""Who sits where in each game of a series."""

from collections.abc import Mapping
from math import factorial
from typing import Any

from engine import InvalidInput
from engine.setup import find_game, read_options, undealt_game

# A prime, so that its multiples reach every order once before any comes again, and a large one, so
# that successive orders are far apart.
_STRIDE = 2**61 - 1


def sides_of(game_id: str, players: int, options: Mapping[str, Any]) -> list[int]:
    """For each seat, the number of its side. A player takes a whole team, if the game has them."""
    game = find_game(game_id)
    chosen = read_options(game, options)
    teams_at = {n: game(seat_count=n, options=chosen.settled(n)).teams() for n in game.players}
    seats = next((n for n, teams in teams_at.items() if len(teams) == players), players)
    teams = undealt_game(game_id, seats, options).teams() or [[seat] for seat in range(seats)]
    if len(teams) != players:
        raise InvalidInput("players", f"Name one for each of the {len(teams)} teams.")
    return [next(side for side, team in enumerate(teams) if seat in team) for seat in range(seats)]


def seating(players: int, seed: str, shift: int) -> list[int]:
    """The player in each seat. A deal has its own neighbors, and its games shift them round."""
    circle = _circle(players, _deal_number(seed))
    return [circle[(seat - shift) % players] for seat in range(players)]


def _deal_number(seed: str) -> int:
    """It is read from the seed, as in `demo/12`, so that a seed alone repeats a deal's games."""
    _, slash, number = seed.rpartition("/")
    return int(number[-18:]) if slash and number.isdecimal() else 0


def _circle(players: int, number: int) -> list[int]:
    """One of the orders round a table. Number 0 is the one in which the players were given."""
    circle, rest = [0], list(range(1, players))
    index = number * _STRIDE % factorial(len(rest))
    while rest:
        index, choice = divmod(index, len(rest))
        circle.append(rest.pop(choice))
    return circle
