"""Clubs have the members who joined, each game counted once, and every projection equals its stream."""

from collections.abc import AsyncIterator

from hangjack_clubs.inspection import games_counted_by_room, roles_by_club
from hangjack_clubs.projection_checks import projection_problems
from hangjack_match.inspection import last_entries, sealed_rooms
from hangjack_runtime.storage.database import Connection
from hangjack_tools.chaos.evidence import Evidence

SETTLE_S = 10


async def audit(db: Connection, evidence: Evidence) -> AsyncIterator[str]:
    for problem in await projection_problems(db):
        yield problem
    roles = await roles_by_club(db)
    for club in roles.keys() | evidence.members.keys():
        if roles.get(club) != evidence.members.get(club):
            yield f"club {club}: its members are not those who were told that they had joined"
    counted = await games_counted_by_room(db)
    for row in await last_entries(db):
        times = counted.get(row["room"], 1)
        # A knockout plays a draw again, and does not count it.
        if times != 1 and (times or row["reason"] == "won"):
            yield f"room {row['room']}: its game was counted {times} times"
    for room in await sealed_rooms(db):
        yield f"room {room}: its deals are still sealed"
    evidence.checked["clubs"] = len(roles)
    evidence.checked["games of clubs' events"] = len(counted)
