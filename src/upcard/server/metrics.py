"""What `/metrics` tells Prometheus about this process."""

from collections.abc import Callable

from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)


class Metrics:
    def __init__(self, tables: Callable[[], int], sockets: Callable[[], int]) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        Gauge("upcard_tables", "Tables that have a visitor", registry=registry).set_function(tables)
        Gauge("upcard_sockets", "Pages connected", registry=registry).set_function(sockets)
        about = "From a person's move arriving until it is stored and on its way to everyone"
        self.move_seconds = Histogram("upcard_move_seconds", about, buckets=_SECONDS, registry=registry)
