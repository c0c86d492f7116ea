"""The public surface, which must keep working for ever, and its manual."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec import to_builtins

import cardtable
import engine
from engine import Belief, Bot, InvalidInput, Match, Refusal, list_games, simulate
from tests.engine.games.table import deal

MANUAL = (Path(__file__).parents[2] / "docs" / "engine.md").read_text(encoding="utf-8")
SNIPPETS = re.findall(r"```python\n(.*?)```", MANUAL, flags=re.DOTALL)

PUBLIC = {
    engine: "Belief Bot Event GameOver IllegalMove InvalidInput Level Match Move NotYourTurn "
    "Outcome Refusal View all_moves list_games replay simulate",
    Match: "copy deadline dumps events expire game legal_moves loads moves_made outcome play "
    "playout seats view waiting_for",
    Bot: "choose observe seat",
    Belief: "observe sample seat",
}


@pytest.mark.parametrize("owner", PUBLIC, ids=lambda owner: owner.__name__)
def test_the_public_names_are_pinned_and_in_the_manual(owner):
    names = getattr(owner, "__all__", [name for name in dir(owner) if not name.startswith("_")])
    assert names == PUBLIC[owner].split()
    assert [name for name in names if not re.search(rf"`{name}\b", MANUAL)] == []


def test_both_imports_give_the_same_objects():
    assert cardtable.__all__ == ["Client", "TextPlayer", "arena", "describe", *engine.__all__]
    assert all(getattr(cardtable, name) is getattr(engine, name) for name in engine.__all__)


@pytest.mark.parametrize("name", ["engine.py", "engine/__init__.py"])
def test_a_module_that_hides_the_engine_is_named(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).touch()
    command = [sys.executable, "-c", "import cardtable"]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert f"{tmp_path / name} hides" in ended.stderr.splitlines()[-1]


@pytest.mark.parametrize("number", range(len(SNIPPETS)))
def test_each_snippet_of_the_manual_runs_by_itself(number):
    exec(SNIPPETS[number], {})


def test_the_list_of_games_has_the_seats_that_each_takes():
    assert len(list_games()) == 14
    assert list_games()["authors"] == range(3, 6)


def test_a_simulation_is_decided_by_its_seed():
    def played(seed):
        return simulate("pig", ["hard", "easy", "hard"], seed=seed, options={"word": "P"}).dumps()

    assert played("one") == played("one") != played("two")


def test_a_simulation_makes_no_false_calls():
    def moves_made(false_calls):
        options = {"false_calls": false_calls}
        return simulate("snap", ["random", "easy"], seed="calls", options=options).moves_made

    assert moves_made("penalty") == moves_made("refused")


@pytest.mark.parametrize(
    ("attempt", "field"),
    [
        (lambda: simulate("poker", ["hard", "hard"]), "game"),
        (lambda: simulate("war", ["hard", "expert"]), "levels"),
        (lambda: simulate("war", "hard"), "levels"),
        (lambda: simulate("war", ["hard"]), "seats"),
        (lambda: Bot("poker", 0), "game"),
        (lambda: Bot("war", 0, "expert"), "level"),
        (lambda: Bot("war", 0).choose(Match("war", 2).view(1)), "view"),
        (lambda: Bot("war", 0).choose(Match("war", 2).view()), "view"),
        (lambda: Bot("war", 0).choose(to_builtins(Match("war", 2).view(0))), "view"),
        (lambda: Bot("war", 0).choose(Match("snap", 2).view(0)), "view"),
        (lambda: Bot("war", 0).observe(to_builtins(Match("war", 2).events(0))), "events"),
        (lambda: Bot("war", 0).observe(Match("war", 2).events(0)[0]), "events"),
        (lambda: Bot("war", 0).observe(Match("crazy_cows", 2).events(0)), "events"),
        (lambda: Bot("war", "0"), "seat"),
        (lambda: Bot("war", -1), "seat"),
        (lambda: Match("war", 2).play(0, None), "move"),
        (lambda: Match("war", 2).play(0, ["flip"]), "move"),
        (lambda: Match("war", 2).play(0, "flip", reaction_ms="1"), "reaction_ms"),
        (lambda: Match("war", 2, stacked_deck="red-cow"), "stacked_deck"),
    ],
)
def test_nonsense_is_refused_by_name(attempt, field):
    with pytest.raises(InvalidInput) as refused:
        attempt()
    assert refused.value.field == field


def racing():
    match = Match("slap_sloth", 3, stacked_deck=["red-sloth"], options={"race": "reaction"})
    match.play(0, "flip")
    return match


ODD = [None, True, -1, 1.5, float("nan"), "x", "\ud800", b"x", [], [None], [[]], {1: {}}, object()]
USES = {
    "game": lambda odd: Match(odd, 2),
    "seats": lambda odd: Match("war", odd),
    "options": lambda odd: Match("war", 2, options=odd),
    "an option": lambda odd: Match("pig", 3, options={"word": odd}),
    "seed": lambda odd: Match("war", 2, seed=odd),
    "stacked_deck": lambda odd: Match("war", 2, stacked_deck=odd),
    "now at the deal": lambda odd: Match("war", 2, now=odd).copy(),
    "seat": lambda odd: racing().view(odd),
    "move": lambda odd: racing().play(0, odd),
    "a move's field": lambda odd: racing().play(0, {"type": "slap", "cards": odd}),
    "a move's type": lambda odd: racing().play(0, {"type": odd}),
    "now": lambda odd: (match := racing()).play(0, "slap", now=odd) and match.copy(),
    "reaction_ms": lambda odd: racing().play(0, "slap", reaction_ms=odd),
    "now at an expiry": lambda odd: racing().expire(now=odd),
    "data": Match.loads,
    "record": cardtable.replay,
    "a record's field": lambda odd: cardtable.replay({"format": 1, "game": odd}),
    "a bot's seat": lambda odd: Bot("war", odd),
    "a bot's level": lambda odd: Bot("war", 0, odd),
    "events": lambda odd: Bot("war", 0).observe(odd),
    "view": lambda odd: Bot("war", 0).choose(odd),
    "a belief's seat": lambda odd: Belief("war", odd),
    "a belief's events": lambda odd: Belief("war", 0).observe(odd),
    "a belief's view": lambda odd: Belief("war", 0).sample(odd),
    "a playout's levels": lambda odd: racing().playout(odd),
    "a playout's seed": lambda odd: racing().playout(["hard", "easy", "easy"], odd),
    "levels": lambda odd: simulate("war", odd),
}


@pytest.mark.parametrize("use", USES)
def test_an_argument_of_any_type_works_or_is_refused(use):
    refusals = []
    for odd in ODD:
        try:
            USES[use](odd)
        except Refusal as error:
            refusals.append(str(error))
    assert refusals
    assert not any("Not a stored match" in each for each in refusals) or use == "data"


def test_a_clock_may_have_fractions_and_a_stacked_deck_may_be_a_generator():
    match = Match("slap_sloth", 2, stacked_deck=iter(["red-sloth"]), now=0.2)
    match.play(0, "flip", now=999.9)
    assert match.copy().deadline == 6_000


def test_a_bot_calls_in_a_race_and_never_falsely():
    match = deal("slap_sloth", ["koala", "sloth"], false_calls="penalty")
    bot = Bot("slap_sloth", 0, "random")
    match.play(0, "flip")
    assert match.legal_moves(0)
    assert bot.choose(match.view(0)) is None
    match.play(1, "flip")
    assert bot.choose(match.view(0)).id == "slap"


@pytest.mark.parametrize("attention", [1, 3], ids=["shown every change", "shown one in three"])
@pytest.mark.parametrize("game", list_games())
def test_bots_play_legally_in_a_loop_of_ones_own(game, attention):
    match = Match(game, list_games()[game][0], seed="loop", options={"max_moves": 200})
    bots = [Bot(game, seat, "hard" if seat else "easy", seed="loop") for seat in match.seats]
    while not match.outcome:
        if match.moves_made % attention == 0:
            for bot in bots:
                bot.observe(match.events(bot.seat))
        moves = ((bot.seat, bot.choose(match.view(bot.seat))) for bot in bots)
        match.play(*next((seat, move) for seat, move in moves if move))
    assert [bot.choose(match.view(bot.seat)) for bot in bots] == [None] * len(bots)


@pytest.mark.parametrize("odd", ["1", None, True, 1.5])
def test_a_record_whose_format_is_no_whole_number_is_told_so(odd):
    with pytest.raises(cardtable.InvalidInput, match=f"format must be a whole number, not {odd!r}"):
        cardtable.replay({"format": odd})
