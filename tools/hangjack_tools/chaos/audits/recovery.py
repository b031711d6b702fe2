"""The stack got over every fault unaided, and no client met an error that it could not retry."""

from collections.abc import AsyncIterator

from hangjack_runtime.storage.database import Connection
from hangjack_tools.chaos.evidence import Evidence


async def audit(_db: Connection, evidence: Evidence) -> AsyncIterator[str]:
    for failure in evidence.failures:
        yield failure
