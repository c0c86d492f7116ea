"""What holds at every moment of every game."""

from collections.abc import Iterable

from cardtable.testing.facts import Facts
from cardtable.testing.moments import CheckFailed, Deal, Moment, apply, at_each, described, start
from cardtable.testing.tables import Table
from engine import Level, simulate
from engine.events import GameEnded
from engine.match import MOVE_LIMIT
from engine.setup import undealt_game


@at_each
def no_card_is_lost_or_made(moment: Moment) -> None:
    cards = [card for holding in moment.layout(None).values() for card in holding.cards]
    moment.require(sorted(cards) == sorted(moment.game.cards()), "A card was lost or made.")


@at_each
def a_seat_that_is_out_cannot_move(moment: Moment) -> None:
    for seat in filter(moment.game.is_out, moment.match.seats):
        moment.require(not moment.match.legal_moves(seat), f"Seat {seat} is out, but can move.")


@at_each
def teams_never_change(moment: Moment) -> None:
    """Places, forfeits and bots all count on that."""
    are_same = moment.game.teams() == undealt_game(*moment.table).teams()
    moment.require(are_same, "`teams` has changed. Score passing partners by `add_score` instead.")


@at_each
def only_declared_events_occur(moment: Moment) -> None:
    for kind in {*map(type, moment.match.events(0))} - {*moment.game.event_types, GameEnded}:
        moment.require(False, f"`event_types` lacks {kind.__name__}.")


@at_each
def a_game_ends_for_a_declared_reason_and_says_so_last(moment: Moment) -> None:
    match, outcome = moment.match, moment.match.outcome
    is_at_limit = match.moves_made == moment.game.options.max_moves
    moment.require(outcome or not is_at_limit, "The game goes on beyond `max_moves`.")
    if outcome:
        reasons = (*moment.game.endings, MOVE_LIMIT if is_at_limit else None)
        moment.require(outcome.reason in reasons, f"`endings` lacks {outcome.reason!r}.")
        last = GameEnded(outcome.reason, tuple(outcome.winners))
        moment.require(match.events()[-1] == last, "The game's end is not its last event.")
        can_move = any(map(match.legal_moves, match.seats))
        is_waiting = match.waiting_for or match.deadline is not None
        moment.require(not can_move and not is_waiting, "The game is over, but waits for more.")


def the_same_moves_give_the_same_game_stored_or_not(moments: Iterable[Moment]) -> None:
    """The recorded games were dumped and loaded before every step. These never are."""
    for moment in moments:
        with moment.blamed():
            if isinstance(moment.action, Deal):
                match = start(moment.table, moment.action)
            apply(moment.action, match)
        theirs = moment.game, moment.match.dumps(), moment.match.events()
        moment.require(
            (match._game, match.dumps(), match.events()) == theirs,
            "The same seed and moves gave another game. Keep all state in fields, take all luck"
            " from `chance`, and change nothing while listing moves.",
        )


CHECKS = (
    no_card_is_lost_or_made,
    a_seat_that_is_out_cannot_move,
    teams_never_change,
    only_declared_events_occur,
    a_game_ends_for_a_declared_reason_and_says_so_last,
    the_same_moves_give_the_same_game_stored_or_not,
)


def check_ending(table: Table, facts: Facts) -> None:
    """Bots reach an ending of the game's own."""
    if "max_moves" in table.options:
        return
    levels: list[Level] = ["easy" if seat else facts.level for seat in range(table.seats)]
    call = f"cardtable.simulate({table.game!r}, {levels}, options={table.options}, seed='end')"
    try:
        outcome = simulate(table.game, levels, options=table.options, seed="end").outcome
    except Exception as error:
        raise CheckFailed(f"{described(error)}\n\nTo repeat it: {call}") from error
    if outcome is None or outcome.reason == MOVE_LIMIT:
        raise CheckFailed(f"A game between bots does not end.\n\nTo repeat it: {call}")
