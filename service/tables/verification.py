"""Checking a record offline, by playing it again."""

from itertools import takewhile

import msgspec

from engine import InvalidInput, records
from engine.chance import commitment
from service.tables.model import SeatKind, Status
from service.tables.records import GameRecord, RecordedSeat


class BadRecord(Exception):
    """Names the first thing that is wrong."""


def verify(data: bytes, expected_commitment: str | None = None) -> GameRecord:
    try:
        return _verified(records.read(data, GameRecord), expected_commitment)
    except InvalidInput as error:
        raise BadRecord(error.message) from None


def _verified(record: GameRecord, expected_commitment: str | None) -> GameRecord:
    if commitment(record.seed) != record.seed_commitment.lower():
        raise BadRecord("The seed does not match seed_commitment.")
    given = record.seed_commitment if expected_commitment is None else expected_commitment
    if given.strip().lower() != commitment(record.seed):
        raise BadRecord("The seed does not match the commitment that you gave.")
    if record.stacked_deck and not record.rigged:
        raise BadRecord("The deck was stacked, but the record says that it was not rigged.")
    *_, match = records.play_again(msgspec.convert(record, records.Record, from_attributes=True))
    if match.outcome != record.outcome:
        recorded, replayed = (_as_text(each) for each in (record.outcome, match.outcome))
        raise BadRecord(f"The record's outcome is {recorded}, but its moves give {replayed}.")
    if record.status is not (Status.FINISHED if match.outcome else Status.ABANDONED):
        raise BadRecord(f"The status is {record.status}, which its moves do not give.")
    for seat, each in enumerate(record.seats):
        _check_stand_ins(record, seat, each)
    return record


def _check_stand_ins(record: GameRecord, seat: int, recorded: RecordedSeat) -> None:
    own = [move for move in record.moves if seat in (move.seat, *(move.tied_with or ()))]
    is_player = recorded.kind is SeatKind.PLAYER
    before_a_forfeit = takewhile(lambda move: not move.forfeited, own)
    if is_player and not recorded.returned and any(move.by == "bot" for move in before_a_forfeit):
        raise BadRecord(f"A bot moves for seat {seat}, whose player had not left or forfeited.")
    made = sum(bool(move.move) and move.by != "player" for move in own)
    must_say = record.format > 1 and (is_player or recorded.left)
    if (recorded.stand_in_moves or must_say) and (recorded.stand_in_moves or 0) != made:
        raise BadRecord(f"Seat {seat} has {made} moves by the server, not as many as it says.")


def _as_text(value: object) -> str:
    return "none" if value is None else msgspec.json.encode(value).decode()
