"""Beginning a trace for each HTTP request to the API. A client's own `traceparent` is not believed."""

from aiohttp import web
from aiohttp.typedefs import Handler
from opentelemetry.trace import SpanKind

from hangjack_runtime.telemetry import tracing


@web.middleware
async def trace_requests(request: web.Request, handler: Handler) -> web.StreamResponse:
    route = request.match_info.route.resource
    # A socket's requests each get a trace of their own.
    if (
        not (tracing.is_on() and route and route.canonical.startswith("/api/"))
        or "Upgrade" in request.headers
    ):
        return await handler(request)
    with tracing.traced(
        f"{request.method} {route.canonical}", SpanKind.SERVER, None, {"http.route": route.canonical}
    ):
        return await handler(request)
