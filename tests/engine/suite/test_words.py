"""One screen can show and play every game, in every language."""

import random
from functools import partial
from itertools import product

import pytest
from msgspec.structs import replace

from engine.games.go_fish.scene import GoFishPresenter
from engine.presenters.presenter import Presenter
from engine.presenters.words import Context
from engine.registry import GAMES
from service.access.roles import Role, Viewer
from service.views import render
from tests.engine.suite import secrecy
from tests.engine.suite.moments import play_through, some
from tests.engine.suite.tables import Table
from tests.engine.suite.words import (
    CATALOGS,
    LANGUAGES,
    check_cards,
    check_picks,
    check_words,
    strictly,
    told,
    words_and_scene,
)

ENGLISH = CATALOGS.best_for(["en"])


def looks_at(moments):
    """From the sides that words depend on: who acted, who is asked, and a spectator."""
    for moment in moments:
        actor, asked = getattr(moment.action, "seat", 0), moment.match.waiting_for[:1]
        for viewer in {actor, *asked, None}:
            yield moment, viewer


def language_for(game, tag):
    return CATALOGS.best_for([tag]) if game.presenter is Presenter else strictly(tag)


def check_scenes(moments):
    for moment, viewer in looks_at(moments):
        table = told(moment, viewer, ENGLISH)["table"]
        check_cards(moment, viewer, table["scene"])
        check_picks(table)


@pytest.mark.parametrize("tag", LANGUAGES)
def test_every_event_move_and_place_has_its_words(game, sample, tag):
    # The sample has several moments of each kind, of which every language gets its own.
    for moment, viewer in looks_at(sample[LANGUAGES.index(tag) :: len(LANGUAGES)]):
        check_words(told(moment, viewer, language_for(game, tag)))


def test_a_scene_has_the_visible_cards_and_its_picks_make_the_legal_moves(sample):
    check_scenes(sample[::2])


def test_hidden_cards_change_no_word_and_no_scene(sample):
    few = some(sample, 6, random.Random(0))
    secrecy.check_positions(few, _as_it_stands)
    assert secrecy.check_changes(few, words_and_scene)


@pytest.mark.slow
def test_all_of_that_holds_at_every_kind_of_moment_from_every_seat(game, sample):
    met = {type(event) for moment in sample for event in moment.match.events()}
    for rare in set(game.event_types) - met:  # their fields are all numbers
        event = rare(*[1] * len(rare.__struct_fields__))
        for tag, viewer in product(LANGUAGES, (0, 1)):
            say = partial(language_for(game, tag).say, game.id, viewer)
            assert game.presenter.narrate(event, Context([event], None, range(2)), say)
    for moment in sample:
        for viewer in moment.viewers:
            for tag in LANGUAGES:
                check_words(told(moment, viewer, language_for(game, tag)))
    check_scenes(sample)
    secrecy.check_positions(sample, _as_it_stands)
    secrecy.check_changes(sample, words_and_scene)


def _as_it_stands(moment, viewer, *_):
    """A twin that was only rearranged has had no events."""
    return {**words_and_scene(moment, viewer), "the text of events": None, "motions": None}


@pytest.fixture(scope="module")
def go_fish():
    return list(play_through(Table("go_fish", 3, {})))


def test_a_scene_that_is_drawn_for_another_seat_is_caught(monkeypatch, go_fish):
    def leaky(viewer, *rest):
        return replace(sound(viewer, *rest), scene=sound(Viewer(Role.SEAT, seat=0), *rest).scene)

    sound = render._view_for
    monkeypatch.setattr(render, "_view_for", leaky)
    with pytest.raises(secrecy.Leak, match="through the scene"):
        secrecy.check_positions(go_fish, _as_it_stands)


def test_events_that_are_told_as_to_another_seat_are_caught(monkeypatch, go_fish):
    def leaky(rendering, viewer, language):
        anothers = sound(rendering, Viewer(Role.SEAT, seat=0), language)
        return replace(sound(rendering, viewer, language), events=anothers.events)

    sound = render.Rendering.update
    monkeypatch.setattr(render.Rendering, "update", leaky)
    with pytest.raises(secrecy.Leak, match=r"through (the text of events|motions)"):
        secrecy.check_changes(go_fish, words_and_scene)


class ForgetsTheSets(GoFishPresenter):
    def laid_down(self, what, groups):
        return []


class OffersEveryCard(GoFishPresenter):
    def offer(self, pick):
        return pick


@pytest.mark.parametrize("faulty", [ForgetsTheSets, OffersEveryCard])
def test_a_faulty_scene_is_caught(monkeypatch, go_fish, faulty):
    monkeypatch.setattr(GAMES["go_fish"], "presenter", faulty)
    with pytest.raises(AssertionError):
        check_scenes(go_fish)
