"""Each valid frame that a client sends becomes a call to a service, with its sender attached."""

import asyncio
from functools import partial
from time import monotonic
from typing import Any

import structlog
from opentelemetry.trace import Span, SpanKind

from hangjack_events.bot_access import NOT_FOR_BOTS, OPEN_TO_BOTS
from hangjack_events.errors import Refusal, Unavailable, internal_error
from hangjack_events.frames import Error, Ok
from hangjack_events.request import Request
from hangjack_events.requests.match import Move, Watch
from hangjack_events.requests.notifications import SetVisibility
from hangjack_events.requests.sessions import LookUpUsers
from hangjack_gateway.access.allowances import ClientAllowances
from hangjack_gateway.access.rate_limits import RATE_LIMITED
from hangjack_gateway.parsing import parse_request
from hangjack_gateway.sockets.connection import Connection
from hangjack_gateway.sockets.move_times import MoveTimes
from hangjack_gateway.sockets.subscriptions import MAX_ROOMS_WATCHED, Subscriptions
from hangjack_runtime.bus.calls import ANSWER_LIMIT_S, target_of
from hangjack_runtime.bus.envelope import Delivery
from hangjack_runtime.bus.incoming import OK_PREFIX
from hangjack_runtime.service import Service
from hangjack_runtime.telemetry import tracing

log = structlog.get_logger()

MAX_UNANSWERED = 256
# Frames cost much less in batches, so they are gathered for this long for each unanswered request, which
# would delay them by about as much anyway. Without that, a move flat out takes over 10% more CPU.
GATHER_S = 0.000_06
MAX_GATHER_S = 0.025

TOO_MANY_UNANSWERED = Refusal("rate_limited", "Too many requests are waiting for an answer.", retryable=True)
TOO_MANY_WATCHED = Refusal("limit_reached", f"One connection can watch {MAX_ROOMS_WATCHED} rooms at most.")


def _parse(text: bytes) -> Request[Any] | Error:
    try:
        return parse_request(text)
    except Exception:  # A faulty validator must not cost the other senders their frames.
        log.exception("a frame could not be checked")
        return Error.of(None, internal_error())


class RequestForwarder:
    def __init__(self, service: Service, subscriptions: Subscriptions, allowances: ClientAllowances) -> None:
        self.move_times = MoveTimes(service.metrics)
        #: This many requests, of all this gateway's sockets, await an answer.
        self.unanswered = 0
        self._service = service
        self._subscriptions = subscriptions
        self._allowances = allowances
        self._by_user = allowances.by_user
        self._traces = tracing.is_on()
        #: Each text comes with its sender, and with whether it was within their rate limit.
        self._gathered: list[tuple[Connection, bytes, bool]] = []

    def receive(self, connection: Connection, text: bytes | None) -> bool:
        """Returns whether the frame was within the rate limit. `text` is None for one of another kind."""
        if connection.closed:
            return True
        connection.received_at = monotonic()
        within_limit = self._by_user.take(connection.caller.user)
        if text is not None:
            if not self._gathered:
                wait_s = min(self.unanswered * GATHER_S, MAX_GATHER_S)
                asyncio.get_running_loop().call_later(wait_s, self.route_gathered)
            self._gathered.append((connection, text, within_limit))
        return within_limit

    def route_gathered(self) -> None:
        gathered, self._gathered = self._gathered, []
        requests = [_parse(text) for _, text, _ in gathered]
        for request, (connection, text, within_limit) in zip(requests, gathered, strict=True):
            self._route(connection, request, text, within_limit)

    def _route(
        self, connection: Connection, request: Request[Any] | Error, data: bytes, within_limit: bool
    ) -> None:
        if type(request) is Error:
            connection.send(request.to_json())
            return
        # A move is limited only by its own sender's rate, so no neighbour's flood can run out a clock.
        if not within_limit or (
            type(request) is not Move and not self._allowances.take(connection.caller, request)
        ):
            refusal = RATE_LIMITED
        elif connection.caller.bot_account and request.type not in OPEN_TO_BOTS:
            refusal = NOT_FOR_BOTS
        elif connection.unanswered >= MAX_UNANSWERED:
            refusal = TOO_MANY_UNANSWERED
        elif len(connection.watching) >= MAX_ROOMS_WATCHED and isinstance(request, Watch):
            refusal = TOO_MANY_WATCHED
        elif type(request) is SetVisibility:
            connection.is_hidden = request.hidden
            connection.send(Ok(id=request.id).to_json())
            return
        else:
            if type(request) is LookUpUsers:
                connection.follow_users(request.users)
            self._send(connection, request, data)
            return
        connection.send(Error.of(request.id, refusal).to_json())

    def _send(self, connection: Connection, request: Request[Any], data: bytes) -> None:
        connection.unanswered += 1
        self.unanswered += 1
        span = None
        if self._traces:
            span = tracing.start_span(
                f"gateway {request.type}", SpanKind.SERVER, None, {"hangjack.user": connection.caller.user}
            )
        on_answer = partial(self._answer, connection, request, connection.received_at, span)
        trace = tracing.traceparent(span) if span else ""
        limit_s = ANSWER_LIMIT_S + request.extra_wait_s
        self._service.calls.send(
            target_of(request), request.type, connection.caller_json, data, on_answer, trace, limit_s
        )

    def _answer(
        self,
        connection: Connection,
        request: Request[Any],
        received_at: float,
        span: Span | None,
        frame: bytes | None,
        delivery: Delivery | None,
    ) -> None:
        connection.unanswered -= 1
        self.unanswered -= 1
        frame = frame or Error.of(request.id, Unavailable()).to_json()
        if request.compressible:
            connection.send_compressible(frame, request.compressible_until)
        else:
            connection.send(frame)
        if type(request) is Move:
            self.move_times.note(received_at)
        if span:
            tracing.end_span(
                span, None if frame.startswith(OK_PREFIX) else Error.model_validate_json(frame).code
            )
        if delivery:
            self._subscriptions.deliver_to_one(connection, delivery)
