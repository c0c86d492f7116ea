"""What someone who runs a table needs from a match, and its players must not have.

The service and the bots' scheduler use these. They are not part of the library's public surface.
"""

from collections.abc import Sequence
from itertools import chain, groupby

from engine.cards import Card
from engine.errors import IllegalMove
from engine.events import FORFEIT, Forfeited
from engine.fields import Seat
from engine.match import Match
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
    rank, placed = match._rank, set(chain(*match._placed))
    lowest = min((rank(seat) for seat in match.seats if not is_out(match, seat)), default=())
    return [seat for seat in match.seats if seat not in placed and rank(seat) < lowest]


def with_partners(match: Match, seats: Sequence[Seat]) -> list[Seat]:
    """These seats, and then the others of their teams."""
    return list(dict.fromkeys(chain(seats, *map(match._team_of, seats))))


def forfeit(
    match: Match, *seats: Seat, above: Sequence[Seat] = (), ends_the_game: bool = False
) -> None:
    """Give these seats and their partners the lowest open place. Their cards stay in play.

    The seats that they are placed `above` must be those that are knocked out, or none. The game
    ends when there is no place left to play for.
    """
    for seat in seats:
        match._check_seat(seat)
        if match._outcome or seat in chain(*match._placed, above) or seats.count(seat) > 1:
            raise IllegalMove(f"Seat {seat} cannot forfeit, since its game is over.")
    if above and list(above) != knocked_out(match):
        raise IllegalMove(f"The seats that are knocked out are {knocked_out(match)}.")
    rank, seats = match._rank, tuple(with_partners(match, seats))
    match._placed += (*(tuple(tier) for _, tier in groupby(sorted(above, key=rank), rank)), seats)
    match._forfeited += seats
    step = Step(match._chance, match._clock)
    for seat in seats:
        step.announce(Forfeited(seat))
    still_in = set(match.seats).difference(*match._placed)
    if ends_the_game or all(still_in <= set(match._team_of(seat)) for seat in still_in):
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
