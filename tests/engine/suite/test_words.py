"""One screen can show and play every game, in every language."""

import random
from functools import partial
from itertools import product

import pytest
from msgspec import json

from cardtable.testing import CheckFailed, secrecy, words
from cardtable.testing.recording import some
from cardtable.testing.tables import Table
from cardtable.testing.telling import told
from cardtable.testing.words import check_scenes, check_secrecy, check_sentences, language_for
from engine import Match, referee
from engine.events import Notice
from engine.games.go_fish import GoFish
from engine.games.go_fish.scene import GoFishPresenter
from engine.presenters.words import Context
from engine.words.catalogs import Catalogs
from service.access.roles import SPECTATOR, Role, Viewer
from service.actions.transaction import Result
from service.tables import model
from service.tables.events import Started
from service.tables.log import Entry, LoggedEvent
from service.tables.snapshot import Snapshot
from service.views import render
from tests.engine.suite.games import LANGUAGES, play_through

ENGLISH = Catalogs().best_for(["en"])


@pytest.mark.parametrize("tag", LANGUAGES)
def test_every_event_move_and_place_has_its_words(game, sample, tag):
    # The sample has several moments of each kind, of which every language gets its own.
    check_sentences(sample[LANGUAGES.index(tag) :: len(LANGUAGES)], language_for(game, tag))


def test_a_scene_has_the_visible_cards_and_its_picks_make_the_legal_moves(sample):
    check_scenes(sample[::2], ENGLISH)


def test_hidden_cards_change_no_word_and_no_scene(sample):
    assert check_secrecy(some(sample, 6, random.Random(0)), ENGLISH)


def test_the_service_tells_each_viewer_just_what_the_suite_has_checked(sample):
    for moment in some(sample, 6, random.Random(0)):
        for viewer in moment.viewers:
            checked, sent = told(moment, viewer, ENGLISH), update_for(moment, viewer)
            assert sent["table"]["scene"] == checked["table"]["scene"]
            moves = cut(sent["table"]["legal_moves"], "id", "label", "picks")
            assert moves == checked["table"]["legal_moves"]
            events = cut(sent["events"], "text", "cue", "clears", "motions")
            assert events[0 if moment.previous else 1 :] == checked["events"]


@pytest.mark.slow
def test_all_of_that_holds_at_every_kind_of_moment_from_every_seat(game, sample):
    languages = [language_for(game, tag) for tag in LANGUAGES]
    met = {type(event) for moment in sample for event in moment.match.events()}
    options = Match(game.id, game.players[0]).view().options
    for rare in set(game.event_types) - met:  # their fields are all numbers
        event = rare(*[1] * len(rare.__struct_fields__))
        for language, viewer in product(languages, (0, 1)):
            say = partial(language.say, game.id, viewer)
            assert game.presenter.narrate(event, Context([event], options, range(2)), say)
    for moment, language in product(sample, languages):
        for viewer in moment.viewers:
            words.check_words(told(moment, viewer, language))
    check_scenes(sample, ENGLISH)
    check_secrecy(sample, ENGLISH)


def cut(objects, *fields):
    return [{name: each[name] for name in fields if name in each} for each in objects]


def update_for(moment, viewer):
    """What the service would send."""
    match = moment.match
    table = model.Table(
        format=2,
        id="",
        config=model.TableConfig(game=moment.table.game),
        seats=[model.SeatState(model.SeatKind.PLAYER, "Ada" if s else None) for s in match.seats],
        host_digest="",
        spectator_digest="",
        join_code="",
        seed="",
        created_at=0,
        status=model.Status.FINISHED if match.outcome else model.Status.PLAYING,
    )
    table.set_match(match, moment.bots)
    started = [] if moment.previous else [Notice(Started())]
    events = [LoggedEvent.of(each, 1) for each in (*started, *referee.last_step(match).notices)]
    snapshot = Snapshot(table, "", 0, 0, [Entry("", events, None)])
    who = SPECTATOR if viewer is None else Viewer(Role.SEAT, seat=viewer)
    return json.decode(json.encode(render.update(Result(snapshot, who), ENGLISH)))


@pytest.fixture(scope="module")
def go_fish():
    return list(play_through(Table("go_fish", 3, {})))


@pytest.mark.parametrize("channel", ["the scene", "the text", "motions"])
def test_what_is_told_as_to_another_seat_is_caught(monkeypatch, go_fish, channel):
    def leaky(moment, viewer, language):
        own, theirs = told(moment, viewer, language), told(moment, 0, language)
        if channel == "the scene":
            return own | {"table": theirs["table"]}
        field = channel.removeprefix("the ")
        pairs = zip(own["events"], theirs["events"], strict=True)
        return own | {"events": [ours | {field: other.get(field)} for ours, other in pairs]}

    monkeypatch.setattr(words, "told", leaky)
    with pytest.raises(secrecy.Leak, match=f"through {channel}"):
        check_secrecy(go_fish[:12], ENGLISH)


class ForgetsTheSets(GoFishPresenter):
    def laid_down(self, what, groups):
        return []


class OffersEveryCard(GoFishPresenter):
    def offer(self, pick):
        return pick


@pytest.mark.parametrize(
    ("faulty", "complaint"), [(ForgetsTheSets, "scene lacks"), (OffersEveryCard, "disagree")]
)
def test_a_faulty_scene_is_caught(monkeypatch, go_fish, faulty, complaint):
    monkeypatch.setattr(GoFish, "presenter", faulty)
    with pytest.raises(CheckFailed, match=complaint):
        check_scenes(go_fish, ENGLISH)
