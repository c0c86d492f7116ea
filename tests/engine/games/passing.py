"""Players of Spoons and Pig who mean to get four of a character."""

import random

from engine.cards import character_of
from tests.engine.games.table import hand, table

FOUR = "koala koala koala koala"


def pass_until_someone_calls(match, call):
    """Everyone passes on the character that it has least of, and now and then changes its mind."""
    chance = random.Random(match.moves_made)
    while True:
        for seat in match.seats:
            if any(move.type == call for move in match.legal_moves(seat)):
                match.play(seat, call)
                return
        seat = table(match).passer
        cards = chance.sample(hand(match, seat), 5)
        held = list(map(character_of, cards))
        if chance.random() < 0.9:
            cards.sort(key=lambda card: held.count(character_of(card)))
        match.play(seat, f"pass:{cards[0]}")


def play_round(match, call):
    """Once the race is on, the seats call in the order of their numbers."""
    pass_until_someone_calls(match, call)
    while table(match).race_open:
        seat = next(seat for seat in match.waiting_for if seat not in table(match).called)
        match.play(seat, call)
