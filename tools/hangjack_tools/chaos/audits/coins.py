"""Coins add up: the ledger sums to zero, balances equal their entries, and no stake is stranded."""

from collections.abc import AsyncIterator
from datetime import timedelta

from hangjack_ops.coin_audit import coin_problems
from hangjack_runtime.storage.database import Connection
from hangjack_tools.chaos.evidence import Evidence
from hangjack_wallet.inspection import count_settled_reservations

# The wallet waits a minute for a match to begin before it gives the stakes back.
SETTLE_S = 70


async def audit(db: Connection, evidence: Evidence) -> AsyncIterator[str]:
    evidence.checked["stakes and fees settled"] = await count_settled_reservations(db)
    async for problem in coin_problems(db, settling_time=timedelta()):
        yield problem
