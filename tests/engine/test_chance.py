from collections import Counter
from itertools import permutations
from math import sqrt

from engine.cards import KIDS
from engine.chance import Chance, commitment

SIGMAS = 4


def chi_square(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def assert_plausible(statistic, freedom):
    """Both tails count: results that are too even are not random either."""
    # Wilson and Hilferty: the cube root of a chi-square variable is close to normal.
    variance = 2 / (9 * freedom)
    assert abs((statistic / freedom) ** (1 / 3) - (1 - variance)) < SIGMAS * sqrt(variance)


def test_the_stream_is_the_first_eight_bytes_of_each_sha256():
    # printf 'deal:0:cardtable' | sha256sum | cut -c1-16, and so on
    chance = Chance("cardtable")

    assert [chance.below(2**64) for _ in range(3)] == [
        0xADD9F1CCA67188F9,
        0x5F8039FA9A02712C,
        0x809ECE9255150EFE,
    ]


def test_a_seed_is_hashed_as_utf8():
    # printf 'deal:0:żółć' | sha256sum | cut -c1-16
    assert Chance("żółć").below(2**64) == 0x674EA34EBEE6715E


def test_a_shuffle_matches_one_computed_in_another_language():
    # perl -MDigest::SHA=sha256_hex -e '@a = 0..9; for $i (reverse 1..9) {
    #   $j = hex(substr sha256_hex("deal:" . (9 - $i) . ":cardtable"), 0, 16) % ($i + 1);
    #   @a[$i, $j] = @a[$j, $i] } print "@a"'
    assert Chance("cardtable").shuffled(range(10)) == [2, 1, 7, 5, 3, 0, 4, 8, 6, 9]


def test_every_order_of_five_cards_is_equally_likely():
    chance = Chance("orders")
    orders = list(permutations(range(5)))

    counts = Counter(tuple(chance.shuffled(range(5))) for _ in range(12_000))

    assert_plausible(chi_square(counts, orders), freedom=len(orders) - 1)


def test_over_similar_seeds_every_card_is_equally_likely_in_every_place():
    size = len(KIDS.cards)
    cells = [(place, card) for place in range(size) for card in KIDS.cards]

    decks = (Chance(str(seed)).shuffled(KIDS.cards) for seed in range(1_500))
    counts = Counter(cell for deck in decks for cell in enumerate(deck))

    # A deck fills each row and column once, which inflates the plain statistic by n / (n - 1).
    assert_plausible(chi_square(counts, cells) * (size - 1) / size, freedom=(size - 1) ** 2)


def test_there_is_no_modulo_bias():
    # With this bound a plain remainder would land in the first third half of the time.
    third = 2**62
    chance = Chance("bias")

    counts = Counter(chance.below(3 * third) // third for _ in range(3_000))

    assert_plausible(chi_square(counts, range(3)), freedom=2)


def test_a_stream_resumes_from_its_count():
    chance = Chance("resume")
    chance.shuffled(KIDS.cards)
    resumed = Chance("resume", drawn=chance.drawn)

    assert resumed.shuffled(KIDS.cards) == chance.shuffled(KIDS.cards)


def test_each_purpose_has_a_stream_of_its_own():
    assert Chance("seed", "deal").below(2**64) != Chance("seed", "choice").below(2**64)


def test_a_shuffle_leaves_its_input_alone():
    cards = list(KIDS.cards)

    Chance("seed").shuffled(cards)

    assert cards == list(KIDS.cards)


def test_the_commitment_is_the_sha256_of_the_seed():
    # The first example of FIPS 180-2.
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
