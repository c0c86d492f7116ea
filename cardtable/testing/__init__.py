"""The suite that the built-in games pass, for any game. docs/authoring.md is its manual."""

from collections.abc import Sequence

from cardtable.testing import messages, motions, moves, play, samples, secrecy, shown, words
from cardtable.testing.facts import Facts, Holding
from cardtable.testing.moments import CheckFailed, Moment
from cardtable.testing.recording import record, varied
from cardtable.testing.tables import tables_for
from cardtable.testing.zones import ZoneFacts, who_sees_what
from engine.game import Game
from engine.packages import FaultyPackage
from engine.registry import GAMES
from engine.zones.game import ZoneGame

__all__ = ["CheckFailed", "Facts", "Holding", "Moment", "check_game"]

AT_EVERY_MOMENT = (*play.CHECKS, moves.all_moves_has_each_listed_move, secrecy.check_names)
AT_VARIED_MOMENTS = (*moves.CHECKS, *shown.CHECKS)


def check_game(
    game: type[Game], languages: Sequence[str] = ("en",), *, facts: Facts | None = None
) -> None:
    """Play `game` at every kind of table, and raise CheckFailed if anything leaks or breaks.

    It need not be installed. Only a game that is no `ZoneGame` needs `facts`.
    """
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise TypeError(f"`game` must be a game's class, not {game!r}.")
    if isinstance(languages, str):
        raise TypeError(f"`languages` must be a list, such as [{languages!r}].")
    if issubclass(game, ZoneGame):
        # The suite has to take these on trust, so their author should read them.
        print(who_sees_what(game))
        facts = facts or ZoneFacts()
    if facts is None:
        raise TypeError(f"{game.__name__} declares no zones, so `facts` must say who sees what.")
    try:
        with GAMES.including(game):
            _check(game, facts, languages)
    except FaultyPackage as fault:
        raise CheckFailed(str(fault)) from None


def _check(game: type[Game], facts: Facts, tags: Sequence[str]) -> None:
    languages = [words.language_for(game, tag) for tag in dict.fromkeys(("en", *tags))]
    if issubclass(game, ZoneGame):
        for language in languages:
            messages.check_ids(game, language.tag)
    moments = record(game, facts)
    sample = varied(moments)
    for check in AT_EVERY_MOMENT:
        check(moments)
    for costly_check in AT_VARIED_MOMENTS:
        costly_check(sample)
    secrecy.check_positions(sample)
    compared = secrecy.check_changes(sample)
    for language in languages:
        words.check_sentences(sample, language)
    words.check_scenes(sample, languages[0])
    words.check_secrecy(sample, languages[0])
    if game.places:
        motions.check_motions(sample, languages[0])
    if game.tracker:
        samples.check_samples(varied(moments, each=2))
    tables = tables_for(game)
    for table in tables:
        play.check_ending(table, facts)

    print(f"{game.name} passed at {len(moments):,} moments of {len(tables)} kinds of table.")
    met = {event.type for moment in sample for event in moment.match.events()}
    if unproved := sorted(met - compared.keys()):
        print(f"No other hidden cards led to these events, so they are unproved: {unproved}")
