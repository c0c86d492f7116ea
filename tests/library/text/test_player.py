"""A bot made from a function from text to text, alone and in an arena."""

import json

import pytest

from cardtable import Client, IllegalMove, Match, Refusal, TextPlayer, arena
from engine.registry import GAMES
from service.tables.verification import verify
from tests.library.text.replies import any_move

KOALA_AND_COW = ["red-koala", "red-lion", "red-cow"]


def choice(*replies):
    """The move that comes of these replies at Go Fish, and the texts that were sent."""
    match, texts, left = Match("go_fish", 2, stacked_deck=KOALA_AND_COW), [], iter(replies)
    player = TextPlayer("go_fish", 0, lambda text: texts.append(text) or next(left))
    player.observe(match.events(0))
    return player.choose(match.view(0)).id, texts


@pytest.mark.parametrize(
    "reply",
    [
        "I could play ask:1:cow, but it is unlikely. So: ask:1:koala",
        "ask:1:cow? No.\n\n**Move:** `ASK:1:Koala`\n",
        "Ask [Seat 1] for Cows, or rather ask [Seat 1] for Koalas!",
        '{"thought": "not ask:1:cow", "move": "ask:1:koala"}',
    ],
)
def test_a_reply_counts_for_the_last_move_that_it_names(reply):
    assert choice(reply)[0] == "ask:1:koala"


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("Hmm, let me think.", "names no move"),
        ("", "names no move"),
        ("ask:1:cow would do, but I take ask:7:cow", "`ask:7:cow` is not a legal move"),
        ("no_move", "not a legal move"),
    ],
)
def test_a_reply_with_no_legal_move_is_asked_again_with_the_reason(reply, reason):
    move, (first, second) = choice(reply, "ask:1:koala")
    assert move == "ask:1:koala"
    assert first.startswith("# Go Fish")
    assert reason.replace("`", "") in second.replace("`", "").replace('"', "").replace("'", "")
    assert "# Go Fish" not in second


def test_it_never_guesses():
    with pytest.raises(IllegalMove, match="None of 3 replies"):
        choice("a", "b", "c")


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_every_game(game):
    players = [lambda seat: TextPlayer(game, seat, any_move)]
    players += ["easy"] * (GAMES[game].players[0] - 1)
    assert arena(game, players, 1, "1", {"max_moves": 40}, workers=1).illegal_moves[0] == 0


def test_it_plays_at_a_server(api):
    with Client(api.urls[0]) as client:
        table = client.create("crazy_cows", ["player", "easy"], options={"max_moves": 30})
        last = table.seats[0].play(lambda seat: TextPlayer("crazy_cows", seat, any_move))
    assert last.status == "finished"


def mute(seat):
    return TextPlayer("crazy_cows", seat, lambda _: "I pass, I think")


@pytest.mark.parametrize("workers", [1, 2])
def test_an_arena_can_let_an_illegal_move_lose_one_game(workers):
    records, players = [], [mute, "easy", "easy"]
    terms = {"workers": workers, "on_illegal": "forfeit", "on_game": records.append}
    result = arena("crazy_cows", players, 6, "1", **terms)
    assert (result.illegal_moves, result.win_rates[0]) == ([6, 0, 0], 0)
    assert "illegal moves: 6" in str(result)
    outcomes = [verify(json.dumps(record).encode()).outcome for record in records]
    assert [outcome.forfeited for outcome in outcomes[:3]] == [[0], [1], [2]]
    with pytest.raises(Refusal, match="None of 3 replies"):
        arena("crazy_cows", players, 1, workers=1)
