"""Who came and queued, and what other services know of the site's matches."""

from datetime import timedelta

from hangjack_players.progress.voids import reverse
from tests.client.tables import NOON, USERS

ANA, BEN = USERS
#: Everyone was new on 1 March, and came on these days after it.
VISITS = {ANA: (0, 1, 7, 8), BEN: (0, 1, 2), "cal": (0,), "dee": (0, 6), "loader": (0, 1, 7)}
#: Each is an outcome, a room, and the seconds that each owner waited.
TICKETS = (
    ("matched", "psychic", {ANA: 4, BEN: 2}),
    ("computers", "live-room", {"cal": 30}),
    ("cancelled", None, {"dee": 60}),
    ("replaced", None, {"dee": 1}),
    ("matched", "another", {"loader": 100}),
)


async def add_habits(db):
    await db.execute(
        "INSERT INTO players.users (id, name) SELECT id, id FROM unnest($1::text[]) AS id", [*VISITS][2:]
    )
    await db.execute("UPDATE players.users SET created_at = $1, load_test = id = 'loader'", NOON)
    await db.executemany(
        "INSERT INTO players.visits (user_id, day) VALUES ($1, $2)",
        [(user, NOON.date() + timedelta(days=day)) for user, days in VISITS.items() for day in days],
    )
    await db.executemany(
        "INSERT INTO lobby.ended_tickets (ended_at, game, lounge, stake, outcome, room, users, waits_ms)"
        " VALUES ($1, 'psychic', 'porch', 50, $2, $3, $4, $5)",
        [(NOON, how, room, [*waits], [s * 1000 for s in waits.values()]) for how, room, waits in TICKETS],
    )
    await db.execute("""
        INSERT INTO lobby.rooms (room, code, active) VALUES ('psychic', 'A', false), ('live-room', 'B', true);
        INSERT INTO lobby.live_events (room, seq, type, version, data)
            SELECT room, 1, 'created', 1, '{"stake": 50, "lounge": "porch"}' FROM lobby.rooms;
        UPDATE match.finished SET kind = 'matchmade' WHERE room = 'psychic';
        UPDATE match.finished SET kind = 'tournament' WHERE room = 'later-0';
        INSERT INTO clubs.tournaments (tournament, name, game, status, members, champions, changed_at)
            SELECT 'cup-' || n, 'Secret cup', 'all_fours', 'finished', '{cal}', '{cal}', now()
            FROM generate_series(0, 3) AS n;
        INSERT INTO clubs.tournament_rooms VALUES ('cup-0', 0, 0, 'later-0'), ('cup-1', 0, 0, 'live-room');
        INSERT INTO players.progress_matches (
            user_id, place, room, game, kind, ended_at, outcome, partners, opponents, worth, xp,
            rating, rating_change
        ) SELECT player, dense_rank() OVER (ORDER BY room), room, game, 'matchmade', ended_at, 'won',
            '{}', '{}', 'full', 0, CASE WHEN game IN ('psychic', 'castle_duel') THEN 1510 END, 10
        FROM analytics.seats WHERE player IS NOT NULL;
    """)
    await reverse_a_match(db)


async def reverse_a_match(db):
    async with db.transaction():
        await db.execute("SET LOCAL search_path = players")
        await db.execute("UPDATE progress_matches SET opponents = $1 WHERE user_id = $2", [BEN], ANA)
        await reverse(db, ANA, ["psychic"], NOON)
