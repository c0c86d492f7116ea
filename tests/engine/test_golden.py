"""One written-out game of each kind, which pins the shuffle, the order of moves and the events.

A difference means that a seed no longer gives the game that it gave before. If that is intended,
rewrite the files and read the diff:

    .venv/bin/python -m tests.engine.test_golden
"""

from hashlib import sha256
from itertools import chain, islice
from pathlib import Path

import msgspec
import pytest

from engine import Match, referee
from engine.chance import Chance
from engine.registry import GAMES

GOLDEN = Path(__file__).with_name("golden")
STEPS_WRITTEN = 16
MOVES_WRITTEN = 4


def playthrough(game_id):
    match = Match(game_id, 3, seed="golden", options={"max_moves": 2_000})
    steps = random_steps(match)
    opening = [f"{game_id}, 3 seats, seed golden", *events(match), ""]
    opening += chain(*islice(steps, STEPS_WRITTEN))
    digest = sha256("\n".join(chain(*steps)).encode()).hexdigest()
    ending = [f"... and on to move {match.moves_made}, with digest {digest[:16]}", *events(match)]
    return "\n".join([*opening, "", *ending, f"outcome {spelled(match.outcome)}", ""])


def random_steps(match):
    """The lines for each step. No bot plays, so that a better bot changes nothing here."""
    chance = Chance("golden", "player")
    while not match.outcome:
        if match.deadline is not None and chance.below(5) == 0:
            match.expire()
            yield ["the window expires", *events(match)]
            continue
        seat = chance.pick([seat for seat in match.seats if match.legal_moves(seat)])
        legal = match.legal_moves(seat)
        move = match.play(seat, chance.pick(legal))
        yield [f"seat {seat} plays {move.id}{among(legal)}", *events(match)]


def among(legal):
    listed = " ".join(move.id for move in legal[:MOVES_WRITTEN])
    more = f" and {len(legal) - MOVES_WRITTEN} more" if len(legal) > MOVES_WRITTEN else ""
    return f"  (of {listed}{more})" if len(legal) > 1 else ""


def events(match):
    for notice in referee.last_step(match).notices:
        line = f"    {spelled(notice.public)}"
        if notice.secret:
            extra = spelled(notice.secret).removeprefix(spelled(notice.public))
            line += f"  [only {spelled(notice.insiders)}:{extra}]"
        yield line


def spelled(value):
    match msgspec.to_builtins(value):
        case dict(fields):
            words = [fields.pop("type")] if "type" in fields else []
            return " ".join(words + [f"{name}={spelled(field)}" for name, field in fields.items()])
        case [*items]:
            return ",".join(map(str, items))
        case plain:
            return str(plain)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_seeded_game_is_played_as_it_was_written_down(game_id):
    assert playthrough(game_id) == (GOLDEN / f"{game_id}.txt").read_text()


if __name__ == "__main__":
    for game_id in GAMES:
        (GOLDEN / f"{game_id}.txt").write_text(playthrough(game_id))
