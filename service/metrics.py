"""What Prometheus is told. Every label but `platform` has a small, fixed set of values."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from prometheus_client import REGISTRY, Counter, Gauge, Histogram, Metric
from prometheus_client import generate_latest as _exposition
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

_IS_MULTIPROCESS = "PROMETHEUS_MULTIPROC_DIR" in os.environ
_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

REQUESTS = Counter("cardtable_requests", "Requests answered.", ["operation", "status"])
REQUEST_SECONDS = Histogram(
    "cardtable_request_seconds", "Time to a response's headers.", ["operation"], buckets=_SECONDS
)
PLATFORM_REQUESTS = Counter(
    "cardtable_platform_requests", "Requests by API keys and their tokens.", ["platform", "status"]
)
MOVES = Counter(
    "cardtable_moves", "Moves committed, by players, bots and timers.", ["game", "platform"]
)
CONFLICTS = Counter("cardtable_conflicts", "Commits that lost a race and were tried again.")
STREAMS = Gauge("cardtable_streams", "Open streams and long polls.", multiprocess_mode="livesum")
LATENESS_SECONDS = Histogram(
    "cardtable_deadline_lateness_seconds", "How late timers were acted on.", buckets=_SECONDS
)
WEBHOOKS = Counter("cardtable_webhooks", "Attempts at delivery.", ["platform", "result"])


@cache
def moves_of(game: str, platform: str) -> Counter:
    return MOVES.labels(game, platform)


def export_failures(operations: Iterable[str]) -> None:
    """At 0, because Prometheus sees no rise in a series that begins at 1."""
    for operation in operations:
        for status in (500, 503):
            REQUESTS.labels(operation, status)


def export_webhook_results(platforms: Iterable[str]) -> None:
    for platform in platforms:
        for result in ("delivered", "failed", "given_up", "dropped"):
            WEBHOOKS.labels(platform, result)


class _Instance(Collector):
    def __init__(self, outbox_depths: Mapping[str, int], names_platforms: bool) -> None:
        self._depths, self._names_platforms = outbox_depths, names_platforms

    def collect(self) -> Iterator[Metric]:
        depth = GaugeMetricFamily(
            "cardtable_outbox_depth", "Webhooks waiting, in the whole store.", labels=["platform"]
        )
        for platform, count in self._depths.items():
            depth.add_metric([platform], count)
        workers = MultiProcessCollector(None) if _IS_MULTIPROCESS else REGISTRY
        for metric in (*workers.collect(), depth):
            yield metric if self._names_platforms else _summed_over_platforms(metric)


def _summed_over_platforms(metric: Metric) -> Metric:
    sums: defaultdict[tuple[str, frozenset[tuple[str, str]]], float] = defaultdict(float)
    for sample in metric.samples:
        labels = frozenset(pair for pair in sample.labels.items() if pair[0] != "platform")
        sums[sample.name, labels] += sample.value
    summed = Metric(metric.name, metric.documentation, metric.type)
    for (name, labels), value in sums.items():
        summed.add_sample(name, dict(labels), value)
    return summed


def exposition(outbox_depths: Mapping[str, int], names_platforms: bool) -> bytes:
    """The sum over all workers of this instance."""
    return _exposition(_Instance(outbox_depths, names_platforms))
