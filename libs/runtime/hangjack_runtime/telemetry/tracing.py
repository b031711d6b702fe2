"""OpenTelemetry traces. Only a gateway begins one, and only a sampled one is passed on.

A trace travels as its W3C `traceparent`, so work that is not traced costs one test of an empty string.
The SDK is imported only where an OTLP endpoint is set.
"""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from opentelemetry import trace

FLUSH_LIMIT_S = 0.8
ENDPOINT_VARIABLES = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")

Kind = Literal["SERVER", "CLIENT", "CONSUMER"]

#: The `traceparent` of the work in hand.
current: ContextVar[str] = ContextVar("traceparent", default="")
_tracer: "trace.Tracer | None" = None


class Span:
    """Its attributes are ids and type names, never what a request or an event holds."""

    __slots__ = ("_span", "traceparent")

    def __init__(self, span: "trace.Span") -> None:
        context = span.get_span_context()
        self._span = span
        self.traceparent = f"00-{context.trace_id:032x}-{context.span_id:016x}-01"

    def end(self, error: str | None = None) -> None:
        """`error` is a code or a class name: an exception's text may quote a hand."""
        if error:
            from opentelemetry.trace import StatusCode

            self._span.set_attribute("error.type", error)
            self._span.set_status(StatusCode.ERROR)
        self._span.end()


def is_on() -> bool:
    return _tracer is not None


def trace_id_of(traceparent: str) -> str:
    return traceparent[3:35]


def begin(name: str, kind: Kind, parent: str | None, attributes: dict[str, str | int]) -> Span | None:
    """A `parent` of None begins a trace, if the sampler agrees. An empty one is not being traced."""
    if _tracer is None or parent == "":
        return None
    from opentelemetry.trace import SpanKind
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    context = TraceContextTextMapPropagator().extract({"traceparent": parent}) if parent else None
    span = _tracer.start_span(name, context, SpanKind[kind], attributes)
    return Span(span) if span.is_recording() else None


@contextmanager
def traced(name: str, kind: Kind, parent: str | None, attributes: dict[str, str | int]) -> Iterator[None]:
    """The block's calls, queries, events and log lines belong to the span."""
    if not (span := begin(name, kind, parent, attributes)):
        yield
        return
    token, error = current.set(span.traceparent), None
    try:
        yield
    except Exception as failure:
        error = str(getattr(failure, "code", type(failure).__name__))
        raise
    finally:
        current.reset(token)
        span.end(error)


def configure_tracing(service: str, process: str) -> Callable[[], None]:
    """Returns a function that sends the last spans, and gives up on a collector that is down."""
    global _tracer
    if not any(map(os.environ.get, ENDPOINT_VARIABLES)) or os.environ.get("OTEL_TRACES_EXPORTER") == "none":
        return lambda: None
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    name = os.environ.get("OTEL_SERVICE_NAME") or f"hangjack-{service}"
    resource = Resource.create({"service.name": name, "service.instance.id": process})
    provider = TracerProvider(resource=resource, shutdown_on_exit=False)
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    _tracer = provider.get_tracer("hangjack")

    def flush() -> None:
        sender = threading.Thread(target=provider.shutdown, daemon=True)
        sender.start()
        sender.join(FLUSH_LIMIT_S)

    return flush
