"""A turn as text: short, whole, and with no secret in it."""

import random
from itertools import islice
from statistics import median

import pytest

from cardtable import InvalidInput, Match, describe
from cardtable.testing import secrecy
from cardtable.testing.recording import some, varied
from cardtable.testing.tables import Table
from cardtable.text import language_of, read_move, writer_for
from engine.registry import GAMES
from tests.engine.suite.games import LANGUAGES, play_through
from tests.library.text.replies import ids_in


def moments_of(game, seats, most):
    return list(islice(play_through(Table(game, seats, {})), most))


@pytest.mark.parametrize("most", [40, pytest.param(600, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", GAMES)
def test_a_turn_is_short_and_offers_just_the_legal_moves(game, most):
    lengths = []
    players = GAMES[game].players
    for seats in players if most > 100 else (players[0], players[-1]):
        for moment in moments_of(game, seats, most):
            for seat in moment.match.waiting_for[:1]:
                view = moment.match.view(seat)
                lengths.append(len(text := describe(game, view)))
                assert ids_in(text) == {move.id for move in view.legal_moves}, text
    assert max(lengths) <= 3_000


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_median_turn_is_under_a_thousand_characters_and_the_largest_fits(lang):
    lengths = [
        len(describe(game, moment.match.view(seat), lang=lang))
        for game, rules in GAMES.items()
        for seats in rules.players
        for moment in moments_of(game, seats, 60)[::3]
        for seat in moment.match.waiting_for[:1]
    ]
    largest = Match("i_doubt_it", 3)
    hands = largest._game.hands
    hands[:] = [[*hands[0], *hands[1][1:], *hands[2][1:]], hands[1][:1], hands[2][:1]]
    lengths.append(len(describe("i_doubt_it", largest.view(0), lang=lang)))
    assert (median(lengths) < 1_000, max(lengths) <= 3_000) == (True, True), max(lengths)


def as_text(moment, viewer):
    match = moment.match
    return {"the text": describe(match.game, match.view(viewer), match.events(viewer))}


@pytest.mark.parametrize("game", GAMES)
def test_hidden_cards_change_no_text(game):
    sample = some(varied(moments_of(game, GAMES[game].players[0], 60)), 6, random.Random(0))
    assert secrecy.check_changes(sample, as_text)


def test_a_text_that_leaks_is_caught():
    with pytest.raises(secrecy.Leak, match="through the text"):
        secrecy.check_changes(moments_of("go_fish", 3, 5), lambda moment, _: as_text(moment, 0))


def test_a_place_has_the_number_that_its_move_has():
    match = Match("memory", 2, stacked_deck=["red-cow", "red-lion", "red-koala"])
    match.play(0, "flip:2")
    text = describe("memory", match.view(0), match.events(0))
    assert "You turned over card 2 and found the red Koala." in text
    assert "[2] red-koala" in text
    assert "flip:0 (Turn over card 0)" in text


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_move_is_read_back_by_its_id_and_by_its_label(game, lang):
    for moment in moments_of(game, GAMES[game].players[0], 8):
        for seat in moment.match.waiting_for[:1]:
            writer = writer_for(GAMES[game], moment.match.view(seat), language_of(lang))
            for move in writer.view.legal_moves[-3:]:
                for reply in (f"**`{move.id}`**.", writer.narrator.label(move)):
                    assert read_move(reply, writer) == move


@pytest.mark.parametrize(
    "arguments",
    [("war", {}), ("snap", Match("war", 2).view(0)), ("war", Match("war", 2).view(0), [{}])],
)
def test_what_is_no_view_or_no_event_of_the_game_is_refused(arguments):
    with pytest.raises(InvalidInput):
        describe(*arguments)
