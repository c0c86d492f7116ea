"""Plays every game through the generated client, and prints the id of each that it finished."""

import sys
from typing import Any, TypeVar

import attrs
from cardtable_client import AuthenticatedClient, models
from cardtable_client.api.catalog import list_games
from cardtable_client.api.live import get_events
from cardtable_client.api.play import get_hint, get_record, make_move
from cardtable_client.api.tables import create_table
from cardtable_client.types import UNSET

T = TypeVar("T")


def whole(expected: type[T], parsed: object) -> T:
    """What the client parsed, once it is shown to have had a typed field for everything."""
    assert isinstance(parsed, expected), parsed
    assert not left_over(parsed), left_over(parsed)
    return parsed


def left_over(value: Any) -> list[str]:
    if isinstance(value, list):
        return [name for item in value for name in left_over(item)]
    if not attrs.has(type(value)):
        return []
    fields = attrs.asdict(value, recurse=False)
    return [*fields.pop("additional_properties", ()), *left_over(list(fields.values()))]


def play(url: str, lobby: AuthenticatedClient, game: models.Game) -> None:
    is_timed = any(option.name == "window_ms" for option in game.options)
    request = models.TableRequest(
        game=game.id,
        seats=[models.SeatRequest()] * game.min_players,
        options=models.Options(max_moves=100, window_ms=600_000 if is_timed else UNSET),
        seed="clients",
    )
    created = whole(models.CreatedTable, create_table.sync(client=lobby, body=request))
    seats = [AuthenticatedClient(url, each.token) for each in created.seat_tokens]

    table = created.table
    while not table.outcome:
        seat = seats[table.waiting_for[0]]
        hint = whole(models.Hint, get_hint.sync(table.id, client=seat))
        move = models.MoveRequest(move=hint.move, version=hint.version)
        table = whole(models.Update, make_move.sync(table.id, client=seat, body=move)).table

    whole(models.Update, get_events.sync(table.id, client=seats[0], after=0))
    whole(models.GameRecord, get_record.sync(table.id, client=seats[0]))
    assert whole(models.Problem, get_hint.sync(table.id, client=seats[0])).code == "game_over"


if __name__ == "__main__":
    url = sys.argv[1]
    # An empty API key is none at all.
    lobby = AuthenticatedClient(url, token="", prefix="", auth_header_name="X-API-Key")
    for game in whole(models.GameList, list_games.sync(client=lobby)).games:
        play(url, lobby, game)
        print(game.id)
