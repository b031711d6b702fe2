import asyncio
import os
from collections.abc import AsyncIterator, Iterable, Iterator
from itertools import groupby
from time import monotonic
from typing import Any, Self, TypeVar

from hangjack_client.archive.database import ArchiveError, ReadOnlyDatabase
from hangjack_client.archive.pages import PageReader, small_groups
from hangjack_client.archive.rows import EventRow, FollowedLog, LedgerRow, MatchRow, Page
from hangjack_client.archive.selection import Selection
from hangjack_events.match_log import MatchLog
from hangjack_events.model import Model

M = TypeVar("M", bound=Model)

EVERYTHING = Selection()
POLL_S = 0.25
RETRY_S = 1.0
DEFAULT_PATIENCE_S = 600.0


class Archive:
    """What the `analytics` views show: nothing of a live match, whichever role connects. Use `async with`."""

    def __init__(self, url: str | None = None, *, pseudonyms: bool = False) -> None:
        """With no URL it takes `HANGJACK_DATABASE_URL`."""
        if not (url := url or os.environ.get("HANGJACK_DATABASE_URL")):
            raise ArchiveError("Give the database's URL, or set HANGJACK_DATABASE_URL.")
        self._database = ReadOnlyDatabase(url)
        #: This gives the same rows unparsed, for `hangjack export`. It is not public, and may change.
        self.pages = PageReader(self._database, pseudonyms=pseudonyms)

    async def __aenter__(self) -> Self:
        await self._database.fetch("SELECT FROM analytics.matches LIMIT 0")
        return self

    async def __aexit__(self, *_: object) -> None:
        self._database.close()

    def matches(
        self, selection: Selection = EVERYTHING, *, newest_first: bool = False
    ) -> AsyncIterator[MatchRow]:
        return _rows(MatchRow, self.pages.matches(selection, newest_first=newest_first))

    def events(self, selection: Selection = EVERYTHING) -> AsyncIterator[EventRow]:
        return _rows(EventRow, self.pages.events(selection))

    def ledger(self, selection: Selection = EVERYTHING) -> AsyncIterator[LedgerRow]:
        return _rows(LedgerRow, self.pages.ledger(selection))

    async def logs(self, selection: Selection = EVERYTHING) -> AsyncIterator[MatchLog]:
        async for page in self.pages.events(selection):
            for fields in _logs(page):
                yield MatchLog(**fields)

    async def log(self, room: str) -> MatchLog:
        if not (match := await self.pages.match(room)):
            raise ArchiveError(
                f"No finished match has the id {room!r}. A live one stays secret until it ends,"
                " and one with shared deals until every table has played them."
            )
        return MatchLog(**next(_logs(await self.pages.events_of(match))))

    async def names(self, users: Iterable[str | None]) -> dict[str, str]:
        """Today's name of each of these users, by id."""
        rows = await self._database.fetch(
            "SELECT id, name FROM analytics.players WHERE id = ANY($1::text[])", list(users)
        )
        return {row["id"]: row["name"] for row in rows}

    async def latest_cursor(self) -> int:
        """After this come only the matches that have yet to end."""
        rows = await self._database.fetch("SELECT coalesce(max(cursor), 0) FROM analytics.matches")
        return int(rows[0][0])

    async def tail(
        self,
        selection: Selection = EVERYTHING,
        *,
        after: int = 0,
        follow: bool = True,
        patience_s: float = DEFAULT_PATIENCE_S,
    ) -> AsyncIterator[FollowedLog]:
        """Each match after a cursor, once. It waits for more unless `follow` is false.

        It rides out an outage of up to `patience_s`.
        """
        failing_since = None
        while True:
            try:
                ended = await self.pages.matches_after(after, selection)
                for matches in small_groups(ended):
                    logs = _logs(await self.pages.events_of(matches))
                    failing_since = None
                    for match, fields in zip(matches, logs, strict=True):
                        after = match["cursor"]
                        yield FollowedLog(**fields, cursor=after)
            except ArchiveError as error:
                failing_since = failing_since or monotonic()
                if not error.retryable or monotonic() - failing_since >= patience_s:
                    raise
                await asyncio.sleep(RETRY_S)
                continue
            failing_since = None
            if not ended:
                if not follow:
                    return
                await asyncio.sleep(POLL_S)


def _parsed(model: type[M], page: Page) -> Iterator[M]:
    names = list(model.model_fields)
    return (model.model_validate(dict(zip(names, row, strict=True))) for row in zip(*page, strict=True))


async def _rows(model: type[M], pages: AsyncIterator[Page]) -> AsyncIterator[M]:
    async for page in pages:
        for row in _parsed(model, page):
            yield row


def _logs(page: Page) -> Iterator[dict[str, Any]]:
    for (room, game), events in groupby(_parsed(EventRow, page), lambda event: (event.room, event.game)):
        yield {"room": room, "game": game, "events": [vars(event) for event in events]}
