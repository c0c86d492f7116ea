"""The pages under a path of someone's site, behind nginx as deploy/README.md sets it up."""

import pytest
import requests
from playwright.sync_api import expect

from tests.deploy.proxy import Proxy
from tests.support.client import Api, ok
from tests.support.tools import snippets

pytestmark = pytest.mark.slow


@pytest.fixture(params=["", "/"], ids=["path left on", "path taken off"])
def site(request, store, launch, tmp_path):
    port = launch(store, CARDTABLE_BASE_PATH="/cards").port
    [location] = snippets("deploy/README.md", "Under a path", "nginx")
    proxy = Proxy(
        tmp_path,
        {"cardtable-1": port, "cardtable-2": port},
        location.replace("127.0.0.1:8000", f"127.0.0.1:{port}{request.param}"),
    )
    yield proxy.url
    proxy.stop()


def test_the_client_and_the_docs_work_and_ask_for_nothing_outside_the_path(site, visit):
    ada, asked = visit(site), []
    ada.page.on("request", lambda request: asked.append(request.url))
    ada.page.goto("/cards")
    ada.page.get_by_role("link", name="Go Fish").click()
    ada.page.get_by_role("radio", name="2", exact=True).check()
    ada.button("Invite friends").click()
    code = ada.page.locator(".code").inner_text()
    assert ada.copy("Copy link").startswith(f"{site}/cards/#/join/")
    ok(Api(f"{site}/cards").join(code))
    assert ada.hand  # only the socket can have told of the deal

    ada.page.goto("/cards/docs")
    operation = ada.page.locator("#operations-Catalog-listGames")
    operation.locator(".opblock-summary").click()
    ada.button("Try it out").click()
    ada.button("Execute").click()
    expect(operation.locator(".live-responses-table")).to_contain_text("crazy_cows")

    assert [url for url in asked if not url.startswith((f"{site}/cards", "data:"))] == []
    assert requests.get(f"{site}/cards/metrics", timeout=30).status_code == 404
