"""Plays every game through the generated client, and prints the id of each that it finished.

Then it acts as a platform, whose API key is its second argument.
"""

import sys
from typing import Any, TypeVar
from urllib.parse import quote

import attrs
from cardtable_client import AuthenticatedClient, models
from cardtable_client.api.catalog import list_games
from cardtable_client.api.live import get_events
from cardtable_client.api.platform import get_usage, get_webhook_status, send_test_webhook
from cardtable_client.api.play import get_hint, get_record, get_replay, make_move, resign
from cardtable_client.api.players import erase_player, quick_match, rename_seat
from cardtable_client.api.tables import create_table, list_tables
from cardtable_client.api.time import change_terms, pause_table, resume_table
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
    if fields.keys() == {"additional_properties"}:
        return []  # a map, whose keys are data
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
        hint = whole(models.Hint, get_hint.sync(table.id, client=seat, lang="de"))
        move = models.MoveRequest(move=hint.move, version=hint.version)
        update = make_move.sync(table.id, client=seat, body=move, lang="de")
        table = whole(models.Update, update).table
        assert whole(models.TableScene, table.scene).prompt

    whole(models.Update, get_events.sync(table.id, client=seats[0], after=0))
    whole(models.GameRecord, get_record.sync(table.id, client=seats[0]))
    assert whole(models.Problem, get_hint.sync(table.id, client=seats[0])).code == "game_over"


def act_for_players(platform: AuthenticatedClient) -> None:
    zoe = "school/Zoë"
    for player in (zoe, "ben"):
        wish = models.QuickMatchRequest(game="war", players=2, pool="python", player_id=player)
        wish.terms, wish.avoid = models.QuickMatchTerms(group="python"), ["cy"]
        table_id = whole(models.TakenSeat, quick_match.sync(client=platform, body=wish)).table.id

    waiting = list_tables.sync(client=platform, player_id=zoe, my_turn=True, group="python")
    assert [each.id for each in whole(models.TablePage, waiting).tables] == [table_id]
    renamed = rename_seat.sync(table_id, 0, client=platform, body=models.RenameRequest(name="Zoë"))
    assert whole(models.TableView, renamed).seats[0].player_id == zoe
    assert whole(models.TableView, pause_table.sync(table_id, client=platform)).paused is True
    whole(models.TableView, resume_table.sync(table_id, client=platform))
    timed = change_terms.sync(table_id, client=platform, body=models.TermsRequest(bot_delay_ms=5))
    assert whole(models.TableView, timed).bot_delay_ms == 5
    assert whole(models.Usage, get_usage.sync(client=platform)).days[-1].tables
    assert whole(models.WebhookStatus, get_webhook_status.sync(client=platform)).pending == 0
    assert whole(models.WebhookTest, send_test_webhook.sync(client=platform)).delivered is False

    resigned = resign.sync(table_id, client=platform, cardtable_player=quote(zoe))
    assert whole(models.Outcome, whole(models.TableView, resigned).outcome).forfeited == [0]
    whole(models.Replay, get_replay.sync(table_id, client=platform, seat=0))
    whole(models.GameRecord, get_record.sync(table_id, client=platform))

    assert erase_player.sync_detailed(zoe, client=platform).status_code == 204
    assert not whole(models.TablePage, list_tables.sync(client=platform, player_id=zoe)).tables


if __name__ == "__main__":
    url, api_key = sys.argv[1:]
    lobby = AuthenticatedClient(url, api_key, prefix="", auth_header_name="X-API-Key")
    for game in whole(models.GameList, list_games.sync(client=lobby, lang="de")).games:
        play(url, lobby, game)
        print(game.id)
    act_for_players(lobby)
    # An empty API key is none at all.
    whole(models.TablePage, list_tables.sync(client=attrs.evolve(lobby, token="")))
