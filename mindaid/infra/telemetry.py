"""OpenTelemetry spans for one turn, collected in memory so that they can be stored encrypted with it."""

import atexit
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.metadata import version
from pathlib import PureWindowsPath

from opentelemetry.context import Context
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan, SpanLimits, SpanProcessor, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.sdk.trace.sampling import ALWAYS_ON
from opentelemetry.trace import Span, SpanContext, Status, StatusCode, TraceFlags
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator
from pydantic import BaseModel, JsonValue, SecretStr

VERSION = version("mindaid")
_EXPORT_TIMEOUT_S = 3


class SpanRecord(BaseModel, frozen=True):
    name: str
    trace_id: str
    span_id: str
    parent_id: str | None
    start_ns: int
    end_ns: int
    attributes: dict[str, JsonValue]

    @property
    def seconds(self) -> float:
        return (self.end_ns - self.start_ns) / 1e9


_collected: ContextVar[list[SpanRecord] | None] = ContextVar("collected_spans", default=None)


class _Collector(SpanProcessor):
    def on_end(self, span: ReadableSpan) -> None:
        records = _collected.get()
        if records is not None and span.context is not None:
            records.append(
                SpanRecord.model_validate(
                    {
                        "name": span.name,
                        "trace_id": f"{span.context.trace_id:032x}",
                        "span_id": f"{span.context.span_id:016x}",
                        "parent_id": f"{span.parent.span_id:016x}" if span.parent else None,
                        "start_ns": span.start_time,
                        "end_ns": span.end_time,
                        "attributes": dict(span.attributes or {}),
                    }
                )
            )


# Never the global provider: spans hold health data, and whatever else is installed could export them.
_provider = TracerProvider(sampler=ALWAYS_ON, span_limits=SpanLimits(max_attribute_length=SpanLimits.UNSET))
_provider.add_span_processor(_Collector())
_tracer = _provider.get_tracer("mindaid")


@contextmanager
def span(name: str) -> Iterator[Span]:
    with _tracer.start_as_current_span(name) as current:
        try:
            yield current
        except Exception as error:
            current.set_attribute("error", type(error).__name__)
            raise


@contextmanager
def trace(name: str, parent: Context | None = None) -> Iterator[list[SpanRecord]]:
    """Start a trace. The list holds all its spans once the block ends."""
    records: list[SpanRecord] = []
    token = _collected.set(records)
    try:
        with _tracer.start_as_current_span(name, context=parent or Context(), attributes={"version": VERSION}):
            yield records
    finally:
        _collected.reset(token)


def trace_headers() -> dict[str, str]:
    """With these, a service's spans join the current trace."""
    headers: dict[str, str] = {}
    TraceContextTextMapPropagator().inject(headers)
    return headers


class Exporter:
    """Sends the names and times of spans to an OTLP/HTTP collector, from its own thread. With no URL, nothing."""

    def __init__(self, url: SecretStr | None, service: str = "mindaid") -> None:
        self._batches = _batches_to(url.get_secret_value()) if url else None
        # Not Resource.create(), which adds whatever the environment says about the machine and its user.
        self._resource = Resource({"service.name": service, "service.version": VERSION})

    def send(self, spans: Sequence[SpanRecord]) -> None:
        if self._batches:
            for record in spans:
                self._batches.on_end(self._without_content(record))

    @contextmanager
    def continuing(self, name: str, headers: Mapping[str, str]) -> Iterator[None]:
        """A span in the trace of whoever sent these headers."""
        spans: list[SpanRecord] = []
        try:
            with trace(name, TraceContextTextMapPropagator().extract(headers)) as spans:
                yield
        finally:
            self.send(spans)

    def close(self) -> None:
        """Sends what is still waiting."""
        if self._batches:
            self._batches.shutdown()  # type: ignore[no-untyped-call]

    def _without_content(self, record: SpanRecord) -> ReadableSpan:
        """A new span and not a filtered one, so that an attribute added elsewhere can never leave by default."""
        model = record.attributes.get("model") if record.name == "model" else None
        return ReadableSpan(
            name=record.name,
            context=_context(record.trace_id, record.span_id),
            parent=_context(record.trace_id, record.parent_id) if record.parent_id else None,
            resource=self._resource,
            # A model file's folders hold the name of the user.
            attributes={"gen_ai.request.model": PureWindowsPath(str(model)).name} if model else {},
            status=Status(StatusCode.ERROR if "error" in record.attributes else StatusCode.UNSET),
            start_time=record.start_ns,
            end_time=record.end_ns,
        )


def _batches_to(url: str) -> BatchSpanProcessor:
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter

    endpoint = f"{url.strip().rstrip('/').removesuffix('/v1/traces')}/v1/traces"
    batches = BatchSpanProcessor(OTLPSpanExporter(endpoint, timeout=_EXPORT_TIMEOUT_S))
    atexit.register(batches.shutdown)
    return batches


def _context(trace_id: str, span_id: str) -> SpanContext:
    return SpanContext(int(trace_id, 16), int(span_id, 16), is_remote=False, trace_flags=TraceFlags(TraceFlags.SAMPLED))
