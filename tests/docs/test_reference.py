"""The reference says what the code does, and every page points at things that exist."""

import re
import subprocess

import pytest

from service.access import tokens
from service.actions.seats import LONGEST_ERASURE_S
from service.api import bodies, sockets
from service.api.problems import STATUS_OF
from service.api.routes import batch, play
from service.api.schemas import fields, requests, tables
from service.cli import serve
from service.errors import Code
from service.limits import account
from service.settings import VARIABLES, Settings
from service.store.tables import PAGE_SIZE
from service.tables.change import MOST_VERSIONS_BESIDE_PLAY
from service.tables.seating import MOST_TOKENS_PER_SEAT
from tests.support.contract import CONTRACT
from tests.support.processes import ROOT

REFERENCE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("[doj]*/README.md")]


def rows(heading):
    section = REFERENCE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    lines = [line for line in section.splitlines() if line.startswith("|")][2:]
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]


def test_every_route_is_listed():
    listed = [
        route.replace("…", "/v1/tables/{table_id}")
        for routes, _, _ in rows("Routes")
        for route in routes.split("`, `")
    ]
    real = [
        f"{method.upper()} {path}"
        for path, item in CONTRACT["paths"].items()
        for method in item.keys() - {"parameters"}
        if re.match("/v1/(?!cards)", path)
    ]
    assert sorted(listed) == sorted(real)


def test_every_term_of_a_table_is_listed():
    listed = {row[0] for row in rows("A table's terms")}
    assert tables.TableRequest().fields.keys() - listed == {"game", "options", "seats"}


def test_every_error_is_listed_with_its_status():
    listed = [(code, int(status)) for status, code, _ in rows("Errors")]
    assert listed == [(code, STATUS_OF[code]) for code in Code]


def test_every_limit_is_the_real_one():
    assert [int(most) for _, most in rows("Limits")] == [
        *(bodies.MAX_BYTES / 1024, bodies.MAX_DEPTH, bodies.READ_TIMEOUT_S),
        *(
            tables.NAME_LENGTH,
            fields.PLAYER_ID_LENGTH,
            tables.POOL_LENGTH,
            tables.SEED_LENGTH,
            requests.KEY_LENGTH,
        ),
        *(fields.METADATA_ENTRIES, fields.METADATA_KEY_LENGTH, fields.METADATA_VALUE_LENGTH),
        *(tables.MOST_AVOIDED, sockets.MOST_FOLLOWS),
        *(requests.MOST_ITEMS, batch.MOST_BYTES_IN_AN_ANSWER / 2**20),
        *(account.MOST_UNREAD_PER_CALLER / 2**20, account.MOST_UNREAD_PER_WORKER / 2**20),
        MOST_VERSIONS_BESIDE_PLAY,
        *(MOST_TOKENS_PER_SEAT, LONGEST_ERASURE_S, play.MOST_STEPS, play.MOST_STEP_BYTES / 2**20),
        *(requests.MOST_PER_PAGE, PAGE_SIZE, requests.LONGEST_WAIT_S),
        tokens.TICKET_LIFETIME_MS / 60_000,
    ]


def test_every_setting_is_listed_with_its_default():
    real = {variable: str(getattr(Settings(), name)) for variable, name in VARIABLES.items()}
    real |= {option.envvar: str(option.default) for option in serve.params if option.envvar}
    listed = {name: default for name, default, _ in rows("Settings") if "<NAME>" not in name}
    assert listed == {**real, "REDIS_URL": "", "CARDTABLE_STORE_REPLICAS": ""}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_a_pages_links_and_make_targets_exist(page):
    text = page.read_text(encoding="utf-8")
    for target, _, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(#([^)]*))?\)", text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
    for goal in set(re.findall(r"(?:^|`)make ([a-z-]+)(?=`|$|  )", text, re.MULTILINE)):
        subprocess.run(["make", "--dry-run", goal], cwd=ROOT, check=True, capture_output=True)


def test_the_architecture_note_names_real_files():
    text = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    named = re.findall(r"`([\w/]+\.(?:py|lua))`", text)
    assert len(named) > 10
    assert [
        n for n in named if not (ROOT / n).exists() and not (ROOT / "service" / n).exists()
    ] == []
