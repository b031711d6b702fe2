"""The stack got over every fault unaided, and no client met an error that it could not retry."""

from collections.abc import AsyncIterator

from hangjack_ops.database import Database
from hangjack_tools.chaos.evidence import Evidence


async def audit(_db: Database, evidence: Evidence) -> AsyncIterator[str]:
    for mishap in evidence.mishaps:
        yield mishap
