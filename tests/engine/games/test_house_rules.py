"""The options `characters` and `hand_size`."""

from itertools import product

import msgspec
import pytest

from cardtable.testing.tables import Table, is_allowed, tables_for
from engine import InvalidInput, Match, simulate
from engine.cards import KIDS, character_of
from engine.game import options_type
from engine.migrations import MATCH
from engine.registry import GAMES
from tests.engine.games.table import all_of, counts, deal, scores, story, table

SHORT_DECK = ["go_fish", "old_maid", "authors", "war", "slap_sloth", "snap"]
SMALL_HANDS = ["go_fish", "crazy_cows", "rummy"]
RULES = [*product(SHORT_DECK, ["characters"]), *product(SMALL_HANDS, ["hand_size"])]


def stored(match):
    return msgspec.json.decode(match.dumps())


@pytest.mark.parametrize(
    ("game", "characters"),
    [
        *((game, "baby cow daddy granny hippo") for game in [*SHORT_DECK[:4], "snap"]),
        ("old_maid", "baby cow granny"),
        ("old_maid", "baby cow daddy granny"),
        ("slap_sloth", "baby cow sloth"),
        ("slap_sloth", "baby cow daddy granny hippo jellyfish koala lion mommy sloth"),
    ],
)
def test_the_deck_is_the_first_characters_with_the_one_that_the_game_needs(game, characters):
    match = Match(game, 3, options={"characters": len(characters.split())})
    cards = match._game.cards()
    assert list(map(character_of, cards)) == all_of(characters).split()
    assert list(cards) == sorted(set(cards), key=KIDS.cards.index)


@pytest.mark.parametrize("game", SMALL_HANDS)
def test_each_seat_is_dealt_the_hand_size(game):
    assert counts(Match(game, 3, options={"hand_size": 3})) == [3, 3, 3]


def test_rummy_deals_the_hand_size_in_every_round():
    match = deal("rummy", ["cow cow", ""], each=2, then="_ cow", hand_size=2)
    match.play(0, "draw")
    match.play(0, match.legal_moves(0)[0])
    assert (table(match).round, counts(match)) == (2, [2, 2])


def test_a_go_fish_hand_that_goes_down_at_the_deal_ends_the_game():
    match = deal("go_fish", [all_of("cow"), ""], each=4, hand_size=4)
    assert (match.outcome.reason, match.outcome.winners) == ("hand_empty", [0])


def test_a_go_fish_hand_that_goes_down_at_the_deal_is_refilled_when_all_sets_are_played():
    match = deal("go_fish", [all_of("cow"), ""], each=4, hand_size=4, play_until="all_sets")
    assert story(match)[-2:] == ["laid_down", "drew"]
    assert (counts(match), scores(match), match.waiting_for) == ([1, 4], [1, 0], [0])


@pytest.mark.parametrize(
    ("game", "seats", "options", "advice"),
    [
        (
            "war",
            9,
            {"characters": 2},
            "9 cards, and there are 8. Set characters from 3 to 12.",
        ),
        ("old_maid", 8, {"characters": 2}, "Set characters from 3 to 12."),
        ("crazy_cows", 5, {"hand_size": 10}, "Set hand_size from 1 to 9."),
        ("rummy", 4, {"hand_size": 12}, "Set hand_size from 2 to 11."),
        ("go_fish", 4, {"hand_size": 12}, "Set hand_size from 1 to 11."),
        ("go_fish", 2, {"characters": 3}, "Set characters from 4 to 12, or hand_size from 1 to 5."),
        ("go_fish", 9, {"characters": 3}, "Set characters to 12, or hand_size to 1."),
        (
            *("go_fish", 9, {"characters": 2, "hand_size": 6}),
            "Leave out characters, and set hand_size from 1 to 5.",
        ),
    ],
)
def test_a_deal_that_is_short_of_cards_is_refused_with_what_would_do(game, seats, options, advice):
    with pytest.raises(InvalidInput) as refused:
        Match(game, seats, options=options)
    assert refused.value.field == f"options.{next(iter(options))}"
    assert refused.value.message.endswith(advice)


def test_the_last_card_is_enough():
    assert table(Match("crazy_cows", 2, options={"hand_size": 23})).draw_pile == 1
    assert counts(Match("war", 8, options={"characters": 2})) == [1] * 8
    assert counts(Match("old_maid", 7, options={"characters": 2})) == [1] * 7


@pytest.mark.parametrize(("game", "name"), RULES)
def test_a_rule_is_stored_only_if_given(game, name):
    assert name not in stored(Match(game, 3))["state"]["options"]
    assert stored(Match(game, 3, options={name: 6}))["state"]["options"][name] == 6


def test_memory_takes_its_smallest_grid_with_the_most_players():
    match = simulate("memory", ["hard"] * 12, options={"characters": 2}, seed="1")
    assert sum(match.outcome.scores) == 4


def test_memory_had_its_characters_in_format_1():
    match = Match("memory", 2, options={"characters": 3})
    assert Match.loads(MATCH.downgrade(match.dumps(), 1)).view() == match.view()


@pytest.mark.parametrize("game", SHORT_DECK)
def test_all_twelve_characters_are_the_usual_game(game):
    usual, named = (stored(Match(game, 3, options=o, seed="1")) for o in ({}, {"characters": 12}))
    del named["state"]["options"]["characters"]
    assert named == usual


def allowed_tables(game):
    """Every deck and hand at every number of seats, with the other choices as usual and changed."""
    values = {"characters": range(2, 12), "hand_size": range(1, 24)}
    names = [name for name in values if name in options_type(game).__struct_fields__]
    for usual in tables_for(game):
        if int not in map(type, usual.options.values()):
            for chosen in product(*(values[name] for name in names)):
                options = usual.options | dict(zip(names, chosen, strict=True))
                if is_allowed(allowed := Table(game.id, usual.seats, options)):
                    yield allowed


@pytest.mark.slow
@pytest.mark.parametrize("game", [GAMES[game] for game in dict(RULES)], ids=lambda game: game.id)
def test_every_allowed_deal_plays_to_an_ending_of_the_game(game):
    tables = list(allowed_tables(game))
    assert {table.seats for table in tables} == set(game.players)
    for each in tables:
        levels = ["hard", *["easy"] * (each.seats - 1)]
        match = simulate(game.id, levels, options=each.options, seed=str(each))
        assert match.outcome.reason in game.endings, each
