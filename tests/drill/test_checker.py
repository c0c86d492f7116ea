"""The checker can fail: each harm is planted in a real game, and must be found."""

import pytest

from service.store.keys import TableKeys
from tests.drill.checker import Ending, Harm, check
from tests.drill.crowd import by_quick_match, by_reservation
from tests.drill.deployment import Deployment
from tests.drill.faults import A_MESSAGE
from tests.drill.players import GUEST, Act, Journal, Played, version_made
from tests.drill.scenarios import audit
from tests.support.client import BOT, new_key, ok
from tests.support.rollback import Savepoint

pytestmark = pytest.mark.slow

FLIP = {"id": "flip"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("site"), instances=1, workers=1) as running:
        yield running


@pytest.fixture
def journal(site):
    """A game of War, in which the guest can make the same move again and again."""
    table = site.api.create("war", [BOT, {}], options={"max_moves": 10}, seed="planted")
    table.get("/events", after=1, wait=20)  # the bot's flip
    yield Journal(table)
    table.delete()


def flip(journal, key=None):
    return version_made(ok(journal.table.move(GUEST, FLIP, key=key)))


def forget_the_keys(site, journal):
    stored = TableKeys(journal.table.id).table
    receipts = [name for name in site.store.client.hkeys(stored) if name.startswith(b"receipt:")]
    site.store.client.hdel(stored, *receipts)


def finish(site, journal):
    journal.play_out()
    journal.listen()
    return [(finding.harm, finding.detail) for finding in audit(site, [journal])]


def test_an_undisturbed_game_has_no_finding(site, journal):
    assert finish(site, journal) == []


def test_a_game_that_is_played_and_followed_by_socket_has_none(site, journal):
    journal.play_out()
    journal.listen(by_socket=True)
    assert (audit(site, [journal]), journal.moves_by_socket > 0) == ([], True)


def test_moves_that_a_socket_never_answered_apply_once_when_they_come_again_over_http(
    site, journal
):
    with site.doors[0].losing_replies_to(A_MESSAGE):
        assert (finish(site, journal), journal.moves_by_socket) == ([], 0)


def test_a_move_that_the_store_forgot_is_found_though_the_player_made_it_again(site, journal):
    before = Savepoint(site.store, journal.table)
    journal.note(GUEST, FLIP, flip(journal))
    before.restore()
    assert finish(site, journal) == [(Harm.LOST_MOVE, Played(3, GUEST, "flip"))]


def test_a_move_that_a_retry_made_again_is_found(site, journal):
    key = new_key()
    flip(journal, key)  # whose reply never reaches the client
    forget_the_keys(site, journal)
    journal.note(GUEST, FLIP, flip(journal, key))
    assert finish(site, journal) == [(Harm.DOUBLED_MOVE, Played(3, GUEST, "flip"))]


@pytest.mark.parametrize("way", [by_reservation, by_quick_match])
def test_players_who_pause_and_resign_undisturbed_have_no_finding(site, way):
    journal = way(site.api, "war", {"max_moves": 16}, way.__name__)
    assert finish(site, journal) == []
    assert set(journal.acts) >= {Act("paused"), Act("terms_changed"), Act("forfeited", 0)}
    journal.table.delete()


def test_a_resignation_that_the_store_forgot_is_found(site, journal):
    before = Savepoint(site.store, journal.table)
    journal.act("/resign", GUEST, Act("forfeited", GUEST))
    before.restore()
    assert finish(site, journal) == [(Harm.LOST_ACT, Act("forfeited", GUEST))]


def test_a_pause_that_a_late_copy_made_again_is_found(site, journal):
    key = new_key()
    ok(journal.table.post("/pause", "host", key=key))
    journal.acts.append(Act("paused"))
    journal.act("/resume", "host", Act("resumed"))
    forget_the_keys(site, journal)
    ok(journal.table.post("/pause", "host", key=key))
    assert (Harm.DOUBLED_ACT, Act("paused")) in finish(site, journal)


def test_a_join_that_a_retry_made_again_is_found(site):
    journal = by_reservation(site.api, "war", {"max_moves": 10}, "twice")
    ok(site.api.join(journal.table.code, player_id=journal.table.players[GUEST]))
    assert finish(site, journal) == [(Harm.DOUBLED_ACT, Act("token_added"))]
    journal.table.delete()


def test_a_table_that_is_gone_is_found(site, journal):
    journal.table.delete()
    assert [finding.harm for finding in audit(site, [journal])] == [Harm.LOST_TABLE]


def test_a_table_that_no_client_knows_of_is_found(site, journal):
    assert [finding.harm for finding in audit(site, [])] == [Harm.DOUBLED_TABLE]


@pytest.mark.parametrize(
    "garble",
    [
        pytest.param(lambda events: events.pop(2), id="missed"),
        pytest.param(lambda events: events.insert(2, events[2]), id="repeated"),
        pytest.param(lambda events: events.append(events.pop(2)), id="out of order"),
    ],
)
def test_an_event_that_was_not_heard_once_and_in_order_is_found(site, journal, garble):
    finish(site, journal)
    garble(journal.heard)
    assert [finding.harm for finding in audit(site, [journal])] == [Harm.BROKEN_STREAM]


def test_a_record_that_does_not_verify_is_found(site, journal):
    finish(site, journal)
    ending = Ending.of(journal)
    ending.record["outcome"]["scores"][0] += 1
    [finding] = check([journal], [ending], [], site.platform.received)
    assert finding.harm is Harm.BAD_RECORD


@pytest.mark.parametrize("topic", ["table.started", "seat.turn", "table.ended"])
def test_a_webhook_that_never_came_is_found(site, journal, topic):
    finish(site, journal)
    received = {hook for hook in site.platform.received if hook[1] != topic}
    findings = check([journal], [Ending.of(journal)], [], received)
    assert {(finding.harm, finding.detail[0]) for finding in findings} == {
        (Harm.MISSING_WEBHOOK, topic)
    }
