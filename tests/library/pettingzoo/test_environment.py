"""The environment as a learning library meets it."""

import importlib
import pickle
import sys
from collections import Counter
from functools import partial

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from cardtable import Client, GameOver, IllegalMove, InvalidInput, Match, all_moves, arena
from cardtable.pettingzoo import env
from cardtable.testing.tables import tables_for
from engine.registry import GAMES
from tests.library.pettingzoo.playing import allowed, make, named, random_steps

pytestmark = [
    # PettingZoo asks for a dict with a mask, and warns of it unless the game is one of its own.
    pytest.mark.filterwarnings("ignore:Observation is not a NumPy array"),
    pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be"),
]


def pass_pettingzoos_tests(game, seats, max_moves):
    def make_env():
        return env(game, seats, {"max_moves": max_moves})

    api_test(make_env(), num_cycles=max_moves)
    seed_test(make_env, num_cycles=max_moves)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_passes_pettingzoos_own_tests(game):
    pass_pettingzoos_tests(game, GAMES[game].players[0], 10)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_they_pass_in_long_games_of_the_fewest_and_the_most_seats(game):
    for seats in (GAMES[game].players[0], GAMES[game].players[-1]):
        pass_pettingzoos_tests(game, seats, 200)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_mask_is_the_legal_moves_at_every_kind_of_table(game):
    for kind in tables_for(GAMES[game]):
        table = env(*kind)
        assert list(table.moves) == all_moves(*kind)
        assert len(set(table.features)) == len(table.features)
        for agent in random_steps(table, most=15):
            seat = table.agents.index(agent)
            assert set(allowed(table, agent)) == set(table._match.legal_moves(seat))
            assert allowed(table, table.agents[seat - 1]) == []


def test_a_seed_deals_as_it_does_in_a_match_and_decides_the_later_deals():
    def hands(seed):
        table, dealt = env("go_fish", 2), []
        for given in (seed, None, None):
            table.reset(given)
            dealt.append({name[5:] for name in named(table, "player_0") if name[:5] == "hand="})
        return dealt

    first, second, third = hands(7)
    assert first == set(Match("go_fish", 2, seed="7").view(0).hand)
    assert first != second != third
    assert hands(np.int64(7)) == [first, second, third]
    assert hands(None) != hands(None)


def test_rewards_come_at_the_end_and_follow_the_places():
    table = env("crazy_cows", 4)
    assert not any(any(table.rewards.values()) for _ in random_steps(table))
    outcome = table.infos["player_0"]["outcome"]
    assert all(table.terminations.values())
    assert not any(table.truncations.values())
    rewards = {}
    for agent in table.agent_iter():
        rewards[agent] = table.last()[1]
        table.step(None)
    in_seat_order = [rewards[agent] for agent in table.possible_agents]
    assert in_seat_order[outcome.winners[0]] == 1
    assert sum(in_seat_order) == pytest.approx(0)
    assert [1 + sum(r > own for r in in_seat_order) for own in in_seat_order] == outcome.places
    with pytest.raises(GameOver, match="reset"):
        table.step(None)


def test_the_move_limit_truncates():
    table = env("spoons", 3, {"max_moves": 10})
    assert len(list(random_steps(table))) == 10
    assert all(table.truncations.values())
    assert not any(table.terminations.values())


def test_a_race_goes_by_lot():
    table = env("slap_sloth", 3, {"max_moves": 600})
    slappers = Counter(
        agent
        for seed in range(3)
        for agent in random_steps(table, seed)
        if len(table._match.waiting_for) == 3
    )
    assert min(slappers[agent] for agent in table.possible_agents) > slappers.total() / 6


def test_every_seat_is_asked_about_a_claim_until_one_doubts():
    table = env("i_doubt_it", 4)
    table.reset(0)
    table.step(table.moves.index(allowed(table, "player_0")[0]))
    make(table, "claim:cow")
    asked = set()
    for _ in range(3):
        asked.add(table.agent_selection)
        make(table, "accept")
    assert asked == {"player_1", "player_2", "player_3"}
    assert "claim_stood(seat=0)" in named(table, "player_1")


def test_a_wrong_action_is_refused_and_changes_nothing():
    table = env("go_fish", 2)
    table.reset(0)
    before = pickle.dumps(table.last())
    with pytest.raises(IllegalMove):
        make(table, "ask:0:cow")
    for action in (-1, 24, 1.0, None, "ask:1:cow", np.array([1, 2])):
        with pytest.raises(InvalidInput, match="from 0 to 23"):
            table.step(action)
    with pytest.raises(InvalidInput, match="player_1"):
        table.observe("player_2")
    assert pickle.dumps(table.last()) == before


@pytest.mark.parametrize(
    ("arguments", "field"),
    [(("whist", 2), "game"), (("war", 1), "seats"), (("war", 2, {"jokers": 2}), "options")],
)
def test_a_wrong_table_is_refused(arguments, field):
    with pytest.raises(InvalidInput) as refused:
        env(*arguments)
    assert refused.value.field.startswith(field)


def test_it_can_be_sent_to_another_process_in_the_middle_of_a_game():
    table = env("kings", 2)
    list(random_steps(table, most=5))
    copy = pickle.loads(pickle.dumps(table))
    for _ in range(10):
        action = table.moves.index(allowed(table, table.agent_selection)[0])
        table.step(action)
        copy.step(action)
    assert named(copy, "player_0") == named(table, "player_0")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_every_game_renders_in_words(game):
    render_test(partial(env, game, 4))
    text = env(game, 4).render()
    assert "[Seat 3]" in text
    assert "=" not in text
    assert text.replace("\n", "").isprintable()


def test_it_renders_what_a_spectator_sees(capsys):
    table, printing = (env("go_fish", 2, render_mode=mode) for mode in ("ansi", "human"))
    table.reset(0)
    printing.reset(0)
    text = table.render()
    assert "[Seat 0] got 7 cards." in text
    assert "(34 cards)" in text
    characters = {card.partition("-")[2] for card in table._match.view(0).hand}
    assert [each for each in characters if each in text.lower()] == []
    assert capsys.readouterr().out == f"{text}\n"
    with pytest.raises(InvalidInput, match="ansi"):
        env("go_fish", 2, render_mode="rgb_array")


def test_a_policy_sees_the_same_in_training_in_an_arena_and_online(instances):
    def first_legal(seen):
        shown.append(seen["observation"].tobytes())
        return seen["action_mask"].argmax()

    options, shown = {"max_moves": 12}, []
    table = env("go_fish", 2, options)
    table.reset(7)
    while not table.infos["player_0"]:
        table.step(first_legal(table.last()[0]))
    player = table.player(first_legal)
    arena("go_fish", [player, player], 1, "7", options, workers=1)
    with Client(instances[0].url) as client:
        online = client.create("go_fish", ["player", "player"], seed="7", options=options)
        client.play(dict.fromkeys(online.seats.values(), player))
    assert len(set(shown)) == 12
    assert shown == shown[:12] * 3


def test_a_policy_refuses_another_table():
    bot = env("go_fish", 2).player(lambda seen: 0)(0)
    for match in (Match("war", 2), Match("go_fish", 3)):
        with pytest.raises(InvalidInput, match="Go Fish for 2"):
            bot.choose(match.view(0))


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "cardtable.pettingzoo")
    with pytest.raises(ModuleNotFoundError, match=r"cardtable\[pettingzoo\]"):
        importlib.import_module("cardtable.pettingzoo")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_policy_plays_every_game_in_an_arena(game):
    def last_legal(seen):
        asked.append(seen)
        return np.flatnonzero(seen["action_mask"])[-1]

    options, asked = {"max_moves": 200}, []
    table = env(game, 3, options)
    arena(game, [table.player(last_legal), "hard", "easy"], 3, "1", options, workers=1)
    assert asked
    assert all(seen in table.observation_space("player_0") for seen in asked)
