"""One user's past tournaments."""

from hangjack_events.requests.tournaments import TrophiesFound, Trophy
from hangjack_events.requests.user_facts import UserData
from hangjack_runtime.database import Database

MAX_TROPHIES_LISTED = 50
RECORDS_A_PAGE = 500


async def trophies_of(database: Database, user: str) -> TrophiesFound:
    rows = await database.fetch(
        "SELECT tournament, name, game, changed_at AS at, count(*) OVER () FROM tournaments"
        " WHERE members @> ARRAY[$1] AND $1 = ANY(champions) ORDER BY changed_at DESC LIMIT $2",
        user,
        MAX_TROPHIES_LISTED,
    )
    return TrophiesFound(count=rows[0]["count"] if rows else 0, trophies=[Trophy(**row) for row in rows])


async def user_data(database: Database, user: str, after: str | None) -> UserData:
    """The tournaments' part of the lobby's answer to `GetUserData`."""
    rows = await database.fetch(
        "SELECT tournament, name, game, status, $1 = ANY(champions) AS trophy, changed_at FROM tournaments"
        " WHERE members @> ARRAY[$1] AND tournament > $2 ORDER BY tournament LIMIT $3",
        user,
        after or "",
        RECORDS_A_PAGE,
    )
    last = rows[-1]["tournament"] if len(rows) == RECORDS_A_PAGE else None
    return UserData(sections={"tournaments": [dict(row) for row in rows]}, next=last)
