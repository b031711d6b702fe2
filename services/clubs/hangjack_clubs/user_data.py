"""A user can download their tournaments with their results, and then their clubs and announcements."""

import json

from hangjack_events.request import Caller
from hangjack_events.requests.user_facts import GetUserData, UserData
from hangjack_runtime.storage.database import Database

TOURNAMENTS_A_PAGE = 400
CLUB_ROWS_A_PAGE = 50
#: A cursor into the clubs' pages is this and an offset. No tournament's id begins so.
CLUBS_CURSOR = "clubs/"

_TOURNAMENTS = """
SELECT tournament, name, game, status, $1 = ANY(champions) AS trophy, changed_at, (
    SELECT to_jsonb(own) - 'tournament' - 'user_id' FROM season_results AS own
    WHERE own.tournament = tournaments.tournament AND user_id = $1
) AS result
FROM tournaments WHERE tournament > $2 AND tournament IN (
    SELECT tournament FROM tournaments WHERE members @> ARRAY[$1]
    UNION SELECT tournament FROM season_results WHERE user_id = $1
)
ORDER BY tournament LIMIT $3
"""
_CLUB_SECTIONS = {
    "clubs": """
        SELECT club, name, status FROM clubs JOIN (
            SELECT club, role AS status FROM members WHERE user_id = $1
            UNION ALL SELECT club, status FROM non_members WHERE user_id = $1
        ) AS own USING (club) ORDER BY club
    """,
    "club_announcements": "SELECT club, text, at FROM announcements WHERE author = $1 ORDER BY club, number",
}


async def _clubs_page(database: Database, user: str, offset: int) -> UserData:
    sections = {
        name: [
            dict(row)
            for row in await database.fetch(f"{sql} OFFSET $2 LIMIT $3", user, offset, CLUB_ROWS_A_PAGE)
        ]
        for name, sql in _CLUB_SECTIONS.items()
    }
    has_more = any(len(rows) == CLUB_ROWS_A_PAGE for rows in sections.values())
    return UserData(
        sections=sections, next=f"{CLUBS_CURSOR}{offset + CLUB_ROWS_A_PAGE}" if has_more else None
    )


async def user_data(database: Database, _caller: Caller, call: GetUserData) -> UserData:
    if call.after and call.after.startswith(CLUBS_CURSOR):
        return await _clubs_page(database, call.user, int(call.after.removeprefix(CLUBS_CURSOR)))
    rows = await database.fetch(_TOURNAMENTS, call.user, call.after or "", TOURNAMENTS_A_PAGE)
    entered = [dict(row) | {"result": json.loads(row["result"] or "null")} for row in rows]
    last = rows[-1]["tournament"] if len(rows) == TOURNAMENTS_A_PAGE else f"{CLUBS_CURSOR}0"
    return UserData(sections={"tournaments": entered}, next=last)
