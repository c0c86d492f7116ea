"""A faulty package is named in one line, and harms no other."""

from importlib.metadata import EntryPoint

import pytest
from msgspec.structs import replace

from cardtable.authoring import Event, Move
from engine.packages import FaultyPackage
from engine.registry import GAMES, GROUP, Registry
from service.api.packages import faults_of
from tests.packages import woods
from tests.packages.woods import WOODS, Foxes


class Take(Move, frozen=True):
    cards: int


class Sang(Event, frozen=True):
    text: str


class Joined(Event, frozen=True):
    pass


class Timed(Event, frozen=True):
    seconds: float


def foxes_with(**changes):
    return type(Foxes)("Foxes", (Foxes,), {"__module__": woods.__name__, **changes})


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        (foxes_with(move_types=(Take,)), "move field `cards` as int, but in Rummy .* list.str."),
        (foxes_with(event_types=(Sang,)), "event field `text`, which is reserved"),
        (foxes_with(id="war"), "the id `war`, as a game of Cardtable has"),
        (foxes_with(id="prompt"), "reserved"),
        (foxes_with(id="Foxes!"), "needs an id"),
        (foxes_with(players=range(1, 3)), "within 2 to 12"),
        (foxes_with(teams=lambda _: [[0, 1]]), "each of 4 seats to be in one team"),
        (foxes_with(cards=lambda _: ["joker"]), "'joker', which is in no deck"),
        (foxes_with(all_moves=lambda _: 1 / 0), "ZeroDivisionError"),
        (replace(WOODS, id="kids"), "the id of a deck of Cardtable"),
        (replace(WOODS, cards=["red-koala"]), "the deck 'kids' of Cardtable uses that id"),
        (replace(WOODS, cards=["fall-fox", "red-elk"]), "lacks the picture .*red-elk.svg"),
        (replace(WOODS, art=None), "needs `art`"),
    ],
)
def test_the_fault_is_named_and_nothing_is_added(part, fault):
    before = list(GAMES)

    with pytest.raises(FaultyPackage, match=fault), GAMES.including(part):
        pass

    assert list(GAMES) == before


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("prompt-wait = Hush", "would reach other games"),
        ("war-title = Peace", "would reach other games"),
        ("foxes-title = {", "line 1"),
    ],
)
def test_a_catalog_cannot_change_another_games_words(tmp_path, line, fault):
    (tmp_path / "art").symlink_to(WOODS.art)
    (tmp_path / "locales" / "fr").mkdir(parents=True)
    (tmp_path / "locales" / "fr" / "woods.ftl").write_text(line)

    deck = replace(WOODS, art=tmp_path / "art")
    with pytest.raises(FaultyPackage, match=fault), GAMES.including(deck):
        pass


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"id": "status"}, "a field of a table's view"),
        ({"event_types": (Joined,)}, "as every table has"),
        ({"event_types": (Timed,)}, "`seconds` is a float"),
    ],
)
def test_what_the_contract_cannot_hold_is_a_fault(changes, fault):
    assert fault in next(faults_of(foxes_with(**changes), {}))


@pytest.mark.parametrize(
    ("target", "fault"),
    [("no_such_module:Game", "ModuleNotFoundError"), ("json:loads", "neither a subclass")],
)
def test_the_library_plays_on_without_a_package_that_does_not_load(target, fault):
    registry = Registry()

    registry.load([EntryPoint("broken", target, GROUP)])

    [line] = registry.faults
    assert fault in line
    assert len(registry) == 14
