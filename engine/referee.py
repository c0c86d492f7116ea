"""What someone who runs a table needs from a match, and its players must not have.

The service and the bots' scheduler use these. They are not part of the library's public surface.
"""

from collections.abc import Sequence
from itertools import chain, groupby

from engine.cards import Card
from engine.errors import IllegalMove
from engine.events import Forfeited
from engine.fields import Seat
from engine.match import FORFEIT, Match
from engine.moves import QUESTIONS, Move, Question, Request, type_requested
from engine.step import Step
from engine.views import Shown


def last_step(match: Match) -> Step:
    """The last change, with every audience's events."""
    return match._last_step


def asked(match: Match, question: Question) -> list[Seat]:
    """The seats that can answer a question now. False calls do not count."""
    if match.outcome:
        return []
    if question is Question.TURN:
        return match._game.on_turn()
    return sorted(match._game.able_to_call())


def own_part(match: Match, seat: Seat) -> tuple[list[Card] | None, list[Move], Shown]:
    """The `hand`, `legal_moves` and `table` of a seat's view. The rest is as a spectator's."""
    hand = match._game.hand(seat)
    return None if hand is None else list(hand), match.legal_moves(seat), match._game.view(seat)


def can_move(match: Match, seat: Seat) -> bool:
    return any(seat in asked(match, question) for question in QUESTIONS)


def is_out(match: Match, seat: Seat) -> bool:
    return match._game.is_out(seat)


def question_answered(match: Match, request: Request) -> Question:
    wanted = type_requested(request)
    for kind in match._game.move_types:
        if kind.__struct_config__.tag == wanted:
            return kind.question
    return Question.TURN


def punishes_false_calls(match: Match) -> bool:
    return match._game.punishes_false_calls()


def forfeited(match: Match) -> tuple[Seat, ...]:
    return match._forfeited


def knocked_out(match: Match) -> list[Seat]:
    """The seats that are out, and already ranked below all that still play."""
    game, placed = match._game, set(chain(*match._placed))
    lowest = min((game.rank(seat) for seat in game.seats if not game.is_out(seat)), default=())
    return [seat for seat in game.seats if seat not in placed and game.rank(seat) < lowest]


def forfeit(
    match: Match, *seats: Seat, above: Sequence[Seat] = (), ends_the_game: bool = False
) -> None:
    """Give these seats the lowest open place, to share. Their cards stay in play.

    The seats that they are placed `above` must be those that are knocked out, or none. The game
    ends when there is no place left to play for.
    """
    for seat in seats:
        match._check_seat(seat)
        if match._outcome or seat in chain(*match._placed, above) or seats.count(seat) > 1:
            raise IllegalMove(f"Seat {seat} cannot forfeit, since its game is over.")
    if above and list(above) != knocked_out(match):
        raise IllegalMove(f"The seats that are knocked out are {knocked_out(match)}.")
    rank = match._game.rank
    match._placed += (*(tuple(tier) for _, tier in groupby(sorted(above, key=rank), rank)), seats)
    match._forfeited += seats
    step = Step(match._chance, match._clock)
    for seat in seats:
        step.announce(Forfeited(seat))
    if ends_the_game or sum(map(len, match._placed)) >= len(match.seats) - 1:
        step.end_game(FORFEIT)
    match._finish(step)


def end_by_forfeit(match: Match) -> None:
    """For when only bots are left to play."""
    match._finish(Step(match._chance, match._clock, ending=FORFEIT))


def dumps(match: Match, format: int) -> bytes:
    """`match.dumps()`, as a Cardtable whose newest format this is can read it."""
    return match._dumps(format)


def seed(match: Match) -> str:
    return match._chance.seed
