"""Games go on while instances are replaced one at a time, and while one is put back."""

import json
from contextlib import ExitStack
from copy import copy

import pytest

from tests.drill import crowd as crowds
from tests.drill.crowd import EVERY_WAY, Crowd
from tests.drill.deployment import API_KEY, Platform
from tests.drill.players import Journal, Person
from tests.drill.scenarios import audit
from tests.release import stock
from tests.release.answers import all_about, lost
from tests.release.releases import PREVIOUS
from tests.service.formats.scenarios import FEATURES, FORFEITS, removed_player
from tests.support.client import BOT, OPEN, Table, ok
from tests.support.decks import short_game
from tests.support.patience import PatientApi
from tests.support.platforms import Platform as Backend
from tests.support.processes import CARDTABLE, eventually
from tests.support.tools import run

pytestmark = pytest.mark.slow

TERMS = [
    *({"join": "key"}, {"on_timeout": "forfeit"}, {"hints": False}, {"competitive": True}),
    *({"rematches": "off"}, {"round_break_ms": 1}, {"start_after_ms": 60_000}),
    *({"shared_controls": True}, {"keep_ms": 600_000}, {"options": {"dealer": 0}}),
]
# These get the right result at once. The release shows it, but replays them by its own rule.
REPLAYED_BY_THE_OLD_RULE = ("war_all_timed_out", "old_maid_safe_left", "old_maid_safe_erased")


@pytest.fixture(scope="module")
def release(install):
    return install(PREVIOUS)


class Site:
    """Two instances, which keep their addresses when they are replaced."""

    def __init__(self, program, store, platform, launch):
        self.platform = platform
        self._settings = store.settings | platform.settings
        self._launch = lambda program, port=0: launch(
            store, command=(program, "serve"), PORT=port, **self._settings
        )
        self._instances = [self._launch(program) for _ in range(2)]
        self._retired = []
        self.api = PatientApi(*(each.url for each in self._instances), api_key=API_KEY)
        self.first, self.second = (Backend(url, api_key=API_KEY) for url in self.api.urls)

    def replace(self, number, program):
        old = self._instances[number]
        assert old.stop() == 0
        self._retired.append(old)
        self._instances[number] = self._launch(program, old.port)

    def cardtable(self, *arguments):
        """The current command, in the environment of an instance."""
        return run(CARDTABLE, *arguments, **self._settings)

    def faults(self):
        """What any instance has logged of a 500, or of an error in the background."""
        logs = "".join(each.log for each in self._retired + self._instances)
        entries = [json.loads(line) for line in logs.splitlines() if line.startswith("{")]
        assert any(entry.get("status") == 200 for entry in entries)
        return [entry for entry in entries if entry.get("status") == 500 or "fault" in entry]


@pytest.fixture
def site(release, own_store, launch, monkeypatch):
    with ExitStack() as cleanup:
        platform = cleanup.enter_context(Platform())
        cleanup.callback(platform.shutdown)
        site = Site(release.cardtable, own_store, platform, launch)
        games = [game["id"] for game in ok(site.api.get("/v1/games"))["games"]]
        monkeypatch.setattr(crowds, "GAMES", games)
        monkeypatch.setattr(crowds, "MOVES_IN_A_GAME", 16)
        # The crowd does only what the release knows.
        monkeypatch.setattr(crowds, "WISHES", {})
        for novelty in ("_change_terms", "_leave_and_return"):
            monkeypatch.setattr(Person, novelty, lambda _: None)
        yield site


def test_instances_are_replaced_and_put_back_in_the_middle_of_every_game(release, site):
    across = []
    with Crowd(site.api, seed=1, ways=EVERY_WAY) as crowd:
        play_on(crowd)

        site.replace(0, CARDTABLE)
        made_before = len(crowd.journals)
        across += play_across(site, site.first, site.second)
        across += play_across(site, site.second, site.first)
        play_every_game_through(crowd, since=made_before)
        assert_the_same_endings(crowd, released=site.second, current=site.first)

        site.replace(0, release.cardtable)
        across += play_across(site, site.first, site.second)

        site.replace(0, CARDTABLE)
        play_on(crowd)

        site.replace(1, CARDTABLE)
        play_on(crowd)
        site.cardtable("finish-upgrade")
        across += play_across(site, site.first, site.second)

    assert audit(site, crowd.journals + across) == []
    assert site.faults() == []


def test_what_worked_still_works_on_a_new_instance_and_the_release_reads_all_of_it(site, contract):
    site.replace(0, CARDTABLE)
    current, released = site.first, site.second
    contract.succeeded.clear()
    stock.use_every_operation(current)
    assert contract.succeeded == set(contract.operations)

    tables = {str(terms): current.create("war", [{}, OPEN], **terms) for terms in TERMS}
    tables |= with_every_option(current, ok(released.get("/v1/games"))["games"])
    tables["removed"] = removed_player(current)
    tables |= {name: make(current) for name, make in (FEATURES | FORFEITS).items()}

    for name, table in tables.items():
        found = differences(table, released, current)
        if name in REPLAYED_BY_THE_OLD_RULE:
            found = [line for line in found if not line.startswith("/replay/")]
        assert found == [], name
    for table in tables.values():  # for which it must read and write all of the table
        ok(table.via(released).rename(0, "Ada"))
    assert site.faults() == []


def with_every_option(api, games):
    """A table for each of the release's choices, on which a newer option's default may depend."""
    chosen = [
        (game["id"], option["name"], value)
        for game in games
        for option in game["options"]
        for value in ((True, False) if option["type"] == "boolean" else option.get("choices", ()))
        if value != option.get("default")
    ]
    assert ("snap", "false_calls", "penalty") in chosen
    return {
        (game, name, value): api.create(game, 3, options={name: value})
        for game, name, value in chosen
    }


def differences(table, released, current):
    def told_by(api):
        there = copy(table)
        there.api = api
        told = all_about(there)
        return told | {"replay": ok(there.get("/replay")) if "record" in told else None}

    return lost(told_by(released), told_by(current))


def play_on(crowd):
    enough = crowd.moves_made() + 50
    eventually(lambda: crowd.moves_made() >= enough, timeout=90)


def play_every_game_through(crowd, since):
    """Until every game has had a table made and finished, as a second new table shows."""

    def is_done():
        crowd.moves_made()  # raises whatever has stopped a player
        made = [journal.table.created["table"]["game"] for journal in crowd.journals[since:]]
        return all(made.count(game) >= 2 for game in crowds.GAMES)

    eventually(is_done, timeout=120)


def play_across(site, one, other):
    """A game and its rematch, begun at one instance, joined at the other and played at both."""
    table = short_game(one, seats=[{}, OPEN, BOT])
    table.via(other).join()
    game = Journal(table.via(site.api))
    game.play_out()

    claims = [ok(table.via(api).post("/rematch", seat)) for seat, api in enumerate((other, one))]
    view, token = claims[1]["table"], claims[0]["token"]
    assert view["status"] == "playing"
    assert ok(table.post("/rematch", 0))["token"] == token
    others = {"join_code": None, "host_token": None, "spectator_token": token}
    rematch = Journal(Table(site.api, {"table": view, "seat_tokens": claims, **others}))
    rematch.play_out()

    for journal in (game, rematch):
        journal.listen()
    return [game, rematch]


def assert_the_same_endings(crowd, released, current):
    """For the last table of each game that has ended."""
    ended = {
        journal.table.created["table"]["game"]: journal.table
        for journal in list(crowd.journals)
        if any(event["type"] == "game_ended" for event in journal.heard)
    }
    assert set(ended) == set(crowds.GAMES)

    found = {game: differences(table, released, current) for game, table in ended.items()}
    assert found == {game: [] for game in ended}
