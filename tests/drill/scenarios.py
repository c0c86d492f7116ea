"""A drill from start to finish, and the stores and faults that it is run with."""

import random
from contextlib import suppress
from dataclasses import dataclass
from time import sleep

from service.store.replicas import COUNT_EVERY_S
from tests.drill import faults
from tests.drill.checker import Ending, Finding, check
from tests.drill.crowd import EVERY_WAY, Crowd, by_code
from tests.drill.deployment import Deployment
from tests.support.client import ok
from tests.support.processes import eventually

MOVES_BETWEEN_FAULTS = 25


@dataclass(frozen=True)
class Report:
    tables: int
    moves: int
    moves_by_socket: int
    faults: int
    findings: list[Finding]


@dataclass(frozen=True)
class Scenario:
    topology: str
    faults: tuple

    def run(self, directory, *, seed, rounds=1, ways=EVERY_WAY, **deployment):
        """The seed fixes the deals and the order of the faults, but not their timing."""
        chance = random.Random(seed)
        plan = chance.sample(self.faults * rounds, len(self.faults) * rounds)
        with Deployment(directory, self.topology, **deployment) as site:
            with Crowd(site.api, seed, ways) as crowd:
                for fault in plan:
                    _await_moves(crowd)
                    fault(site, chance)
                    if self.topology != "single":
                        sleep(COUNT_EVERY_S)  # in which workers notice a replica that is back
                _await_moves(crowd)
            findings = audit(site, crowd.journals)
        by_socket = sum(journal.moves_by_socket for journal in crowd.journals)
        return Report(len(crowd.journals), crowd.moves_made(), by_socket, len(plan), findings)


def audit(site, journals):
    endings = [Ending.of(journal) for journal in journals]
    with suppress(AssertionError):  # the checker will name the webhooks that are stuck
        eventually(lambda: _is_outbox_empty(site.api), timeout=90)
    return check(journals, endings, list(_listed_ids(site.api)), site.platform.received)


def _await_moves(crowd):
    enough = crowd.moves_made() + MOVES_BETWEEN_FAULTS
    eventually(lambda: crowd.moves_made() >= enough, timeout=90)


def _is_outbox_empty(api):
    return "cardtable_outbox_depth 0.0" in api.get("/metrics").text


def _listed_ids(api, cursor=None):
    page = ok(api.get("/v1/tables", limit=100, cursor=cursor))
    yield from (table["id"] for table in page["tables"])
    if "cursor" in page:
        yield from _listed_ids(api, page["cursor"])


SCENARIOS = {
    "single": Scenario("single", (*faults.ANYWHERE, *faults.OF_A_SINGLE_STORE)),
    "sentinel": Scenario("sentinel", (*faults.ANYWHERE, faults.crash_the_primary)),
    "cluster": Scenario("cluster", (*faults.ANYWHERE, *faults.OF_A_CLUSTER)),
    "crash": Scenario("sentinel", (faults.crash_the_primary,)),
    "lag": Scenario("sentinel", (faults.crash_a_primary_whose_replica_is_behind,)),
    "switch": Scenario("sentinel", (faults.switch_the_primary,)),
    "cluster-crash": Scenario("cluster", (faults.crash_a_nodes_primary,)),
    "cluster-lag": Scenario("cluster", (faults.crash_a_node_whose_replica_is_behind,)),
    "cluster-switch": Scenario(
        "cluster", (faults.switch_a_nodes_primary, faults.take_over_from_a_nodes_primary)
    ),
}

# Only those who come by code can tell a seat that was rolled back from a refusal.
WITHOUT_THE_WAIT = {"CARDTABLE_STORE_REPLICAS": 0, "ways": [by_code]}
