"""The secrecy checks have teeth: each leak planted here must be caught, on the right channel."""

import pytest
from msgspec.structs import replace

from cardtable.testing import moments
from cardtable.testing.recording import varied
from cardtable.testing.secrecy import Leak, check_changes, check_names, check_positions
from cardtable.testing.tables import Table
from engine import IllegalMove, Match
from engine.bots.match_bots import MatchBots
from engine.bots.strategy import Strategy
from engine.cards import character_of
from engine.chance import Chance
from engine.events import Notice
from engine.games.common.dealing import Drew
from engine.games.common.sets import cards_of, complete_sets
from engine.games.go_fish import GoFish
from engine.games.kings import Kings
from engine.games.kings.rules import POSITIONS
from engine.games.old_maid import OldMaid
from engine.games.spoons import Spoons
from engine.registry import GAMES
from tests.engine.suite.games import play_through


class DrawnCardInAnEvent(GoFish):
    def play(self, seat, move, step):
        super().play(seat, move, step)
        step.notices = [Notice(notice.secret or notice.public) for notice in step.notices]


class SureAsksListedFirst(GoFish):
    def moves(self, seat):
        asks = super().moves(seat)
        return sorted(asks, key=lambda ask: not cards_of(ask.character, self.hands[ask.target]))


class NoShuffle(Chance):
    def shuffled(self, items):
        return list(items)


class PositionFollowsTheCard(OldMaid):
    def play(self, seat, move, step):
        step.chance = NoShuffle("")
        super().play(seat, move, step)


class PositionInTheSortedHandAnnounced(OldMaid):
    def play(self, seat, move, step):
        offered = sorted(self.hands[self.offered_by], key=character_of)
        super().play(seat, move, step)
        picked = step.notices[0]
        public = replace(picked.public, position=offered.index(picked.secret.card))
        step.notices[0] = replace(picked, public=public)


class WaitingForFourOfAKind(Spoons):
    def callers(self):
        return super().callers() or [s for s in self.seats if complete_sets(self.hands[s])]


class CallsOpenOnlyWithFourOfAKind(Spoons):
    def play(self, seat, move, step):
        super().play(seat, move, step)
        if not any(map(self.calls, self.seats)):
            step.keep_open()


class FourOfAKindRemembered(Spoons):
    """The leak goes through a field of the state, which must not pass for a public fact."""

    tension: bool = False

    def play(self, seat, move, step):
        super().play(seat, move, step)
        self.tension = any(map(complete_sets, self.hands))

    def view(self, viewer):
        return replace(super().view(viewer), race_open=self.tension)


class OwnerSeesFaceDownCards(Kings):
    """The game's own record of what is known is wrong, so a check that trusted it would pass."""

    def set_up(self, deck, step):
        super().set_up(deck, step)
        self.placed = [list(POSITIONS) for _ in self.seats]


class PeeksAtHands(MatchBots):
    def choose(self, seat, level, question):
        hands = self._match._game.hands
        asks = self._match.legal_moves(seat)
        return max(asks, key=lambda ask: len(cards_of(ask.character, hands[ask.target])))


class PeeksForHints(MatchBots):
    def hint(self, seat):
        return super().hint(seat) and PeeksAtHands.choose(self, seat, "hard", None)


class QuickerWhenSomeoneHasFour(MatchBots):
    def reaction_ms(self, seat, level):
        return super().reaction_ms(seat, level) - any(map(complete_sets, self._match._game.hands))


class Eavesdrops(MatchBots):
    def observe(self):
        for strategy in self._strategies:
            for notice in self._match._last_step.notices:
                strategy.observe(notice.secret or notice.public)


def sample_of(game_id):
    table = Table(game_id, 5, {"max_moves": 400})
    return varied(play_through(table))


def check_picks(sample):
    """In Old Maid, whatever position is picked from a hand, any of its cards may come."""
    for moment in filter(lambda moment: moment.move, sample):
        seat, pick = moment.action.seat, moment.move
        offered = set(moment.previous.game.hands[moment.previous.game.offered_by])
        came = set()
        for seed in range(20 * len(offered)):
            match = moment.previous.match.copy()
            match._chance.seed = str(seed)
            match.play(seat, pick)
            came.add(match.events(seat)[0].card)
        if came != offered:
            raise Leak(f"Position {pick.position} never holds {offered - came}.\n{moment}")


def test_a_position_in_old_maid_tells_nothing_about_its_card():
    check_picks(play_through(Table("old_maid", 3, {})))


@pytest.mark.parametrize(
    ("leaky", "check", "complaint"),
    [
        (DrawnCardInAnEvent, check_changes, "through events"),
        (DrawnCardInAnEvent, check_names, "is told of"),
        (SureAsksListedFirst, check_positions, "through legal moves"),
        (PositionFollowsTheCard, check_picks, "never holds"),
        (PositionInTheSortedHandAnnounced, check_changes, "through events"),
        (WaitingForFourOfAKind, check_positions, "through waiting_for"),
        (CallsOpenOnlyWithFourOfAKind, check_changes, "through the questions left open"),
        (FourOfAKindRemembered, check_changes, "through the view"),
        (OwnerSeesFaceDownCards, check_positions, r"seat \d through the view"),
    ],
)
def test_a_leak_in_the_rules_is_caught(monkeypatch, leaky, check, complaint):
    monkeypatch.setitem(GAMES, leaky.id, leaky)
    sample = sample_of(leaky.id)

    with pytest.raises(Leak, match=complaint):
        check(sample)


@pytest.mark.parametrize(
    ("cheat", "game_id", "complaint"),
    [
        (PeeksAtHands, "go_fish", "through a bot's choice"),
        (PeeksForHints, "go_fish", "through the hint"),
        (QuickerWhenSomeoneHasFour, "spoons", "through a bot's reaction time"),
    ],
)
def test_a_cheating_bot_is_caught(monkeypatch, cheat, game_id, complaint):
    monkeypatch.setattr(moments, "MatchBots", cheat)
    sample = sample_of(game_id)

    with pytest.raises(Leak, match=complaint):
        check_positions(sample)


def test_a_bot_that_overhears_the_events_of_other_seats_is_caught(monkeypatch):
    class RemembersTheLastDraw(Strategy):
        card: str | None = None

        def observe(self, event):
            if isinstance(event, Drew):
                self.card = event.card

    monkeypatch.setattr(GAMES["go_fish"], "strategy", RemembersTheLastDraw)
    monkeypatch.setattr(moments, "MatchBots", Eavesdrops)
    sample = sample_of("go_fish")

    with pytest.raises(Leak, match="through a bot's memory"):
        check_changes(sample)


def test_a_refusal_that_says_too_much_is_caught(monkeypatch):
    class TooHelpful(Match):
        def play(self, seat, move, **timing):
            if move not in self.legal_moves(seat):
                has_none = not cards_of(move.character, self._game.hands[move.target])
                raise IllegalMove("No, and they have none anyway." if has_none else "No.")
            return super().play(seat, move, **timing)

    monkeypatch.setattr(moments, "Match", TooHelpful)
    sample = sample_of("go_fish")

    with pytest.raises(Leak, match="through refusals"):
        check_positions(sample)
