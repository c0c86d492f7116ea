"""The client's public names must keep working for ever."""

import re

import pytest

import cardtable.client
from cardtable.client import Client, RemoteTable, Update
from tests.support.processes import ROOT

PUBLIC = {
    cardtable.client: "ApiError Client CreatedTable RemoteTable Update",
    Client: "close create erase join play quick_match request resume_webhooks table tables "
    "test_webhook usage webhooks",
    RemoteTable: "abort change_terms delete get leave move pause play poll ready record rematch "
    "remove rename replay resign resume start token",
    Update: "events raw_events status table version view",
}


@pytest.mark.parametrize("owner", PUBLIC, ids=lambda owner: owner.__name__)
def test_the_public_names_are_pinned_and_in_the_manual(owner):
    manual = (ROOT / "docs/http-bots.md").read_text(encoding="utf-8")
    names = getattr(owner, "__all__", [name for name in dir(owner) if not name.startswith("_")])
    assert names == PUBLIC[owner].split()
    assert [name for name in names if not re.search(rf"[`.]{name}\b", manual)] == []
