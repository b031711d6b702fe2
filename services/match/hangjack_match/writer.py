"""Group commit: all that has queued up, for every room, goes to Postgres in one statement."""

import asyncio
from collections.abc import Sequence
from time import monotonic

import asyncpg
import structlog

from hangjack_events.errors import Unavailable
from hangjack_match.append import HELD, NOTHING_STORED, UnwritableEntry, append_statement, claims_of
from hangjack_match.writes import Lease, Write
from hangjack_runtime import tracing
from hangjack_runtime.database import SPAN_ATTRIBUTES, Connection, Use, cut, is_cut
from hangjack_runtime.store import Store

log = structlog.get_logger()

MAX_BATCH_WRITES = 2000
COMMIT_LIMIT_S = 4.0
BATCH_SIZE_BOUNDS = (1, 2, 5, 10, 25, 50, 100, 250, 1000)


class Writer:
    def __init__(self, store: Store, worker_subject: str) -> None:
        self.moves = store.service.metrics.counter("moves", "Moves committed, by people, bots and clocks.")
        #: About how many changes are waiting. Rooms count their own.
        self.backlog = 0
        self._store = store
        self._worker_subject = worker_subject
        self._connection: Connection | None = None
        self._queue: list[Write] = []
        self._has_writes = asyncio.Event()
        self._in_flight_since: float | None = None
        self._batch_done = asyncio.Event()
        self._batch_sizes = store.service.metrics.histogram(
            "commit_batch_size", "Rooms written in one commit.", BATCH_SIZE_BOUNDS
        )

    def in_flight_s(self, now: float) -> float:
        return 0 if self._in_flight_since is None else now - self._in_flight_since

    def submit(self, write: Write) -> None:
        self._queue.append(write)
        self._has_writes.set()

    async def drain(self, leases: Sequence[Lease]) -> None:
        """Wait until nothing is queued or in flight for shards that have stopped taking commands."""
        last = True
        while last:
            last = any(write.author.lease in leases for write in self._queue)
            if last or self._in_flight_since is not None:
                self._batch_done.clear()
                await self._batch_done.wait()

    async def run(self) -> None:
        while True:
            await self._has_writes.wait()
            batch, self._queue = self._queue[:MAX_BATCH_WRITES], self._queue[MAX_BATCH_WRITES:]
            for write in batch:
                if not write.author.forgotten:
                    write.author.seal(write)
            self.backlog = len(self._queue)
            if not self._queue:
                self._has_writes.clear()
            self._in_flight_since = monotonic()
            self._batch_sizes.observe(len(batch))
            await (self._commit_traced(batch) if tracing.is_on() else self._commit(batch))
            self._in_flight_since = None
            self._batch_done.set()

    async def _commit_traced(self, writes: list[Write]) -> None:
        traced = [span for write in writes for span in write.spans]
        attributes = {**SPAN_ATTRIBUTES, "hangjack.rooms": len(writes)}
        appends = [tracing.begin("postgres append", "CLIENT", s.traceparent, attributes) for s in traced]
        await self._commit(writes)
        for span in (*filter(None, appends), *traced):
            span.end()

    async def _commit(self, writes: list[Write]) -> None:
        writes = [write for write in writes if not write.author.forgotten]
        if not writes:
            return
        leases = {write.author.lease for write in writes}
        try:
            lost = await self._append(leases, [write for write in writes if write.entries])
        except (UnwritableEntry, asyncpg.DataError, asyncpg.IntegrityConstraintViolationError) as error:
            await self._isolate(writes, error)
            return
        except Exception as error:
            if not isinstance(error, Unavailable):
                log.exception("append failed")
            lost = leases
        if not lost:
            self._tell([write for write in writes if not write.author.forgotten])
            return
        for lease in lost:
            lease.lose()
        await self._commit([write for write in writes if write.author.lease not in lost])

    async def _append(self, leases: set[Lease], writes: list[Write]) -> set[Lease]:
        """The leases that have gone. If any has, nothing was stored."""
        statement = writes and append_statement(leases, writes)
        if self._connection is not None and is_cut(self._connection):
            cut(self._connection)
            self._connection = None
        if self._connection is None:
            self._connection = await self._store.database.acquire(COMMIT_LIMIT_S)
        with Use(self._store.database, self._connection, COMMIT_LIMIT_S):
            if statement and await self._connection.execute(*statement) != NOTHING_STORED:
                return set()
            held = await self._connection.fetchval(HELD, *claims_of(leases))
        lost = {lease for lease in leases if lease.number not in held}
        # If nothing was stored, then whatever the cause, nobody may hear that it was.
        return leases if statement and not lost else lost

    def _tell(self, committed: list[Write]) -> None:
        """Updates go first, so that a client which has its answer has seen the move."""
        frames: list[tuple[str, bytes]] = []
        answers: list[tuple[str, bytes]] = []
        moves = 0
        for write in committed:
            frames += write.frames
            answers += write.answers
            moves += write.moves
            write.author.committed()
            if write.published:
                self._store.relay.wake()
        self._store.service.bus.post_lines(frames)
        self._store.service.bus.post_lines(answers, self._worker_subject)
        self.moves.add(amount=moves)

    async def _isolate(self, writes: list[Write], error: Exception) -> None:
        """Nothing was written. Halve the batch by room until the bad row's room stands alone."""
        authors = list(dict.fromkeys(write.author for write in writes))
        if len(authors) == 1:
            # The error's text may quote the row, and with it hidden cards.
            log.error("a room's entries were rejected", sqlstate=getattr(error, "sqlstate", None))
            authors[0].rejected(forked=isinstance(error, asyncpg.UniqueViolationError))
            return
        first_half = set(authors[: len(authors) // 2])
        await self._commit([write for write in writes if write.author in first_half])
        await self._commit([write for write in writes if write.author not in first_half])
