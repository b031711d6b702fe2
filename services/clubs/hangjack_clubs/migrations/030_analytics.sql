-- Each pairing of a club's finished event has a row. It is a projection of tournament_events.
CREATE TABLE event_pairings (
    tournament text COLLATE "C" NOT NULL,
    pairing integer NOT NULL,
    round integer NOT NULL,
    teams integer[] NOT NULL,
    first_players text[] COLLATE "C" NOT NULL,
    second_players text[] COLLATE "C" NOT NULL,
    wins integer[] NOT NULL,
    points integer[] NOT NULL,
    winner integer,
    outcome text,
    PRIMARY KEY (tournament, pairing)
);

-- Several services add their views to this schema, and may start together.
SELECT pg_advisory_xact_lock(hashtext('hangjack.migrate.analytics'));
CREATE SCHEMA IF NOT EXISTS analytics;

-- Names and seasons are members' own words, and an event's terms hold its keys, so none of those is shown.
CREATE VIEW analytics.club_events AS
    SELECT tournament, clubs[1] AS club, clubs[2] AS opponent, game, format, status, members_only,
        announced_at, starts_at, members AS players, champions
    FROM tournaments WHERE clubs <> '{}';
COMMENT ON VIEW analytics.club_events IS 'One row for each event of a club.';

CREATE VIEW analytics.club_pairings AS
    SELECT tournament, pairing, round, teams, first_players, second_players, wins, points, winner, outcome
    FROM event_pairings;
COMMENT ON VIEW analytics.club_pairings IS 'One row for each pairing of a finished event.';

-- OFFSET 0 keeps a reader's conditions from the stream, so that nothing of a running event is read.
CREATE VIEW analytics.club_games WITH (security_barrier) AS
    SELECT tournament, pairing, number, room, ended_at, winner, points
    FROM tournaments, LATERAL (
        SELECT pairing, (row_number() OVER (PARTITION BY pairing ORDER BY seq))::integer AS number,
            CASE WHEN NOT (data->>'by_forfeit')::boolean THEN room END AS room,
            at AS ended_at, (data->>'winner')::integer AS winner,
            ARRAY[data->'points'->>0, data->'points'->>1]::integer[] AS points
        FROM (
            SELECT seq, at, type, data, (data->>'pairing')::integer AS pairing,
                lag(data->>'room') OVER (PARTITION BY data->>'pairing' ORDER BY seq) AS room
            FROM tournament_events
            WHERE tournament_events.tournament = tournaments.tournament AND type IN ('table_opened', 'game_ended')
        ) AS entries WHERE type = 'game_ended' OFFSET 0
    ) AS games
    WHERE clubs <> '{}' AND status = 'finished';
COMMENT ON VIEW analytics.club_games IS 'One row for each game that counted in a finished event.';

CREATE VIEW analytics.club_members AS SELECT club, user_id AS player, role FROM members;
COMMENT ON VIEW analytics.club_members IS 'One row for each member of each club.';
