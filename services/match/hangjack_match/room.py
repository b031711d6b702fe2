"""A room in a worker's memory. Every change goes through `change`, and nothing is sent before its commit."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import TYPE_CHECKING

import structlog

from hangjack_engine.draft import Draft
from hangjack_engine.record import Record
from hangjack_engine.room_snapshot import snapshot_if_due
from hangjack_events import subjects
from hangjack_events.errors import Refusal
from hangjack_events.model import Event
from hangjack_events.table import Ending
from hangjack_match.clocks import Clocks
from hangjack_match.pacer import Pacer
from hangjack_match.updates import update_for, updates_for_users
from hangjack_match.writes import Lease, OutboxRow, ReceiptKey, Write
from hangjack_runtime import tracing
from hangjack_runtime.packets import Incoming

if TYPE_CHECKING:
    from hangjack_match.shard import Shard

log = structlog.get_logger()

RULES_FAILED = Refusal("match_abandoned", "The game hit an error, so this match has been abandoned.")


@dataclass(slots=True)
class Outcome:
    """What a call gets once its change has settled."""

    #: The answer's JSON.
    answer: Callable[["Room"], bytes]
    #: A delivery for the asking connection alone.
    then: Callable[["Room"], bytes] | None = None
    receipt: ReceiptKey | None = None


class Room:
    """Changes gather in one write until the writer takes it, and each seat then gets one update for
    them all. An idle writer takes each at once, so only a busy worker merges any."""

    def __init__(self, shard: "Shard", record: Record) -> None:
        self.shard = shard
        self.lease: Lease = shard
        self.record: Record = record
        self.forgotten = False
        self.uncommitted = 0
        self.touched_at = self.published_at = monotonic()
        self.clocks = Clocks(record, shard.host.settings, self.touched_at)
        self.pacer = Pacer(self)
        #: The limit under which the table `unattended` lists this room, if it does.
        self.stored_wait_limit_s: float | None = None
        self._open_write: Write | None = None
        self._untold_events: list[Event] = []
        #: Who is owed an update: these seated users, or with None the whole table.
        self._owed: Collection[str] | None = ()
        #: Of the last request that changed the room. The ticks and bots' moves after it belong to its trace.
        self._traceparent = ""

    def change(self, decide: Callable[[Draft], Outcome | None], incoming: Incoming | None = None) -> None:
        """If the rules raise anywhere in it, the change is taken back and this match alone is abandoned."""
        record = self.record
        self.touched_at = monotonic()
        draft, stage = Draft(record), record.stage
        span = self._trace(incoming) if incoming and incoming.trace else None
        answer = None
        try:
            outcome = decide(draft)
            if draft.entries:
                draft.settle()
            if outcome and incoming:
                answer = incoming.ok_line(outcome.answer(self), outcome.then(self) if outcome.then else b"")
            if draft.entries:
                if incoming:
                    self._traceparent = span.traceparent if span else ""
                self._keep(draft, outcome.receipt if outcome else None, stage)
        except Refusal as refusal:
            draft.discard()
            answer = incoming.answer_line(refusal) if incoming else None
        except Exception:
            self._log_failure(incoming)
            draft.discard()
            if record.stage == "live":
                draft.stop("failure")
            if draft.entries:
                self._keep(draft, None, stage)
            answer = incoming.answer_line(RULES_FAILED) if incoming else None
        if incoming and answer:
            write = self._write()
            write.answers.append((incoming.reply_to, answer))
            if span:
                write.spans += (span,)

    def republish(self, users: list[str] | None = None) -> None:
        """Send the present frames again, to these seated users or to the whole table."""
        self._owed = None if users is None or self._owed is None else {*self._owed, *users}
        self.published_at = monotonic()
        self._write()

    def stop(self, why: Ending = "failure") -> None:
        if self.record.stage == "live":
            self.change(lambda draft: draft.stop(why))

    def can_be_evicted(self) -> bool:
        """A match that waits for its people is loaded again when one of them asks for it."""
        limit_s = self.clocks.wait_limit_s()
        is_playing = self.record.stage == "live" and limit_s is None
        return not (is_playing or self.uncommitted) and limit_s == self.stored_wait_limit_s

    def snapshot(self, seat: int | None) -> bytes:
        return update_for(self.record, seat, (), self.clocks.left_ms(monotonic()))

    def seal(self, write: Write) -> None:
        if self._owed != () and self.record.seats:
            try:
                write.frames = self._updates()
            except Exception:
                self._log_failure(None)
                self.stop()
                self._untold_events = []
                with suppress(Exception):  # A view that cannot be written must not stop the writer.
                    write.frames = self._updates()
        self._open_write, self._untold_events, self._owed = None, [], ()

    def committed(self) -> None:
        self.uncommitted -= 1
        self.pacer.plan()

    def rejected(self, *, forked: bool) -> None:
        if not self.forgotten:
            # The same rules would only decide the same bad row again.
            self.shard.reload(self, abandon=not forked)

    def forget(self) -> None:
        self.forgotten = True
        self.pacer.stop()

    def _write(self) -> Write:
        writer = self.shard.host.writer
        writer.backlog += 1
        if self._open_write is None:
            self._open_write = Write(self, self.record.room)
            self.uncommitted += 1
            writer.submit(self._open_write)
        return self._open_write

    def _keep(self, draft: Draft, receipt: ReceiptKey | None, stage_before: str) -> None:
        """All that can raise comes before the write is touched."""
        record = self.record
        published = tuple(map(self._outbox_row, draft.published)) if draft.published else ()
        snapshot = snapshot_if_due(record)

        write = self._write()
        write.entries += draft.entries
        write.seq = record.seq
        write.published += published
        write.moves += draft.moves
        if snapshot or record.stage != stage_before:
            game = record.started.game if record.seats else None
            write.stage = (self.lease.number, record.room, record.seed, record.stage, game, snapshot)
        if receipt:
            record.receipts[receipt[:2]] = (receipt[2], record.seq, receipt[3])
            write.receipts.append((receipt, record.seq - len(draft.entries) + 1, record.seq))
        self._untold_events += draft.game_events
        self._owed = None

    def _outbox_row(self, event: Event) -> OutboxRow:
        return event.type, event.version, event.to_json().decode(), self._traceparent or None

    def _updates(self) -> list[tuple[str, bytes]]:
        record, events = self.record, self._untold_events
        self.published_at = now = monotonic()
        clocks_ms = self.clocks.left_ms(now)
        users = self._owed or record.seats_by_user
        lines = updates_for_users(record, users, events, clocks_ms, self.shard.host.gateways)
        if self._owed is None and self.clocks.is_watched(now) and record.started.table_options.spectators:
            lines.append((subjects.spectators(record.room), update_for(record, None, events, clocks_ms)))
        return lines

    def _trace(self, incoming: Incoming) -> tracing.Span | None:
        ids: dict[str, str | int] = {"hangjack.room": self.record.room, "hangjack.user": incoming.caller.user}
        return tracing.begin(f"match {incoming.name}", "SERVER", incoming.trace, ids)

    def _log_failure(self, incoming: Incoming | None) -> None:
        log.exception(
            "the rules failed",
            room=self.record.room,
            seq=self.record.seq,
            user=incoming and incoming.caller.user,
            trace_id=tracing.trace_id_of(incoming.trace if incoming else self._traceparent) or None,
        )
