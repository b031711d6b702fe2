"""Checking that coins add up, and that no stake waits for a match or tournament that has gone."""

from collections.abc import AsyncIterator
from contextlib import nullcontext
from datetime import timedelta

from hangjack_clubs.inspection import tournament_statuses
from hangjack_match.inspection import room_statuses
from hangjack_runtime.storage.database import Connection
from hangjack_wallet.inspection import MAX_PROBLEMS_A_CHECK, ledger_problems, open_reservations

#: A running wallet settles a match, or gives up on one that never began, in less time than this.
SETTLING_TIME = timedelta(minutes=3)


async def coin_problems(db: Connection, settling_time: timedelta = SETTLING_TIME) -> AsyncIterator[str]:
    async for problem in ledger_problems(db):
        yield problem
    for problem in (await _stranded_holds(db, settling_time))[:MAX_PROBLEMS_A_CHECK]:
        yield problem


async def _stranded_holds(db: Connection, settling_time: timedelta) -> list[str]:
    # The three services are read at one moment, so the answer is sound while people play.
    snapshot = db.transaction(isolation="repeatable_read", readonly=True)
    async with nullcontext() if db.is_in_transaction() else snapshot:
        due = await db.fetchval("SELECT clock_timestamp()") - settling_time
        reservations = [
            reservation for reservation in await open_reservations(db) if reservation["at"] <= due
        ]
        rooms = await room_statuses(db, [reservation["room"] for reservation in reservations])
        tournaments = await tournament_statuses(
            db, [reservation["tournament"] for reservation in reservations]
        )
    found = []
    for reservation, room, tournament, at in reservations:
        if room:
            status, changed_at = rooms.get(room, (None, at))
            if status != "live" and changed_at <= due:
                why = "is over" if status == "over" else "never began"
                found.append(f"hold {reservation} is stranded: its match {why}")
        if tournament:
            status, changed_at = tournaments.get(tournament, ("unknown", at))
            if status not in ("open", "running") and changed_at <= due:
                found.append(f"hold {reservation} is stranded: its tournament is {status}")
    return found
