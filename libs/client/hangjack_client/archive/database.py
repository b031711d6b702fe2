"""A read-only connection whose failures say what to do about them."""

import asyncio
from typing import Any

import asyncpg

CONNECT_LIMIT_S = 10
QUERY_LIMIT_S = 300

_OUTAGES = (
    OSError,
    TimeoutError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    # A replica cancels a query that stands in the way of its recovery.
    asyncpg.TransactionRollbackError,
)
_NO_VIEWS = (asyncpg.InvalidSchemaNameError, asyncpg.UndefinedTableError, asyncpg.UndefinedFunctionError)


class ArchiveError(Exception):
    """The message is a sentence for the reader. If `retryable` is true, trying again may work."""

    def __init__(self, message: str, *, retryable: bool = False) -> None:
        super().__init__(message)
        self.retryable = retryable


class ReadOnlyDatabase:
    """After a failure the next query connects afresh."""

    def __init__(self, url: str) -> None:
        if not url.startswith(("postgresql://", "postgres://")):
            raise ArchiveError("The database's URL should begin with postgresql://.")
        self._url = url
        self._db: asyncpg.Connection[asyncpg.Record] | None = None
        self._turn = asyncio.Lock()

    def another(self) -> "ReadOnlyDatabase":
        return ReadOnlyDatabase(self._url)

    async def fetch(self, sql: str, *values: Any) -> list[asyncpg.Record]:
        async with self._turn:
            try:
                db = self._db = self._db or await self._connect()
                # asyncpg's own limit asks the server to cancel, and so hangs as long as the server does.
                async with asyncio.timeout(QUERY_LIMIT_S):
                    return await db.fetch(sql, *values)
            except (*_OUTAGES, asyncpg.PostgresError, ValueError) as error:
                self.close()
                raise _explained(error) from error

    def close(self) -> None:
        if self._db:
            self._db.terminate()
        self._db = None

    async def _connect(self) -> "asyncpg.Connection[asyncpg.Record]":
        return await asyncpg.connect(
            self._url,
            timeout=CONNECT_LIMIT_S,
            server_settings={
                "application_name": "hangjack-archive",
                "default_transaction_read_only": "on",
                # Every query here is a short walk along an index, and which index depends on its values.
                "plan_cache_mode": "force_custom_plan",
                "jit": "off",
            },
        )


def _explained(error: Exception) -> ArchiveError:
    if isinstance(error, _NO_VIEWS):
        return ArchiveError("This database has no `analytics` views yet. Start Hangjack on it once.")
    if isinstance(error, asyncpg.InsufficientPrivilegeError):
        return ArchiveError(f"This role is not an analyst's ({error}). See `hangjack analyst add`.")
    if isinstance(error, ConnectionRefusedError):
        return ArchiveError(
            "Nothing answers at the database's address. Is the server running?", retryable=True
        )
    reason = str(error).partition("\n")[0].rstrip(".") or "it did not answer"
    retryable = isinstance(error, _OUTAGES) and not isinstance(error, ValueError)
    return ArchiveError(f"Cannot use the database: {reason}.", retryable=retryable)
