"""A user can download the tournaments that they have entered, with their results at clubs."""

import json

from hangjack_events.request import Caller
from hangjack_events.requests.user_facts import GetUserData, UserData
from hangjack_runtime.storage.database import Database

TOURNAMENTS_A_PAGE = 400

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


async def user_data(database: Database, _caller: Caller, call: GetUserData) -> UserData:
    rows = await database.fetch(_TOURNAMENTS, call.user, call.after or "", TOURNAMENTS_A_PAGE)
    entered = [dict(row) | {"result": json.loads(row["result"] or "null")} for row in rows]
    last = rows[-1]["tournament"] if len(rows) == TOURNAMENTS_A_PAGE else None
    return UserData(sections={"tournaments": entered}, next=last)
