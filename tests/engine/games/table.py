"""Stacking a deck and reading a table, in a few words."""

import random
from itertools import zip_longest

import pytest

from engine import IllegalMove, Match, referee
from engine.registry import GAMES

ANY = "_"


def deal(game, hands, /, each=None, then="", seed="test", **options):
    """A match in which the seats are dealt `hands`, and the cards of `then` come next.

    A card is its id, or only a character or rank for the first such card that is still free,
    or `_` for any card. Hands are filled up with `_` to `each`, or to the whole deck.
    """
    deck = GAMES[game].deck.cards
    dealt = each * len(hands) if each else len(deck) - len(then.split())
    rows = [hand.split() for hand in hands]
    for seat, row in enumerate(rows):
        row += [ANY] * (len(range(seat, dealt, len(hands))) - len(row))
    *rows, rest = _choose_cards([*rows, then.split()], deck)
    stacked = [card for lap in zip_longest(*rows) for card in lap if card]
    return Match(game, len(hands), options=options, seed=seed, stacked_deck=stacked + rest)


def _choose_cards(rows, deck):
    # Sorted by color, so that the cards which fill up a hand are of different characters.
    free = sorted(card for card in deck if not any(card in row for row in rows))

    def take(ending):
        card = next(card for card in free if card.endswith(ending))
        free.remove(card)
        return card

    rows = [[w if w == ANY or w in deck else take(f"-{w}") for w in row] for row in rows]
    return [[take("") if word == ANY else word for word in row] for row in rows]


def all_of(characters):
    """All four cards of each character, for `deal`."""
    return " ".join(character for character in characters.split() for _ in range(4))


def play(match, seat, *moves):
    for move in moves:
        match.play(seat, move)


def play_out(match):
    """Make random moves to the end."""
    chance = random.Random(0)
    while not match.outcome:
        seat = chance.choice(match.waiting_for)
        match.play(seat, chance.choice(match.legal_moves(seat)))


def flip(match, times=1):
    """Have the seats flip in turn, letting any race in between run out."""
    for _ in range(times):
        if match.deadline is not None:
            match.expire()
        match.play(match.waiting_for[0], "flip")


def refusal(match, seat, **move):
    with pytest.raises(IllegalMove) as refused:
        match.play(seat, move)
    return str(refused.value)


def legal(match, seat):
    return [move.id for move in match.legal_moves(seat)]


def hand(match, seat):
    return match.view(seat).hand


def table(match, seat=None):
    return match.view(seat).table


def counts(match):
    return [seat.card_count for seat in match.view().seats]


def scores(match):
    return [seat.score for seat in match.view().seats]


def seats_out(match):
    return [seat for seat, standing in enumerate(match.view().seats) if standing.out]


def story(match):
    """The types of the last change's events."""
    return [event.type for event in match.events()]


def event(match, kind, seat=None):
    """The one event of a type in the last change, as `seat` saw it."""
    [found] = [event for event in match.events(seat) if event.type == kind]
    return found


def left_open(match):
    """The questions whose answers the last change did not make stale."""
    return {question.value for question in referee.last_step(match).left_open}
