"""The other half of secrecy: hiding everything must not pass."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple

from cardtable.testing.facts import cards_named
from cardtable.testing.moments import Moment, at_each, who
from engine import Match
from engine.game import Game, view_type


@at_each
def a_view_shows_every_card_that_its_viewer_sees(moment: Moment) -> None:
    for viewer in moment.viewers:
        lacking = moment.visible(viewer) - {*moment.facts.cards_in(moment.match.view(viewer))}
        moment.require(not lacking, f"The view of {who(viewer)} lacks {sorted(lacking)}.")


@at_each
def a_view_is_of_its_declared_type_and_survives_storing(moment: Moment) -> None:
    game: type[Game] = type(moment.game)
    loaded = Match.loads(moment.match.dumps())
    for viewer in moment.viewers:
        view = moment.match.view(viewer)
        is_declared = type(view.table) is view_type(game)
        moment.require(is_declared, "`view` returns another type than it declares.")
        moment.require(loaded.view(viewer) == view, "Storing the game changes its view.")


@at_each
def events_name_every_card_that_comes_into_sight(moment: Moment) -> None:
    for viewer in moment.viewers:
        before = moment.previous.visible(viewer) if moment.previous else set()
        news = moment.visible(viewer).difference(before, moment.facts.uncovered(moment))
        untold = (news | moment.shown_in_passing(viewer)) - cards_named(moment.match.events(viewer))
        moment.require(not untold, f"No event tells {who(viewer)} of {sorted(untold)}.")


@at_each
def nothing_that_is_given_out_can_change_the_match(moment: Moment) -> None:
    match = moment.match
    given_out = [(match.view(each), match.events(each), match.outcome) for each in moment.viewers]
    kept = [match._game, match._outcome, match._last_step]
    shared = _mutable_parts(given_out) & _mutable_parts(kept)
    moment.require(not shared, "A view or an event shares a list with the game. Use a tuple.")


CHECKS = (
    a_view_shows_every_card_that_its_viewer_sees,
    a_view_is_of_its_declared_type_and_survives_storing,
    events_name_every_card_that_comes_into_sight,
    nothing_that_is_given_out_can_change_the_match,
)


def _mutable_parts(value: object) -> set[int]:
    """The identities of everything in `value` that can be changed in place."""
    parts: Iterable[object]
    match value:
        case Struct():
            parts, frozen = astuple(value), value.__struct_config__.frozen
        case dict():
            parts, frozen = value.values(), False
        case list() | set() | tuple():
            parts, frozen = value, isinstance(value, tuple)
        case _:
            return set()
    # Most parts are cards and numbers, which hold nothing.
    inner = (_mutable_parts(part) for part in parts if type(part) not in (str, int))
    return set(() if frozen else [id(value)]).union(*inner)
