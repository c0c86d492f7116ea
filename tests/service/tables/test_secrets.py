"""Join codes, tickets and receipts, where a real wait would be too long."""

import re

import msgspec

from service.store.keys import SHARDS, shard_of
from service.tables import names, tokens
from service.tables.receipts import TOKENS_REPEAT_MS, Once, Receipt


def test_a_table_and_its_code_share_a_shard():
    for shard in SHARDS:
        assert shard_of(names.new_table_id(shard)) == shard
        assert names.join_code_alias(names.new_join_code(shard)).shard == shard


def test_a_code_has_no_look_alikes_and_spells_nothing():
    codes = {names.new_join_code(names.random_shard()) for _ in range(5_000)}
    assert len(codes) > 4_990
    for code in codes:
        assert re.fullmatch(r"[^AEIOUY01345BGLSZ]{8}", code)
        assert not re.search("KKK|XXX|FCK", code)


def test_a_ticket_fits_until_it_expires():
    ticket = tokens.ticket("digest", "table", expires_at=1_000)
    assert tokens.ticket_fits(ticket, "digest", "table", now=999)
    assert not tokens.ticket_fits(ticket, "digest", "table", now=1_000)


def test_tokens_are_given_again_for_ten_minutes_and_a_move_is_known_for_ever():
    once = Once.of("key", "caller", "token", "request")
    with_tokens, of_a_move = (
        msgspec.json.encode(Receipt(once.fingerprint, 1, 0, salt)) for salt in ("salt", "")
    )
    assert once.repeats(with_tokens, TOKENS_REPEAT_MS)
    assert not once.repeats(with_tokens, TOKENS_REPEAT_MS + 1)
    assert once.repeats(of_a_move, 10**12)


def test_a_token_needs_both_the_key_and_the_callers_own_secret():
    made = {
        Once.of(key, "caller", credential, "request").token("salt", "seat")
        for key, credential in (("a", "x"), ("b", "x"), ("a", "y"), ("", "x"), ("", "x"))
    }
    assert len(made) == 5
