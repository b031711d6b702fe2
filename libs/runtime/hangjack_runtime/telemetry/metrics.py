"""A process's metrics. Recording one is an addition, since some are recorded for every move."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from inspect import isawaitable
from itertools import accumulate
from typing import Literal, NamedTuple

from hangjack_events.errors import Unavailable

PREFIX = "hangjack_"

Labels = tuple[str, ...]
Reading = Callable[[], float | Awaitable[float]]


class Sample(NamedTuple):
    suffix: str
    labels: dict[str, str]
    value: float


class Family(NamedTuple):
    name: str
    kind: Literal["counter", "gauge", "histogram"]
    help: str
    samples: list[Sample]


@dataclass(slots=True)
class Counter:
    help: str
    label_names: Labels
    totals: defaultdict[Labels, int] = field(default_factory=lambda: defaultdict(int))

    def add(self, *labels: str, amount: int = 1) -> None:
        """Labels come from a small fixed set, never from a player."""
        self.totals[labels] += amount

    def samples(self) -> Iterator[Sample]:
        for labels, total in self.totals.items():
            yield Sample("_total", dict(zip(self.label_names, labels, strict=True)), total)


class Histogram:
    """One series, with its labels fixed."""

    __slots__ = ("_bounds", "_counts", "_labels", "_sum")

    def __init__(self, bounds: Sequence[float], labels: dict[str, str]) -> None:
        self._bounds = bounds
        self._labels = labels
        self._counts = [0] * (len(bounds) + 1)
        self._sum = 0.0

    def observe(self, value: float) -> None:
        self._counts[bisect_left(self._bounds, value)] += 1
        self._sum += value

    def samples(self) -> Iterator[Sample]:
        bounds = [*(str(float(bound)) for bound in self._bounds), "+Inf"]
        for bound, count in zip(bounds, accumulate(self._counts), strict=True):
            yield Sample("_bucket", {**self._labels, "le": bound}, count)
        yield Sample("_count", self._labels, sum(self._counts))
        yield Sample("_sum", self._labels, self._sum)


class Metrics:
    def __init__(self, service: str) -> None:
        self._service = service
        self._counters: dict[str, Counter] = {}
        self._histograms: dict[tuple[str, str], list[Histogram]] = {}
        self._gauges: dict[tuple[str, str], list[tuple[dict[str, str], Reading]]] = {}

    def counter(self, name: str, help_text: str, label_names: Labels = ()) -> Counter:
        counter = self._counters.setdefault(name, Counter(help_text, label_names))
        if not label_names:
            counter.add(amount=0)
        return counter

    def histogram(self, name: str, help_text: str, bounds: Sequence[float], **labels: str) -> Histogram:
        histogram = Histogram(bounds, labels)
        self._histograms.setdefault((name, help_text), []).append(histogram)
        return histogram

    def gauge(self, name: str, help_text: str, read: Reading, **labels: str) -> None:
        """`read` is called at each scrape. While it raises `Unavailable`, the series is left out."""
        self._gauges.setdefault((name, help_text), []).append((labels, read))

    async def families(self) -> list[Family]:
        families = [
            Family(name, "counter", counter.help, list(counter.samples()))
            for name, counter in self._counters.items()
        ]
        for (name, help_text), series in self._histograms.items():
            families.append(
                Family(name, "histogram", help_text, [s for one in series for s in one.samples()])
            )
        for (name, help_text), readings in self._gauges.items():
            families.append(Family(name, "gauge", help_text, await _read(readings)))
        return families

    async def exposition(self) -> tuple[bytes, str]:
        """Prometheus's text format, and its content type."""
        # Imported at the first scrape, since many servers are never scraped.
        from prometheus_client import CollectorRegistry, Metric, ProcessCollector, generate_latest
        from prometheus_client.registry import Collector

        metrics = []
        for name, kind, help_text, samples in await self.families():
            metric = Metric(PREFIX + name, help_text, kind)
            for suffix, labels, value in samples:
                metric.add_sample(PREFIX + name + suffix, {"service": self._service, **labels}, value)
            metrics.append(metric)

        class Collected(Collector):
            def collect(self) -> list[Metric]:
                return metrics

        registry = CollectorRegistry()
        registry.register(Collected())
        ProcessCollector(registry=registry)
        return generate_latest(registry), "text/plain; version=0.0.4; charset=utf-8"


async def _read(readings: list[tuple[dict[str, str], Reading]]) -> list[Sample]:
    samples = []
    for labels, read in readings:
        with suppress(Unavailable):
            value = read()
            samples.append(Sample("", labels, await value if isawaitable(value) else value))
    return samples
