"""examples/studio and the tutorial, in a clean environment that has only what they install."""

import re
import shutil
import sys

import pytest

from tests.support.client import BOT, Api, ok
from tests.support.processes import ROOT, Instance
from tests.support.tools import PATH, run

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

STUDIO = ROOT / "examples/studio"
TUTORIAL = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    run(sys.executable, "-m", "venv", folder / "venv")
    python = folder / "venv/bin/python"
    run("uv", "pip", "install", "--python", python, f"{ROOT}[pettingzoo]", STUDIO, "pytest")
    return python.parent


@pytest.fixture(scope="module")
def shell(programs):
    def run_there(script, cwd=programs):
        return run("bash", "-ec", script, cwd=cwd, PATH=f"{programs}:{PATH}", PYTHONPATH="")

    return run_there


@pytest.fixture(scope="module")
def api(programs, store, tmp_path_factory):
    command, directory = [programs / "cardtable", "serve"], tmp_path_factory.mktemp("instance")
    instance = Instance(directory, command=command, PYTHONPATH="", **store.settings)
    yield Api(instance.url, is_checked=False)  # its contract has more than ours
    instance.stop()


def test_hearts_is_at_most_150_lines():
    assert len((STUDIO / "studio/hearts/rules.py").read_text().splitlines()) <= 150


def test_the_studios_own_tests_pass(shell, tmp_path):
    shutil.copy(STUDIO / "tests/test_studio.py", tmp_path)
    assert "5 passed" in shell("pytest", cwd=tmp_path)


def test_its_games_have_an_environment_search_and_teams_in_an_arena(shell):
    script = """python -W ignore - <<'END'
import cardtable, cardtable.pettingzoo, pettingzoo.test
for game in ("hearts", "spades"):
    pettingzoo.test.api_test(cardtable.pettingzoo.env(game, 4), num_cycles=60)
    match, belief = cardtable.Match(game, 4), cardtable.Belief(game, 0)
    belief.observe(match.events(0))
    assert belief.sample(match.view(0), "1").view(0) == match.view(0)
print(cardtable.arena("spades", ["easy", "random"], 4, "1").win_rates)
END"""
    assert shell(script).splitlines()[-1] == "[1.0, 0.0]"


def tap_a_move(view):
    """The move that comes of tapping the first thing that the scene offers, again and again."""
    scene, moves, tapped = view["scene"], view["legal_moves"], []
    parts = [*(card for zone in scene["zones"] for card in zone["cards"]), *scene["zones"]]
    on_screen = [part["pick"] for part in (*parts, *scene["buttons"]) if "pick" in part]
    while moves[0]["picks"] != tapped:
        following = {move["picks"][len(tapped)] for move in moves}
        tapped.append(next(pick for pick in on_screen if pick in following))
        moves = [move for move in moves if move["picks"][: len(tapped)] == tapped]
    return moves[0]


@pytest.mark.parametrize(
    ("game", "options"),
    [("hearts", {"play_to": 30}), ("spades", {"play_to": 50}), ("authors", {"deck": "postcards"})],
)
def test_a_game_is_played_to_its_end_through_its_scene(api, shell, tmp_path, game, options):
    table, version, pictures = api.create(game, [{}, BOT, BOT, BOT], options=options), 0, set()
    while True:
        update = ok(table.get("/events", 0, after=version, wait=20, until="my_turn", lang="en"))
        view, version = update["table"], update.get("cursor", update["table"]["version"])
        pictures |= {card.get("card") for zone in view["scene"]["zones"] for card in zone["cards"]}
        if view["status"] == "finished":
            break
        if view["legal_moves"]:
            ok(table.move(0, tap_a_move(view)))

    assert re.search(r"win(s| together|, together with .*)?!$", view["scene"]["prompt"])
    assert ("teams" in view["outcome"]) == (game == "spades")
    pictures = {*filter(None, pictures), view["scene"].get("back", "back")}
    assert all(api.get(f"/v1/cards/{card}.svg").ok for card in pictures)
    (tmp_path / "record.json").write_bytes(table.get("/record").content)
    assert f"Verified: {game}" in shell("cardtable verify record.json", cwd=tmp_path)


def test_the_tutorial_makes_a_game(shell, tmp_path):
    """A block that begins with a comment that names a file replaces that file."""
    printed = ""
    for language, block in re.findall(r"^```(sh|python|ftl)\n(.*?)^```", TUTORIAL, re.M | re.S):
        if language == "sh":
            printed += shell(block, cwd=tmp_path)
        elif named := re.match(r"# (whist/\S+)\n", block):
            (tmp_path / named[1]).write_text(block, encoding="utf-8")
    assert printed.count("1 passed") == 2
    assert "Your cards" in printed
    assert re.search(r"^hard +(\d+)", printed, re.M)

    rules = tmp_path / "whist/cardtable_whist/__init__.py"
    [leak] = re.findall(r"`(self\.trumps = [^`]*)`", TUTORIAL)
    rules.write_text(re.sub(r"self\.trumps = .*", leak, rules.read_text()))
    failure = shell("! pytest whist", cwd=tmp_path)
    assert re.findall(r"^```text\n(Hidden.*)", TUTORIAL, re.M)[0] in failure
