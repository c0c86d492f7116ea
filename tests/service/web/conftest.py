"""Debian's Chromium, and people who open the client in it."""

import os
import shutil
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.service.web.visitor import PATIENCE_MS, PHONE, Visitor
from tests.support.client import Api
from tests.support.processes import ROOT, Instance, Store
from tests.support.tools import run

# The headless shell is Chromium without its windows, and opens a page for much less.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"]
# Without these Chromium keeps trying to reach its maker's servers.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"]


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("The client's tests need a browser, and there is no chromium on PATH.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, *NO_GPU])


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    """A service that also has the games of examples/studio, and so a wider contract than ours."""
    folder = tmp_path_factory.mktemp("studio")
    site = ("--python", sys.executable, "--target", folder / "site")
    run("uv", "pip", "install", "--no-deps", *site, ROOT / "examples/studio")
    store = Store(folder / "store")
    instance = Instance(folder / "instance", PYTHONPATH=folder / "site", **store.settings)
    yield Api(instance.url, is_checked=False)
    instance.stop()
    store.stop()


@pytest.fixture
def visit(browser, instances):
    """Opens the client in a browser profile of its own. Any error in its console fails the test."""
    visitors = []

    def arrive(url=instances[0].url, *, viewport=PHONE, reduced_motion="reduce", locale="en-US"):
        context = browser.new_context(
            base_url=url,
            viewport=viewport,
            reduced_motion=reduced_motion,
            locale=locale,
            permissions=["clipboard-read", "clipboard-write"],
        )
        visitors.append(Visitor(context.new_page()))
        return visitors[-1]

    yield arrive
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.page.context.close()
    assert errors == []
