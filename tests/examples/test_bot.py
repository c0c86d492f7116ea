import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.registry import GAMES
from examples import bot
from tests.support.client import BOT, Api, ok
from tests.support.processes import ROOT, eventually

# Random play takes thousands of moves over these, or never ends them.
ENDLESS = ("spoons", "pig", "i_doubt_it")
LONG = ("war", "snap", "slap_sloth")
SHORTER = {"memory": {"characters": 6}, "rummy": {"rounds_to_win": 1}, "kings": {"hands": 2}}


def tables():
    for game in GAMES.values():
        marks = pytest.mark.slow if game.id in LONG else ()
        yield pytest.param(game.id, game.players[0], marks=marks)
        yield pytest.param(game.id, game.players[-1], marks=pytest.mark.slow)


@pytest.mark.parametrize(("game", "seats"), list(tables()))
def test_it_finishes_every_game_with_each_request_sent_to_either_instance(
    api, monkeypatch, game, seats
):
    call = bot.call
    monkeypatch.setattr(
        bot, "call", lambda path, *more: call(random.choice(api.urls) + path, *more)
    )
    is_cut_short = game in ENDLESS or (game in LONG and seats > 2)
    options = {"max_moves": 60} if is_cut_short else SHORTER.get(game, {})
    table = api.create(game, seats, options=options, seed="1")
    with ThreadPoolExecutor(seats) as pool:
        views = list(pool.map(bot.play, [table.path] * seats, map(table.tokens.get, range(seats))))
    outcome = table.view()["outcome"]
    assert all(view["outcome"] == outcome for view in views)
    assert is_cut_short or outcome["reason"] != "move_limit"


@pytest.mark.slow
def test_as_a_program_it_survives_a_restart_of_the_server(own_store, launch):
    instance = launch(own_store)
    table = Api(instance.url).create("war", [{}, {}, BOT], options={"max_moves": 12})
    command = [sys.executable, ROOT / "examples/bot.py", instance.url + table.path, table.tokens[0]]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        eventually(lambda: table.view()["waiting_for"] == [1])
        instance.kill()
        instance.start()
        ok(table.post("/leave", 1))
        assert json.load(process.stdout) == table.view()["outcome"]
