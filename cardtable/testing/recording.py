"""Playing the games whose moments are checked."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, count, islice
from random import Random
from typing import TypeVar

from cardtable.testing.facts import Facts
from cardtable.testing.moments import (
    Action,
    CheckFailed,
    Deal,
    Expiry,
    Moment,
    Play,
    described,
    report,
)
from cardtable.testing.tables import Table, is_allowed, tables_for
from engine import Match, referee
from engine.fields import Instant
from engine.game import Game
from engine.moves import Move, Question

T = TypeVar("T")

OPENING_MOMENTS = 80
AIMLESS_MOMENTS = 300
LONGEST_GAME = 3_000
SAMPLED_OF_A_KIND = 5
REACTIONS_MS = (None, 0, 120, 400)


def record(game: type[Game], facts: Facts) -> list[Moment]:
    """Purposeful play at every table, and aimless play, which reaches the odd corners."""
    moments: list[Moment] = []
    for table in tables_for(game):
        moments += islice(play_through(table, facts), OPENING_MOMENTS)
    for seats in dict.fromkeys((game.players[0], game.players[-1])):
        if is_allowed(table := Table(game.id, seats, {})):
            moments += islice(play_through(table, facts, seed=1), LONGEST_GAME)
            table = table._replace(options={"max_moves": AIMLESS_MOMENTS})
            games = (play_through(table, facts, _aimless, seed) for seed in count(2))
            moments += islice(chain.from_iterable(games), AIMLESS_MOMENTS)
    return moments


def _purposeful(moment: Moment, now: Instant, dice: Random) -> Action:
    """Mostly a bot's move, so that the game ends, but in no hurry to call."""
    questions = [question for question in Question if referee.asked(moment.match, question)]
    if not questions or dice.random() < 0.2:
        return _aimless(moment, now, dice)
    question = dice.choice(questions)
    asked = referee.asked(moment.match, question)
    # Evenly matched reflexes would pass the cards to and fro for thousands of moves.
    seat = asked[0] if dice.random() < 0.9 else dice.choice(asked)
    move = moment.bots.choose(seat, moment.facts.level, question)
    return Play(seat, move, now, dice.choice(REACTIONS_MS))


def _aimless(moment: Moment, now: Instant, dice: Random) -> Action:
    match = moment.match
    if match.deadline is not None and (not match.waiting_for or dice.random() < 0.8):
        return Expiry(match.deadline)
    seat = next(filter(match.legal_moves, dice.sample(match.seats, len(match.seats))))
    return Play(seat, dice.choice(match.legal_moves(seat)), now, dice.choice(REACTIONS_MS))


def play_through(
    table: Table,
    facts: Facts,
    player: Callable[[Moment, Instant, Random], Action] = _purposeful,
    seed: int = 0,
) -> Iterator[Moment]:
    dice = Random(f"{table}/{seed}")
    deal = Deal(f"{dice.getrandbits(32):08x}")
    try:
        moment = Moment.dealt(table, facts, deal)
    except Exception as error:
        raise CheckFailed(report(described(error), table, [deal])) from error
    yield moment
    while not (match := moment.match).outcome:
        now = referee.last_step(match).now + dice.randrange(150)
        with moment.blamed():
            _check_that_it_goes_on(moment)
            is_overdue = match.deadline is not None and now >= match.deadline
            action = Expiry(now) if is_overdue else player(moment, now, dice)
        with moment.blamed(action):
            moment = moment.then(action)
        yield moment


def _check_that_it_goes_on(moment: Moment) -> None:
    match = moment.match
    moment.require(match.waiting_for or match.deadline is not None, "The game waits for nobody.")
    for seat in match.waiting_for:
        stuck = f"The game waits for seat {seat}, with no move. Skip it, or let it pass."
        moment.require(match.legal_moves(seat), stuck)
        for move in match.legal_moves(seat):
            if not isinstance(move, Move):
                moment.require(False, f"`moves` lists {move!r}, which is no instance of a Move.")


def varied(moments: Iterable[Moment], each: int = SAMPLED_OF_A_KIND) -> list[Moment]:
    """A few moments of every kind, so that costly checks meet the rare kinds too."""
    kinds = defaultdict(list)
    for moment in moments:
        kinds[_kind(moment.match)].append(moment)
    dice = Random(0)
    return [moment for kind in kinds.values() for moment in some(kind, each, dice)]


def _kind(match: Match) -> tuple[object, ...]:
    # In a game of zones nearly every event is `moved`, and its route tells them apart.
    happened = frozenset(
        (event.type, getattr(event, "from_zone", None), getattr(event, "to_zone", None))
        for event in match.events()
    )
    on_turn, callers = (set(referee.asked(match, q)) for q in (Question.TURN, Question.CALL))
    # In Spoons the telling moments are those at which a seat could call out of turn, with no race.
    return happened, bool(callers), bool(callers - on_turn), match.deadline is None


def some(items: Sequence[T], most: int, dice: Random) -> list[T]:
    return dice.sample(items, min(most, len(items)))
