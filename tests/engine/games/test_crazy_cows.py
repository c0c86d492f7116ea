from tests.engine.games.table import counts, deal, event, hand, legal, play, refusal, story, table

# None of these goes on a red Koala.
BLUES = "blue-baby blue-daddy blue-granny blue-hippo blue-jellyfish blue-lion blue-mommy blue-sloth"
GREENS = "green-baby green-daddy green-granny green-hippo green-jellyfish green-mommy green-sloth"


def crazy_cows(*hands, then):
    return deal("crazy_cows", hands, 8, then)


def test_eight_cards_are_dealt_and_the_next_is_turned_up():
    match = crazy_cows("", "", "", then="red-koala")
    assert counts(match) == [8, 8, 8]
    assert (table(match).top_discard, table(match).draw_pile) == ("red-koala", 23)


def test_a_card_must_match_the_color_or_the_character():
    match = crazy_cows("red-lion green-koala", "cow cow cow cow", then="red-koala koala koala")
    assert legal(match, 0) == ["play:green-koala", "play:red-lion"]
    assert "matches the color" in refusal(match, 0, type="play", card="blue-baby")
    assert "no other card" in refusal(match, 0, type="play", card="red-lion", color="red")


def test_a_cow_goes_on_anything_and_the_named_color_or_another_cow_must_follow():
    match = crazy_cows("blue-cow", "yellow-lion green-cow", then="red-koala")
    assert "must name a color" in refusal(match, 0, type="play", card="blue-cow")
    match.play(0, "play:blue-cow:yellow")
    assert table(match).color == "yellow"
    assert {move.card for move in match.legal_moves(1)} == {"green-cow", "yellow-lion"}
    match.play(1, "play:yellow-lion")
    assert (table(match).color, match.waiting_for) == ("yellow", [0])


def test_a_cow_turned_up_at_the_start_asks_for_its_own_color():
    match = crazy_cows("red-lion", "cow cow cow", then="red-cow")
    assert legal(match, 0) == ["play:red-lion"]


def test_you_cannot_draw_while_you_hold_a_cow():
    match = crazy_cows(f"{GREENS} blue-cow", "", then="red-koala")
    assert "when you cannot play" in refusal(match, 0, type="draw")


def test_you_draw_one_card_at_a_time_until_one_fits_and_then_must_play_it():
    match = crazy_cows(BLUES, "", then="red-koala green-lion red-lion")
    assert legal(match, 0) == ["draw"]
    match.play(0, "draw")
    assert legal(match, 0) == ["draw"]
    match.play(0, "draw")
    assert legal(match, 0) == ["play:red-lion"]


def test_the_draw_pile_is_rebuilt_from_under_the_top_card_only_when_a_card_is_needed():
    match = crazy_cows("red-koala", BLUES, "", "", "", then=f"red-lion {GREENS}")
    match.play(0, "play:red-koala")
    play(match, 1, *["draw"] * 7)
    assert (table(match).draw_pile, table(match).discard_pile) == (0, 2)
    match.play(1, "draw")
    assert story(match) == ["reshuffled", "drew"]
    assert (hand(match, 1)[-1], table(match).top_discard) == ("red-lion", "red-koala")


def test_you_pass_only_with_nothing_to_play_and_nothing_to_draw():
    match = crazy_cows(BLUES, "", "", "", "", then=f"red-koala {GREENS}")
    assert "nothing to draw" in refusal(match, 0, type="pass")
    play(match, 0, *["draw"] * 7)
    assert legal(match, 0) == ["pass"]
    match.play(0, "pass")
    assert match.waiting_for == [1]


def test_the_first_empty_hand_wins_and_a_last_cow_still_names_a_color():
    mine = "blue-baby green-daddy blue-granny green-hippo blue-koala green-lion blue-mommy"
    yours = "green-baby blue-daddy green-granny blue-hippo green-koala blue-lion green-mommy"
    match = crazy_cows(f"{mine} red-cow", yours, then="blue-walrus")
    for my_card, your_card in zip(mine.split(), yours.split(), strict=True):
        match.play(0, f"play:{my_card}")
        match.play(1, f"play:{your_card}")
    assert "must name a color" in refusal(match, 0, type="play", card="red-cow")
    match.play(0, "play:red-cow:green")
    assert event(match, "game_ended").reason == "hand_empty"
    assert (match.outcome.places, match.outcome.scores) == ([1, 2], [0, 1])
