"""`check_game` finds what an author of a game of zones can get wrong, and says how to repeat it."""

from typing import Annotated, Literal

import pytest

import cardtable
from cardtable.authoring import STANDARD, Card, Move, Suit, Zone, ZoneGame, doc, suit_of
from cardtable.testing import CheckFailed, check_game
from engine.registry import GAMES
from service.api.routes.catalog import entry_of


class Play(Move, frozen=True):
    """Play `card`."""

    card: Card


class Shed(ZoneGame):
    id = "shed"
    name = "Shed"
    players = range(2, 3)
    deck = STANDARD
    move_types = (Play,)

    pile = Zone(seen_by="all")

    def start_round(self):
        self.deal(2)

    def moves(self, seat):
        return [Play(card) for card in self.hands[seat]]

    def apply(self, seat, move):
        self.hands[seat].move(move.card, to=self.pile)
        self.turn = self.left_of(seat)
        if not any(self.hands):
            self.end_game()


class LeaksByAField(Shed):
    trumps: Suit | None = None

    def start_round(self):
        self.deal(2)
        self.trumps = suit_of(self.draw_pile[-1])


class LeaksByTheTurn(Shed):
    def start_round(self):
        self.deal(2)
        self.turn = min(self.seats, key=lambda seat: self.hands[seat][0])


class LeaksByItsMoves(Shed):
    def moves(self, seat):
        theirs = {suit_of(card) for card in self.hands[self.left_of(seat)]}
        moves = super().moves(seat)
        return [move for move in moves if suit_of(move.card) in theirs] or moves


class Reveals(LeaksByAField):
    def start_round(self):
        super().start_round()
        self.draw_pile.reveal(1)


class GetsStuck(Shed):
    def apply(self, seat, move):
        self.hands[seat].move(move.card, to=self.pile)


class Raises(Shed):
    def apply(self, seat, move):
        self.pile.move(move.card, to=self.draw_pile)


class ChangesSides(Shed):
    players = range(3, 4)

    def teams(self):
        return [[self.turn], self.seats_after(self.turn)[:-1]]


class ListsCards(Shed):
    def moves(self, seat):
        return list(self.hands[seat])


class ListsTwice(Shed):
    def moves(self, seat):
        return super().moves(seat) * 2


@pytest.fixture(autouse=True)
def _rules_page(monkeypatch, tmp_path):
    (tmp_path / "rules.md").touch()
    monkeypatch.setattr("engine.packages.games.folder_of", lambda _: tmp_path)
    monkeypatch.setattr("engine.packages.folder_of", lambda _: tmp_path)


@pytest.mark.parametrize("game", [Shed, Reveals])
def test_a_sound_game_passes_and_says_who_sees_what(game, capsys):
    check_game(game)
    assert "The cards in `hands` its owner alone" in " ".join(capsys.readouterr().out.split())
    assert "shed" not in GAMES


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (LeaksByAField, r"through the view, at \.table\.trumps"),
        (LeaksByTheTurn, "through waiting_for"),
        (LeaksByItsMoves, "through legal moves"),
        (GetsStuck, "waits for seat 0, with no move"),
        (Raises, "`pile` lacks"),
        (ListsCards, "`moves` lists '.+', which is no instance of a Move"),
        (ListsTwice, "same move twice: `play:"),
        (ChangesSides, "`teams` has changed"),
    ],
)
def test_a_fault_is_named(game, complaint):
    with pytest.raises(CheckFailed, match=complaint):
        check_game(game)


def test_the_report_is_a_program_that_reaches_the_fault():
    with pytest.raises(CheckFailed) as failure:
        check_game(Raises)
    with GAMES.including(Raises), pytest.raises(ValueError, match="`pile` lacks"):
        exec(str(failure.value).partition("repeat it:")[2], {"cardtable": cardtable})


def test_a_language_that_lacks_a_games_words_fails():
    with pytest.raises(CheckFailed, match="`de` lacks `shed-field-trumps`"):
        check_game(Reveals, languages=["de"])


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("shed-zone-plie = Heap", "Unknown message 'zone-plie'. Nearest: .*zone-pile"),
        ("shed-event-laid = { $player } played.", "Unknown external: player"),
        ("shed-prompt-play = Play a card, or none.", "for their 'none'"),
        ("shed-move-play = Play", "<id>-move-<move>"),
    ],
)
def test_a_slip_in_a_catalog_is_named(tmp_path, line, complaint):
    (tmp_path / "locales/en").mkdir(parents=True)
    (tmp_path / "locales/en/shed.ftl").write_text(line)

    with pytest.raises(CheckFailed, match=complaint):
        check_game(Shed)


@pytest.mark.parametrize("count", [None, 52])
def test_a_deal_of_all_the_cards_shares_them_evenly(count):
    class ForFive(Shed):
        players = range(5, 6)

        def start_round(self):
            self.deal(count)

    with GAMES.including(ForFive):
        seats = cardtable.Match("shed", 5).view(0).seats

    assert [seat.card_count for seat in seats] == [11, 11, 10, 10, 10]


def test_zones_in_a_dict_are_refused():
    with pytest.raises(TypeError, match="Give each zone a name of its own"):

        class Rows(Shed):
            rows = {"hearts": Zone(seen_by="all")}


def game_of(*listed):
    """Each seat makes one of these moves."""

    class OneMove(Shed):
        move_types = (type(listed[0]),)

        def moves(self, seat):
            return list(listed)

        def apply(self, seat, move):
            super().apply(seat, Play(self.hands[seat][0]))

    return OneMove


def test_a_move_can_have_a_flag_and_defaults():
    class Bet(Move, frozen=True):
        stake: Annotated[int, doc("How much.", ge=0, le=2)] = 0
        high: bool = False

    game = game_of(*(Bet(stake, high) for stake in range(3) for high in (False, True)))

    with GAMES.including(game):
        match = cardtable.Match("shed", 2)
        assert "<high>: false, true" in cardtable.describe("shed", match.view(0))
        assert match.play(0, "bet:2:true") == Bet(2, high=True)
        assert match.play(1, {"type": "bet", "stake": 0, "high": False}).id == "bet:0:false"


def test_a_moves_field_that_can_be_none_needs_that_default():
    class Bid(Move, frozen=True):
        suit: Suit | None

    with pytest.raises(CheckFailed, match=r"the default None for `Bid\.suit`"):
        check_game(game_of(Bid(None)))


def test_a_plain_label_has_no_underscore():
    class Bid(Move, frozen=True):
        contract: Literal["no_trumps"]

    with GAMES.including(game_of(Bid("no_trumps"))):
        text = cardtable.describe("shed", cardtable.Match("shed", 2).view(0))

    assert "bid:no_trumps (Bid (no trumps))" in text


def test_of_two_like_cards_the_upper_one_moves():
    class Doubled(Shed):
        def cards(self):
            return STANDARD.cards * 2

        def start_round(self):
            self.draw_pile.move(["clubs-2", "clubs-3", "clubs-2"], to=self.pile)
            self.pile.move(self.pile[-1], to=self.hands[0])

    with GAMES.including(Doubled):
        assert cardtable.Match("shed", 2).view().table.pile.cards == ["clubs-2", "clubs-3"]


@pytest.mark.parametrize(
    ("deal", "complaint"),
    [
        (lambda game: game.deal(2, to=game.pile), "a pile for each seat"),
        (lambda game: game.draw_pile.move(2, to=game.hands), "must be one pile"),
    ],
)
def test_one_pile_is_not_taken_for_a_pile_of_each_seat(deal, complaint):
    class Misdeals(Shed):
        start_round = deal

    with pytest.raises(CheckFailed, match=complaint):
        check_game(Misdeals)


def test_a_games_own_endings_add_to_the_usual_one():
    class Knocks(Shed):
        endings = {"knocked": "Somebody knocked."}

    check_game(Knocks)


@pytest.mark.parametrize(("hint", "value"), [(int, 21), (Suit, "hearts")])
def test_a_target_that_is_no_seat_is_refused(hint, value):
    with pytest.raises(TypeError, match=r"`Aims\.target` for a Seat"):

        class Aims(Shed):
            target: hint = value


def test_one_type_of_move_needs_its_comma():
    with pytest.raises(TypeError, match=r"needs a comma: \(Play,\)"):

        class Lone(Shed):
            move_types = Play


@pytest.mark.parametrize(("numbers", "words"), [(range(2, 7, 2), "2, 4 or 6"), (range(4, 5), "4")])
def test_a_refusal_and_the_catalog_name_the_numbers_that_can_play(numbers, words):
    class InPairs(Shed):
        players = numbers

    refused = pytest.raises(cardtable.InvalidInput, match=f"takes {words} players, not 3")
    with GAMES.including(InPairs), refused:
        cardtable.Match("shed", 3)
    assert entry_of(InPairs, None).player_counts == list(numbers)
