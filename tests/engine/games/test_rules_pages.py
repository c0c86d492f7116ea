"""Each rules page is held to what its game declares."""

import re
from pathlib import Path

import pytest
from msgspec import UNSET, inspect

from engine.events import GameEnded
from engine.game import options_type, rules_page, view_type
from engine.match import MOVE_LIMIT
from engine.registry import GAMES

INDEX = Path(__file__).parents[3] / "docs" / "games.md"

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def rows(game, heading):
    """The table under a heading of the developers' part: its other cells, by its first."""
    developers = rules_page(game).partition("\n## For developers\n")[2]
    section = developers.partition(f"\n### {heading}\n")[2].partition("\n#")[0]
    found = re.findall(r"^\| `(.+?)`\?? \|(.*)\|$", section, re.MULTILINE)
    return {name: [cell.strip() for cell in cells.split("|")] for name, cells in found}


def fields_by_type(game, heading):
    return {name: re.findall(r"\w+", cells[0]) for name, cells in rows(game, heading).items()}


def declared(types):
    return {kind.__struct_config__.tag: list(kind.__struct_fields__) for kind in types}


def paths(info, path=""):
    """Every field under a type, as `squares[].places[].card`."""
    match info:
        case inspect.Metadata(type=inner) | inspect.UnionType(types=(inner, _)):
            yield from paths(inner, path)
        case inspect.ListType(item_type=item) | inspect.VarTupleType(item_type=item):
            yield from paths(item, f"{path}[]")
        case inspect.StructType(fields=fields):
            for field in fields:
                name = f"{path}.{field.name}".lstrip(".")
                yield name
                yield from paths(field.type, name)


def test_a_page_names_its_game_and_its_players_and_links_to_no_file(game):
    page = rules_page(game)
    assert page.startswith(f"# {game.name}\n")
    assert f"For {game.players[0]} to {game.players[-1]} players." in page
    assert not re.search(r"\]\((?!https://)", page)


def test_a_page_lists_every_move_with_its_fields(game):
    assert fields_by_type(game, "Moves") == declared(game.move_types)


def test_a_page_lists_every_event_with_its_fields(game):
    assert fields_by_type(game, "Events") == declared([*game.event_types, GameEnded])


def test_a_page_lists_every_option_with_its_default(game):
    listed = rows(game, "Options")
    defaults = options_type(game)()
    assert set(listed) == set(defaults.__struct_fields__)
    for name, (default, *_) in listed.items():
        value = getattr(defaults, name)
        assert value in (None, UNSET) or re.sub("[`,]", "", default).lower() == str(value).lower()


def test_a_page_lists_every_field_of_the_view(game):
    assert set(rows(game, "View")) == set(paths(inspect.type_info(view_type(game))))


def test_a_page_lists_every_ending(game):
    assert set(rows(game, "Endings")) == {*game.endings, MOVE_LIMIT}


def test_the_index_links_to_the_page(game):
    players = f"{game.players[0]} to {game.players[-1]}"
    row = f"| [{game.name}](../engine/games/{game.id}/rules.md) | `{game.id}` | {players} |"
    assert row in INDEX.read_text(encoding="utf-8")
