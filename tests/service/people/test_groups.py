"""Finding a platform's tables: by group, by their last change, and with those that were left."""

import time

import pytest

from tests.support.client import OPEN, new_key, ok, refused
from tests.support.platforms import acting_for, seated


def test_a_group_lists_its_own_tables_and_a_rematch_stays_in_it(club, rival, ada, ben):
    group = f"4b/Zoë: {new_key()}"
    first = club.create(seats=seated(ada, ben), group=group)
    waiting = club.create("war", [{}, OPEN], group=group)
    club.create(seats=seated(ada, ben), group=group.upper())
    rival.create(group=group)
    ok(first.post("/resign", 0))
    again = ok(first.post("/rematch", 0))["table"]["id"]

    assert sorted(club.listed(group=group, limit=1)) == sorted([again, waiting.id, first.id])
    assert club.listed(group=group, game="war") == [waiting.id]
    assert club.listed(group=group, status="finished") == [first.id]
    assert sorted(club.listed(group=group, player_id=ada, limit=1)) == sorted([again, first.id])
    assert (first.view("host")["group"], "group" in first.view(0)) == (group, False)
    assert waiting.delete().ok
    assert club.listed(group=group, game="war") == []


def test_a_group_needs_a_key(api):
    body = {"game": "war", "seats": [{}, {}], "group": "4b"}
    for answer in (api.post("/v1/tables", body), api.get("/v1/tables", group="4b")):
        assert refused(answer, 422, "invalid_request")["errors"][0]["field"] == "group"


def test_a_table_that_is_stuck_is_found_by_its_last_change(club):
    group = new_key()
    stuck, busy = club.create(group=group), club.create(group=group)
    time.sleep(0.005)
    moment = club.create(group=group).view("host")["created_at"]
    ok(busy.step())
    for written in (moment, moment[:-1], moment[:-1] + "+00:00", moment[:-1] + " 00:00"):
        assert club.listed(group=group, updated_before=written, limit=1) == [stuck.id]
    assert club.listed(group=group, updated_before="1901-01-01T00:00:00Z") == []
    assert len(club.listed(group=group, updated_before="9999-01-01T00:00:00Z")) == 3


@pytest.mark.parametrize("query", [{"updated_before": "yesterday"}, {"include_left": "true"}])
def test_a_filter_that_cannot_work_is_refused(club, query):
    problem = refused(club.get("/v1/tables", **query), 422, "invalid_request")
    assert [error["field"] for error in problem["errors"]] == list(query)


def test_a_quitters_losses_can_be_counted_until_they_are_erased(club, ada, ben):
    lost = club.create(seats=seated(ada, ben), competitive=True)
    never_played = club.create(seats=[OPEN, OPEN])
    ok(lost.post("/leave", 0))
    ok(never_played.post("/leave", never_played.join(player_id=ada)["seat"]))
    assert club.listed(player_id=ada) == []
    assert club.listed(player_id=ada, include_left=True, status="finished") == [lost.id]
    page = ok(club.get("/v1/tables", include_left=True, headers=acting_for(ada)))["tables"]
    assert [(view["id"], "hand" in view) for view in page] == [(lost.id, False)]
    assert club.erase(ada).ok
    assert club.listed(player_id=ada, include_left=True) == []
