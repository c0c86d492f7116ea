"""Tables in a known state, for tests about what the service does with them."""

from engine.cards import KIDS, STANDARD

ALL_CARDS = (*KIDS.cards, *STANDARD.cards)
A_DAY_MS = 86_400_000

# Seat 0 holds the Babies and Cows that are not yellow, and seat 1 the Daddies and Grannies.
GO_FISH_HANDS = [
    *("blue-baby", "blue-daddy", "green-baby", "green-daddy", "red-baby", "red-daddy"),
    *("blue-cow", "blue-granny", "green-cow", "green-granny", "red-cow", "red-granny"),
    *("blue-hippo", "green-hippo", "blue-walrus", "blue-sloth"),
]
FOUR_COWS_FOR_SEAT_0 = [
    *("blue-cow", "blue-baby", "blue-hippo", "blue-granny"),
    *("green-cow", "green-daddy", "green-koala", "green-penguin"),
    *("red-cow", "red-lion", "red-sloth", "red-jellyfish"),
    *("yellow-cow", "yellow-walrus", "yellow-mommy", "yellow-baby"),
]
ASK_HIT = {"type": "ask", "target": 1, "character": "hippo"}
ASK_MISS = {"type": "ask", "target": 1, "character": "baby"}


def go_fish(api, seats=2, seed="1", **fields):
    return api.create("go_fish", seats, stacked_deck=GO_FISH_HANDS, seed=seed, **fields)


def open_race(api, seats=3, window_ms=A_DAY_MS, options=None, **fields):
    """Slap Sloth at version 2, where seat 0 has just flipped a Sloth."""
    options = {"window_ms": window_ms, **(options or {})}
    table = api.create("slap_sloth", seats, stacked_deck=["red-sloth"], options=options, **fields)
    assert table.move(0, "flip").ok
    return table


def in_a_break(api, round_break_ms=A_DAY_MS, options=None, **fields):
    """Spoons for four after its first round, which seat 3 lost, and the Update that said so."""
    options = {"window_ms": A_DAY_MS, **(options or {})}
    fields |= {"stacked_deck": FOUR_COWS_FOR_SEAT_0, "round_break_ms": round_break_ms}
    table = api.create("spoons", 4, options=options, **fields)
    return table, [table.move(seat, "grab") for seat in range(3)][-1].json()


def short_game(api, game="go_fish", seats=2, seed="1", **fields):
    """Seeded, because now and then a deal would end by itself before its ten moves."""
    return api.create(game, seats, options={"max_moves": 10}, seed=seed, **fields)
