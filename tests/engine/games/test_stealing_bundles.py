from tests.engine.games.table import (
    counts,
    deal,
    event,
    hand,
    legal,
    refusal,
    scores,
    story,
    table,
)


def bundles(*hands, then="", **options):
    """`then` begins with the four cards of the center."""
    return deal("stealing_bundles", hands, 4, then, **options)


def tops(match):
    return [bundle.top_card for bundle in table(match).bundles]


def trail(match, turns):
    for _ in range(turns):
        [seat] = match.waiting_for
        match.play(seat, f"trail:{hand(match, seat)[0]}")


def test_a_capture_takes_the_one_match_longest_in_the_center_and_the_played_card_ends_on_top():
    match = bundles("green-koala", "", then="lion yellow-koala blue-koala walrus")
    match.play(0, "capture:green-koala")
    assert table(match).center == ["blue-lion", "blue-koala", "blue-walrus"]
    assert (scores(match), tops(match)) == ([2, 0], ["green-koala", None])


def test_a_capture_needs_a_match_in_the_center():
    match = bundles("koala walrus", "", then="koala lion lion lion")
    assert "lies in the center" in refusal(match, 0, type="capture", card="blue-walrus")


def test_a_steal_puts_the_whole_bundle_on_yours_under_the_played_card():
    match = bundles("koala lion", "red-lion", then="koala lion walrus walrus")
    match.play(0, "capture:blue-koala")
    match.play(1, f"trail:{hand(match, 1)[-1]}")
    match.play(0, "capture:blue-lion")
    match.play(1, "steal:red-lion:0")
    assert event(match, "stole").count == 4
    assert (scores(match), tops(match)) == ([0, 5], [None, "red-lion"])


def test_only_the_top_of_the_bundle_of_another_seat_can_be_matched():
    match = bundles("koala lion lion", "koala", then="koala lion walrus walrus")
    match.play(0, "capture:blue-koala")
    match.play(1, f"trail:{hand(match, 1)[-1]}")
    match.play(0, "capture:blue-lion")
    assert "on top of another" in refusal(match, 1, type="steal", card="green-koala", target=0)
    match.play(1, f"trail:{hand(match, 1)[-1]}")
    assert "on top of another" in refusal(match, 0, type="steal", card="green-lion", target=0)


def test_capturing_and_stealing_are_optional():
    match = bundles("koala", "koala", then="koala koala lion lion")
    match.play(0, "capture:blue-koala")
    options = {"capture:green-koala", "steal:green-koala:0", "trail:green-koala"}
    assert options <= set(legal(match, 1))
    match.play(1, "trail:green-koala")
    assert table(match).center[-1] == "green-koala"


def test_an_empty_hand_gets_four_more_cards_at_once():
    match = bundles("", "")
    trail(match, 7)
    assert (counts(match), table(match).draw_pile) == ([4, 1], 32)


def test_an_empty_hand_is_refilled_before_an_empty_center():
    center, babies, walruses = "koala lion hippo sloth", "baby " * 4, "walrus " * 4
    match = bundles("cow koala lion hippo", "cow sloth lion", then=f"{center} {babies} {walruses}")
    for first, second in [
        ("trail:blue-cow", "capture:green-cow"),
        ("capture:blue-koala", "capture:blue-sloth"),
        ("capture:blue-lion", "steal:green-lion:0"),
    ]:
        match.play(0, first)
        match.play(1, second)
    match.play(0, "capture:blue-hippo")
    assert story(match) == ["captured", "dealt", *["turned_up"] * 4]
    assert (hand(match, 0)[0], table(match).center[0]) == ("blue-baby", "blue-walrus")


def test_the_game_ends_only_when_a_refill_is_due_with_no_draw_pile_and_only_bundles_count():
    match = bundles("", "koala", then="koala")
    trail(match, 1)
    match.play(1, "capture:blue-koala")
    trail(match, 37)
    assert (table(match).draw_pile, match.outcome) == (0, None)
    trail(match, 1)
    assert (match.outcome.reason, match.outcome.scores) == ("dealer_empty", [0, 2])


def test_a_table_can_play_the_hands_out_and_empty_ones_are_skipped():
    match = bundles("", "", "", play_until="hands_empty")
    trail(match, 36)
    assert (counts(match), match.waiting_for) == ([4, 4, 0], [0])
    trail(match, 2)
    assert match.waiting_for == [0]
    trail(match, 6)
    assert (match.outcome.reason, counts(match)) == ("hands_empty", [0, 0, 0])
