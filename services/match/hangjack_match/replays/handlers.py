"""Answering the replay endpoints."""

import asyncio

import structlog

from hangjack_engine.playback import UnreadableLog
from hangjack_events.errors import Refusal
from hangjack_events.frames import RevealedResult
from hangjack_events.request import Caller
from hangjack_events.requests.replays import GetLog, GetReplay, GetReplayFrames, LogPage, Replay, ReplayFrames
from hangjack_match.replays.archive import Admission, Archive
from hangjack_match.replays.film import Film
from hangjack_match.replays.spare_time import SpareTime
from hangjack_runtime.calls import Calls
from hangjack_runtime.database import Database
from hangjack_runtime.router import OVERLOADED, Router
from hangjack_runtime.store import Store

log = structlog.get_logger()

MAX_FOLDS_AT_ONCE = 4
#: Over all the films in memory. The latest stays, however long it is.
MAX_ENTRIES_KEPT = 20_000


async def start_replays(store: Store, router: Router) -> None:
    replays = Replays(store.database, store.service.calls)
    router.add(GetReplay, replays.describe)
    router.add(GetReplayFrames, replays.frames)
    router.add(GetLog, replays.log_page)


class Replays:
    def __init__(self, database: Database, calls: Calls) -> None:
        self._spare_time = SpareTime()
        self._archive = Archive(database, calls, self._spare_time)
        #: The one that was used longest ago comes first.
        self._films: dict[str, Film] = {}
        self._folding: dict[str, asyncio.Task[Film]] = {}

    async def describe(self, caller: Caller, call: GetReplay) -> Replay:
        match = await self._archive.admit(call.room, caller)
        film = await self._film(match)
        last = film.moments[-1].record
        return Replay(
            **match._asdict(),
            ended_at=film.ended_at,
            result=RevealedResult(**dict(last.result or ()), seed=last.seed.hex()),
            frame_count=len(film.moments),
            chapter_name=film.chapter_name,
            chapters=film.chapters,
            card_names=film.card_names,
        )

    async def frames(self, caller: Caller, call: GetReplayFrames) -> ReplayFrames:
        match = await self._archive.admit(call.room, caller)
        if call.seat is not None and call.seat >= len(match.seats):
            raise Refusal("bad_request", f"This match has seats 0 to {len(match.seats) - 1}.")
        film = await self._film(match)
        return ReplayFrames(frames=await self._spare_time.collect(film.page(call.seat, call.start)))

    async def log_page(self, caller: Caller, call: GetLog) -> LogPage:
        return await self._archive.page(await self._archive.admit(call.room, caller), call.after)

    async def _film(self, match: Admission) -> Film:
        if film := self._films.pop(match.room, None):
            self._films[match.room] = film
            return film
        if match.room not in self._folding:
            if len(self._folding) >= MAX_FOLDS_AT_ONCE:
                raise OVERLOADED.with_traceback(None)
            self._folding[match.room] = asyncio.create_task(self._fold(match))
        return await self._folding[match.room]

    async def _fold(self, match: Admission) -> Film:
        try:
            film = await Film.of(match, await self._archive.entries(match), self._spare_time)
        except UnreadableLog as error:
            log.warning("a finished log cannot be replayed", room=match.room, error=str(error))
            raise Refusal("unreadable", "The server cannot replay this match.") from None
        finally:
            del self._folding[match.room]
        room_left = max(0, MAX_ENTRIES_KEPT - film.entry_count)
        while sum(kept.entry_count for kept in self._films.values()) > room_left:
            del self._films[next(iter(self._films))]
        self._films[match.room] = film
        return film
